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

/** A `UserError` would lose its class on the way, so only its message is sent. */
export type Death = { readonly refusal: string } | { readonly bug: Error };

export type News =
  | { readonly started: StartedPlayers }
  | { readonly batch: Batch }
  | { readonly notice: string }
  | { readonly thinking: number | undefined }
  | Death;

/** The way to a thread that plays games. */
export interface Link {
  send(instruction: Exclude<Instruction, { stop: true }>): void;
  /** Whether it keeps this program from ending. */
  hold(isHeld: boolean): void;
  close(): Promise<void>;
}

export function deathFrom(error: unknown): Death {
  if (error instanceof UserError) return { refusal: error.message };
  return { bug: error instanceof Error ? error : new Error(errorText(error)) };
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
  return {
    refusal: `A thread that was playing the games died: ${cause}.${suspicionOf(modules)}${where}`,
  };
}

/** A crash is a bug of ours, unless users' code shares the thread. */
export function crashed(error: unknown, modules: readonly Reference[]): Death {
  if (errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY') return died('it ran out of memory', modules);
  const cause = errorText(error).replace(/\.$/, '');
  const stack = error instanceof Error ? error.stack : undefined;
  if (modules.length > 0) return died(cause, modules, stack);
  return { bug: Object.assign(new Error(cause), { stack }) };
}
