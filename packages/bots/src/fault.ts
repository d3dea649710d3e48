// What a bot can do wrong, and how that is put into words.
// A module's own process loads this, and must load no npm package, which a sandbox would lack.
import { counted } from '@hangman-lab/messages/phrases';
import { printable, quoted } from '@hangman-lab/messages/printable';
import { UserError } from '@hangman-lab/messages/user-error';

/** As the `fault` column of the results has it. */
export type FaultKind = 'error' | 'timeout' | 'illegal';

/** Something that a bot did. The message has no subject and no full stop: `named "e" again`. */
export class BotFault extends UserError {
  readonly kind: FaultKind;
  /** The whole error, with its traceback, or the last that the bot printed. It is not yet `printable`. */
  readonly detail: string | undefined;

  constructor(
    kind: FaultKind,
    message: string,
    options?: ErrorOptions & { detail?: string | undefined },
  ) {
    super(message, options);
    this.kind = kind;
    this.detail = options?.detail;
  }
}

/** The message is whole sentences, and `detail` is that of the `BotFault` behind it. */
export class CannotStart extends UserError {
  readonly detail: string | undefined;

  constructor(title: string, { message, cause, detail }: BotFault) {
    super(`The bot ${title} ${message}.`, { cause });
    this.detail = detail;
  }
}

export const MAX_DETAIL = 8000;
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

/** Finds the line of a bot's own source that a stack names first. */
export type LineFinder = (stack: string) => string | undefined;

export function lineIn(stack: string, file: string): string | undefined {
  return /^:(\d+)/.exec(stack.split(file)[1] ?? '')?.[1];
}

/** A stack less the frames at its end, which are ours. */
function ownPartOf(stack: string, lineOf?: LineFinder): string {
  const lines = stack.split('\n');
  const last = lines.findLastIndex((line) => !/^ +at /.test(line) || lineOf?.(line) !== undefined);
  return lines
    .slice(0, last + 1)
    .join('\n')
    .slice(0, MAX_DETAIL);
}

export function faultFrom(thrown: unknown, lineOf?: LineFinder): BotFault {
  if (thrown instanceof BotFault) return thrown;
  if (!(thrown instanceof Error)) return new BotFault('error', `threw ${cited(thrown)}`);
  const stack = String(thrown.stack);
  const what = errorAt(`${thrown.name}: ${thrown.message}`, lineOf?.(stack));
  return new BotFault('error', `threw ${what}`, {
    cause: thrown,
    detail: ownPartOf(stack, lineOf),
  });
}

export function timeoutAfter(seconds: number, advice: string): BotFault {
  return new BotFault('timeout', `did not answer within ${counted(seconds, 'second')} (${advice})`);
}
