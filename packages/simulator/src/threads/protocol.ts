// What the main thread and a playing thread say to each other.
import type { MessagePort } from 'node:worker_threads';
import type { Player } from '@hangman-lab/engine';
import type { Introduction } from '../plan/field.ts';
import type { Plan, Range } from '../plan/plan.ts';
import type { RunRecord } from '../plan/record.ts';

/** A thread's line to the `exec:` bots, which the main thread runs for it. */
export interface BotLine {
  readonly port: MessagePort;
  /** Set to 1 when a reply is waiting at the port. */
  readonly bell: Int32Array;
}

export interface Setup {
  readonly plan: Plan;
  readonly botLine: BotLine;
}

/** A thread's first message. Only the main thread can introduce an `exec:` bot. */
export interface Ready {
  readonly introductions: readonly (Introduction | undefined)[];
  readonly failure?: string;
}

/** A thread is sent the record once, and then any number of ranges to play. */
export type Order = { readonly record: RunRecord } | { readonly play: Range };

/** A game that is to be printed. */
export interface ShownGame {
  readonly number: number;
  readonly word: string;
  readonly letters: readonly string[];
  readonly seating: number;
  readonly winner: Player;
}

/** The reply to a range. */
export interface Batch {
  readonly games: number;
  readonly rows: Uint8Array<ArrayBuffer>;
  readonly shown: readonly ShownGame[];
  readonly milliseconds: number;
  /** Why the run must stop. The batch holds the games before the one that failed. */
  readonly failure?: string;
}
