// The row writer, for a run that is described by its facts and its seatings.
import type { Fault, PlayerNumber } from './columns.ts';
import { type PlayedGame, RowWriter as SetupWriter } from './row-writer.ts';

export { HEADER } from './row-writer.ts';

/** What holds for every row of a run. */
export interface RunFacts {
  readonly chooser: string;
  readonly lives: number | undefined;
  readonly seed: number;
  readonly dictionary: string;
  /** Empty when it is the dictionary. */
  readonly known: string;
  readonly run: string;
  readonly games: number;
  readonly version: string;
  /** As `formatRulesCell` gives it. */
  readonly rules: string;
}

export interface NamedSeating {
  readonly player2: string;
  /** Empty in solo. */
  readonly player3: string;
  readonly first: 2 | 3;
}

export class RowWriter extends SetupWriter {
  constructor(run: RunFacts, seatings: readonly NamedSeating[], alphabet: readonly string[]) {
    const lives = run.lives ?? Number.POSITIVE_INFINITY;
    const matchups = seatings.map(({ first, ...guessers }) => ({
      first,
      setup: { ...run, ...guessers, lives, runGames: run.games },
    }));
    super(matchups, alphabet);
  }

  override add(
    game: number,
    deal: number,
    matchup: number,
    winner: PlayerNumber,
    played: PlayedGame,
    fault?: Fault | object,
  ): void {
    super.add(game, deal, matchup, winner, played, typeof fault === 'string' ? { fault } : fault);
  }
}
