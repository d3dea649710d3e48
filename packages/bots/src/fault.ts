// What a bot can do wrong, and how that is put into words.
import { counted, printable, quoted, UserError } from '@hangman-lab/messages';

/** As the `fault` column of the results has it. */
export type FaultKind = 'error' | 'timeout' | 'illegal';

/** Something that a bot did. The message has no subject and no full stop: `named "e" again`. */
export class BotFault extends UserError {
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}

const MAX_CITED = 70;
const MAX_ERROR_TEXT = 300;

function asText(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  try {
    return typeof value === 'object' ? String(JSON.stringify(value)) : String(value);
  } catch {
    return 'an object';
  }
}

/** Any value, briefly, for a message. */
export function cited(value: unknown): string {
  return typeof value === 'string' ? quoted(value) : printable(asText(value).slice(0, MAX_CITED));
}

/** An error's first line, and the line of the bot's source that it came from if that is known. */
export function errorAt(error: string, line: string | undefined): string {
  const what = printable(error.split('\n')[0].slice(0, MAX_ERROR_TEXT).replace(/\.$/, ''));
  return line === undefined ? what : `${what} (at its line ${line})`;
}

/** Finds the line of a bot's own source that an error came from. */
export type LineFinder = (error: Error) => string | undefined;

export function faultFrom(thrown: unknown, lineOf?: LineFinder): BotFault {
  if (thrown instanceof BotFault) return thrown;
  if (!(thrown instanceof Error)) return new BotFault('error', `threw ${cited(thrown)}`);
  const what = errorAt(`${thrown.name}: ${thrown.message}`, lineOf?.(thrown));
  return new BotFault('error', `threw ${what}`, { cause: thrown });
}

export function timeoutAfter(seconds: number, advice: string): BotFault {
  return new BotFault('timeout', `did not answer within ${counted(seconds, 'second')} (${advice})`);
}
