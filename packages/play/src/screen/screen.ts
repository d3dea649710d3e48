// What a game may ask of the place where it is played: a terminal, or plain lines.
import { printable } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';
import { wrap } from '@hangman-lab/terminal/layout';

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
  /** Whether the answer must not show as it is typed. */
  readonly hidesAnswer?: boolean;
  /** Lines that must not be wrapped, made to fit a screen of this size. */
  readonly table?: (columns: number, rows: number) => string[];
}

export function withNews(scene: Scene, ...more: readonly string[]): Scene {
  return { ...scene, news: [...(scene.news ?? []), ...more] };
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

/** A terminal would break a long line at its edge, even in the middle of a word. */
export function tellWrapped(io: Io, notice: string): void {
  const { columns } = io.stderr;
  const lines = notice.split('\n').map(printable);
  tell(io, lines.flatMap((line) => (columns ? wrap(line, columns) : line)).join('\n'));
}

export function setRaw({ stdin }: Io, isRaw: boolean): void {
  if ('setRawMode' in stdin && typeof stdin.setRawMode === 'function') stdin.setRawMode(isRaw);
}
