// What is said to a thread that plays games, and what comes back, directly or through a host process.
import type { PlayedBatch } from '../playing/executor.ts';
import type { PlayOrder, Range, RunSetup, StartedPlayers } from '../playing/types.ts';

export interface Assignment {
  readonly setup: RunSetup;
  /** For `Withdrawals`. */
  readonly timeouts: Int32Array;
}

export interface ThreadData extends Assignment {
  readonly hostsModules: boolean;
  /** For `Activity`. */
  readonly activity: SharedArrayBuffer;
  readonly blockingReads: Int32Array;
}

export type Instruction =
  { readonly begin: PlayOrder } | { readonly play: Range } | { readonly stop: true };

/** An error, as it crosses to another thread or process. */
export interface Death {
  readonly message: string;
  readonly stack: string | undefined;
  readonly isUserError: boolean;
}

export type News =
  | { readonly started: StartedPlayers }
  | { readonly batch: PlayedBatch }
  | { readonly notice: string }
  | { readonly thinking: string | null }
  | { readonly death: Death };

/** The way to a thread that plays games. */
export interface Link {
  send(instruction: Exclude<Instruction, { stop: true }>): void;
  /** Whether it keeps this program from ending. */
  hold(isHeld: boolean): void;
  close(): Promise<void>;
}
