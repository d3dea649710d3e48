// What a game may ask of the place where it is played: a terminal, or plain lines.

/** All that is on show at one moment. Its text is safe to print, and may be coloured. */
export interface Scene {
  readonly title: string;
  /** Paragraphs: the story or the instructions. */
  readonly intro?: readonly string[];
  readonly art?: readonly string[];
  /** The word as far as it is known, not yet spaced out: `_A__A_`. */
  readonly board?: string;
  /** Whether each letter of the board has its number under it. */
  readonly isNumbered?: boolean;
  /** Lines that go under the board: the lives, the misses, a hint. */
  readonly facts?: readonly string[];
  /** Paragraphs on what has just happened. */
  readonly news?: readonly string[];
  /** Lines that must not be wrapped, made to fit a screen of this size. */
  readonly table?: (columns: number, rows: number) => string[];
}

export interface Screen {
  /** Shows the scene and waits for a line. Gives `undefined` once the input has ended. */
  ask(scene: Scene, question: string): Promise<string | undefined>;
  /** Does the work, with the scene and a status on show where they can be taken back again. */
  waitFor<Result>(work: () => Promise<Result>, scene: Scene, status: string): Promise<Result>;
  /** A notice or a warning, for standard error. */
  tell(message: string): void;
  /** What a bot printed. It goes to standard error, but never into the game's screen. */
  log(text: string): void;
  /** Leaves the terminal as it was found. */
  close(): void;
}

/** The part of `process` through which a screen hears of Ctrl-C and the like. */
export interface Signals {
  on(event: NodeJS.Signals | 'exit', listener: () => void): unknown;
  off(event: NodeJS.Signals | 'exit', listener: () => void): unknown;
  kill(pid: number, signal: NodeJS.Signals): unknown;
}
