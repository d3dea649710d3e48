// What is said to a thread that plays games, and what comes back, directly or through a host process.
import { type Reference, referenceText } from '@hangman-lab/bots';
import { errorCode, errorText, listed, UserError } from '@hangman-lab/messages';
import type { Assignment, Batch, PlayOrder, Range, StartedPlayers } from '../../playing/types.ts';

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
  | { readonly batch: Batch }
  | { readonly notice: string }
  | { readonly thinking: number | null }
  | { readonly death: Death };

/** The way to a thread that plays games. */
export interface Link {
  send(instruction: Exclude<Instruction, { stop: true }>): void;
  /** Whether it keeps this program from ending. */
  hold(isHeld: boolean): void;
  close(): Promise<void>;
}

export function deathFrom(error: unknown): Death {
  const stack = error instanceof Error ? error.stack : undefined;
  return { message: errorText(error), stack, isUserError: error instanceof UserError };
}

/** A stray error may come long after the guess that caused it, so no one module can be blamed. */
function suspicionOf(modules: readonly Reference[]): string {
  const names = [...new Set(modules.map(referenceText))];
  if (names.length === 0) return '';
  const bots = `${names.length === 1 ? 'bot' : 'bots'} ${listed(names)}`;
  return ` It was running the ${bots}. With --on-fault forfeit each bot runs apart, and a fault is charged to it alone.`;
}

/** `modules` are the users' modules that the thread was running. */
export function died(cause: string, modules: readonly Reference[], stack?: string): Death {
  const where = process.env.HANGMAN_DEBUG && stack !== undefined ? `\n${stack}` : '';
  const message = `A thread that was playing the games died: ${cause}.${suspicionOf(modules)}${where}`;
  return { message, stack, isUserError: true };
}

/** A crash is a bug of ours, unless users' code shares the thread. */
export function crashed(error: unknown, modules: readonly Reference[]): Death {
  if (errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY') return died('it ran out of memory', modules);
  const { message, stack } = deathFrom(error);
  const cause = message.replace(/\.$/, '');
  if (modules.length > 0) return died(cause, modules, stack);
  return { message: cause, stack, isUserError: false };
}
