// The outside world as a program sees it. Commands are handed one, so tests can hand them another.
import { printable } from '@hangman-lab/messages';
import picocolors from 'picocolors';

export interface Input extends NodeJS.ReadableStream {
  readonly isTTY?: boolean;
}

export interface Output extends NodeJS.WritableStream {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
}

export interface Io {
  readonly stdin: Input;
  /** For results. */
  readonly stdout: Output;
  /** For notices, progress and errors. */
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Colours that leave text as it is. */
export const NO_COLOURS: Colours = picocolors.createColors(false);

/** Whether the stream is a terminal that can move its cursor. */
export function isTerminal(stream: Output, env: Io['env']): boolean {
  return stream.isTTY === true && env.TERM !== 'dumb';
}

/** Colour only on a terminal, and never when `NO_COLOR` is set. */
export function coloursFor(stream: Output, env: Io['env']): Colours {
  return picocolors.createColors(isTerminal(stream, env) && !env.NO_COLOR);
}

/** Writes a notice or an error to standard error. Only its line ends reach the terminal raw. */
export function tell(io: Io, message: string): void {
  io.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
}
