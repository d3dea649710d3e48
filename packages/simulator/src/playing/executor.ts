// Something that loads a run's players and plays ranges of its games: this thread, or another.
import type { Batch, BotReport, PlayOrder, Range, StartedPlayers } from './types.ts';

export interface PlayedBatch extends Batch {
  readonly milliseconds: number;
  /** For these games alone. */
  readonly reports: readonly BotReport[];
  /** Why the run must stop. The batch holds the games before the one that failed. */
  readonly failure?: string;
}

export interface Executor {
  /** Settles once its start needs no more of this thread's time. */
  readonly launched?: Promise<unknown>;
  readonly started: Promise<StartedPlayers>;
  /** How many ranges it should have in hand, so as never to wait for the next. */
  readonly capacity: number;
  /** Comes once, after the start and before any range. */
  begin(order: PlayOrder): void;
  /** Ranges are played in the order given. */
  play(range: Range): Promise<PlayedBatch>;
  /** The name of the user's bot that is thinking. */
  thinking(): string | undefined;
  stop(): Promise<void>;
}
