// A few lost games of each guesser, guess by guess, folded away until they are wanted.
import { counted, grouped } from '@hangman-lab/messages';
import type { LostGames } from '../findings/report.ts';
import { movesOf, type RecordedMove } from '../referee/moves.ts';
import { type TableColumn, table, when } from '../render/document.ts';
import type { LostGame } from '../tally/lost-games.ts';
import { type Content, type Html, html, tableHtml } from './html.ts';

function outcome({ winner, winnerStrategy, fault, badness }: LostGame): string {
  if (fault !== null) return `forfeited (${fault})`;
  if (badness > 0) return `found after ${counted(badness, 'miss', 'misses')}`;
  return winner === 1 ? 'out of lives' : `won by ${winnerStrategy}`;
}

function result({ isHit, livesLeft }: RecordedMove): string {
  if (isHit) return 'hit';
  return livesLeft === undefined ? 'miss' : `miss, ${livesLeft} left`;
}

function gameHtml(game: LostGame): Html {
  const title = `Game ${grouped(game.game)}, "${game.word}": ${outcome(game)}`;
  const moves = table<RecordedMove>(title, movesOf(game), [
    ...when<TableColumn<RecordedMove>>(game.setup.player3 !== null, [
      'Guesser',
      ({ strategy }) => strategy,
      'left',
    ]),
    ['Guess', ({ guess }) => guess, 'left'],
    ['Board', ({ pattern }) => pattern, 'left'],
    ['Result', result],
  ]);
  return html`<div class="game"><h4>${title}</h4>${tableHtml(moves)}</div>`;
}

export function lostGamesHtml(all: readonly LostGames[]): Content {
  const shown = all.filter(({ games }) => games.length > 0);
  if (shown.length === 0) return undefined;
  const hasWins = shown.some(({ games }) => games.some(({ badness }) => badness > 0));
  const lead = hasWins
    ? 'With no limit on lives, these are the games with the most misses, after any that were forfeited.'
    : 'The first few games that each guesser lost.';
  return html`<h3>${hasWins ? 'Worst games' : 'Lost games'}</h3>
<p class="lead">${lead} Click a name to see them guess by guess.</p>
${shown.map(
  ({ strategy, games }) =>
    html`<details><summary>${strategy}</summary><div class="games">${games.map(gameHtml)}</div></details>\n`,
)}`;
}
