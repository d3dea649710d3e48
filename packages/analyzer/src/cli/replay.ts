// The `replay` command.

import { counted, grouped, printable, quoted, UserError } from '@hangman-lab/messages';
import { type GameRow, MAX_GAMES } from '@hangman-lab/results';
import { type Colours, coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { formatTranscript } from '@hangman-lab/terminal/transcript';
import { cleanWord, hasLetter, withoutAccents } from '@hangman-lab/text/letters';
import type { ReadContext } from '../input/intake.ts';
import { readGames } from '../input/read.ts';
import { filesOf } from '../node/files.ts';
import { movesOf } from '../referee/moves.ts';
import { onTerminal } from './reading.ts';

/** A word may have been played thousands of times. */
const GAMES_OF_A_WORD = 10;

export interface ReplayOptions extends ReadContext {
  /** Shows only the games of this guesser. */
  readonly strategy?: string;
  /** The most games of a word to show. */
  readonly top?: number;
}

/** A word has a letter, and a number has none. */
function gameOrWord(text: string): number | string {
  const game = /^\d[\d,_]*$|^\d+e\d+$/i.test(text) ? Number(text.replace(/[,_]/g, '')) : undefined;
  if (game !== undefined && game >= 1 && game <= MAX_GAMES) return game;
  if (game === undefined && hasLetter(text)) return cleanWord(text);
  throw new UserError(
    `${quoted(text)} is neither a game's number nor a word. Try "replay 1" or "replay jazz".`,
  );
}

function replayText(row: GameRow, colours: Colours): string {
  const { game, word, winner, fault, setup } = row;
  const { run, chooser, player2, player3 } = setup;
  const strategies = [chooser, player2, ...(player3 === null ? [] : [player3])];
  const title = `Game ${game} of ${run}`;
  return formatTranscript({ title, strategies, word, moves: movesOf(row), winner, fault }, colours);
}

/** Shows the game of a number in each run of the file, or the games of a word. */
export async function replay(
  which: string | number,
  file: string | undefined,
  options: ReplayOptions,
  io: Io,
): Promise<void> {
  const wanted = gameOrWord(String(which));
  const isWord = typeof wanted === 'string';
  const { strategy, top = isWord ? GAMES_OF_A_WORD : Number.POSITIVE_INFINITY } = options;
  const sources = filesOf(file === undefined ? [] : [file], io);
  // The run may have been played with --fold-accents.
  const folded = isWord ? withoutAccents(wanted) : undefined;
  const [exact, unaccented] = [0, 1].map(() => ({ count: 0, games: [] as GameRow[] }));
  let first = Number.POSITIVE_INFINITY;
  let last = 0;
  function add(row: GameRow): void {
    first = Math.min(first, row.game);
    last = Math.max(last, row.game);
    const isExact = row.game === wanted || row.word === wanted;
    if (!isExact && row.word !== folded) return;
    if (strategy !== undefined && ![row.setup.player2, row.setup.player3].includes(strategy))
      return;
    const found = isExact ? exact : unaccented;
    if (++found.count <= top) found.games.push(row);
  }
  await onTerminal(options, io, (context) => readGames(sources, context, { add }));

  const { count, games } = exact.count > 0 ? exact : unaccented;
  if (count === 0) {
    const name = printable(sources[0].folder ?? sources[0].name);
    const whose = strategy === undefined ? '' : ` that ${quoted(strategy)} played`;
    throw new UserError(
      isWord
        ? `${name} has no game of the word ${quoted(wanted)}${whose}. "hangman-analyzer words" lists some of its words.`
        : `${name} has no game ${grouped(wanted)}${whose}. Its first game is ${grouped(first)} and its last is ${grouped(last)}.`,
    );
  }
  const colours = coloursFor(io.stdout, io.env);
  io.stdout.write(games.map((row) => replayText(row, colours)).join('\n'));
  if (count > top) {
    tell(
      io,
      `That was the first ${grouped(top)} of ${counted(count, 'game')}. --top N shows more.`,
    );
  }
}
