// Replays the games that are to be printed, to get the board after every guess.
import { Alphabet, Game } from '@hangman-lab/engine';
import { grouped } from '@hangman-lab/messages';
import { splitGuesses } from '@hangman-lab/results/columns';
import type { Colours } from '@hangman-lab/terminal';
import { formatTranscript } from '@hangman-lab/terminal/transcript';
import type { GameDetail } from '../playing/types.ts';
import type { StartedRun } from '../run.ts';

export function transcribe(
  details: readonly GameDetail[],
  { plan: { setup }, record: { facts, matchups } }: StartedRun,
  colours: Colours,
): string {
  const alphabet = new Alphabet(setup.lists.alphabet);
  const game = new Game(alphabet, setup.rules);
  const transcripts = details.map((detail) => {
    const { first, setup: seated } = matchups[detail.seating];
    game.start(detail.word, first);
    const moves = splitGuesses(detail.moves.join('')).map(({ text, isWord }) => {
      const { player } = game;
      const isHit = game.play(isWord ? text : alphabet.indexOf(text));
      return { player, guess: text, isHit, pattern: game.board.pattern() };
    });
    const title = `Game ${grouped(detail.game)} of ${grouped(facts.runGames)}`;
    const strategies = [seated.chooser, seated.player2, seated.player3].filter(
      (name) => name !== null,
    );
    return `${formatTranscript({ ...detail, title, strategies, moves }, colours)}\n`;
  });
  return transcripts.join('');
}
