// What goes to a bot's worker in the sandbox, and what comes back. Nothing in it tells the secret word.
import type { FaultKind } from '@hangman-lab/bots';
import type { Knowledge, View } from '@hangman-lab/bots/bot.d';
import type { Reply } from '@hangman-lab/bots/running-bot';

/** By their paths, which start with `/`. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** The sandbox can fetch nothing, so Pyodide is handed in. */
export interface Python {
  readonly loader: Blob;
  readonly glue: Blob;
  readonly wasm: Blob;
  readonly library: Blob;
  readonly lock: Blob;
  /** The memory of a Python that has started and run nobody's code. Copies start from it many times sooner. */
  readonly snapshot?: Blob;
}

export interface JavaScriptStart {
  readonly type: 'javascript';
  readonly files: Files;
  /** Each file of JavaScript as `rewriteJavaScript` gives it, or why that failed. */
  readonly code: ReadonlyMap<string, string | Error>;
  readonly path: string;
  readonly adapter?: string | undefined;
  readonly isObject: boolean;
  readonly knowledge: Knowledge;
}

export interface JavaScriptQuestion {
  readonly type: 'guess';
  readonly view: Omit<View, 'candidates' | 'random'>;
  readonly game: number;
  readonly player: number;
  /** One of the player's random numbers. The rest follow from the first of a game. */
  readonly roll: number;
  /** Only for a bot that may ask for them. */
  readonly candidates: string[] | undefined;
}

export type Question =
  | { readonly type: 'snapshot'; readonly python: Python }
  | { readonly type: 'python'; readonly python: Python; readonly files: Files }
  /** For `Adapter.reply`. */
  | { readonly type: 'adapter'; readonly message: object }
  /** A line for the standard input of a Python program, which the first one starts. */
  | { readonly type: 'program'; readonly path: string; readonly message: object }
  | JavaScriptStart
  | JavaScriptQuestion;

export interface Fault {
  readonly kind: FaultKind;
  readonly message: string;
  readonly detail?: string | undefined;
  /** Whether the worker can answer nothing more. */
  readonly isFatal: boolean;
}

/** How much of what a bot prints is passed on. */
export const SHOWN = { prints: 500, characters: 50_000 };

export type Said = { reply: Reply } | { fault: Fault } | { printed: string };
