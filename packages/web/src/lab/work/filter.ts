// Which games someone wants to see. All of it is text, as it stands in an address.
import type { GameRow } from '@hangman-lab/results/columns';
import { strategyOf } from '@hangman-lab/results/game-row';

export interface Filter {
  readonly run?: string;
  /** The first game that is wanted. */
  readonly from?: string;
  readonly word?: string;
  readonly strategy?: string;
  readonly opponent?: string;
  /** `won` or `lost`: by the strategy, or with none named, by the guessers. */
  readonly outcome?: string;
  readonly letters?: string;
  readonly guesses?: string;
}

/** A table's cell leads to games if its column has one of these headers. */
export const FILTER_BY_HEADER: Readonly<Record<string, keyof Filter | undefined>> = {
  Strategy: 'strategy',
  Opponent: 'opponent',
  Word: 'word',
  Letters: 'letters',
  Guesses: 'guesses',
};

export function passes(row: GameRow, filter: Filter): boolean {
  const { run, from, word, strategy, opponent, outcome, letters, guesses } = filter;
  const { setup } = row;
  const hasPlayed = (name?: string): boolean =>
    !name || name === setup.player2 || name === setup.player3;
  const isWon = (): boolean =>
    row.winner !== 1 && (!strategy || strategyOf(row.winner, row) === strategy);
  return (
    (!run || setup.run === run) &&
    (!from || row.game >= Number(from)) &&
    (!word || row.word === word) &&
    (!guesses || row.guesses === Number(guesses)) &&
    hasPlayed(strategy) &&
    hasPlayed(opponent) &&
    (!outcome || isWon() === (outcome === 'won')) &&
    (!letters || row.word.match(/\p{L}/gu)?.length === Number(letters))
  );
}
