// One recorded game, guess by guess.
import type { GameRow } from '@hangman-lab/results';
import type { Colours } from '@hangman-lab/terminal';
import { formatTranscript } from '@hangman-lab/terminal/transcript';
import { movesOf } from '../input/moves.ts';

export function replayText(row: GameRow, colours: Colours): string {
  const { game, word, winner, fault, setup } = row;
  const { run, chooser, player2, player3 } = setup;
  const strategies = [chooser, player2, ...(player3 === null ? [] : [player3])];
  const title = `Game ${game} of ${run}`;
  return formatTranscript({ title, strategies, word, moves: movesOf(row), winner, fault }, colours);
}
