// How a guesser is written on a command line: a built-in name, a module or `exec:`, perhaps labelled.
import { quoted, UserError } from '@hangman-lab/messages';
import { isUsableName, NAME_RULE } from './conduct.ts';

export interface Reference {
  readonly kind: 'built-in' | 'module' | 'program';
  /** The strategy with its parameters, the module's path, or the shell command. */
  readonly target: string;
  readonly label: string | undefined;
}

/** An `=` after a colon or a slash belongs to a parameter, a command or a path. */
const LABELLED = /^([^=:/\\]*)=(.*)$/s;

export function splitLabel(text: string): { label: string | undefined; rest: string } {
  const [, label, rest] = LABELLED.exec(text) ?? [];
  if (label === undefined) return { label, rest: text };
  if (isUsableName(label)) return { label, rest };
  throw new UserError(`${quoted(label)} cannot be a label. A label is ${NAME_RULE}.`);
}

export function parseReference(text: string): Reference {
  const { label, rest } = splitLabel(text);
  if (rest.startsWith('exec:')) {
    const target = rest.slice('exec:'.length).trim();
    if (target === '') throw new UserError(`exec: needs a command, as in 'exec:python3 bot.py'.`);
    return { kind: 'program', target, label };
  }
  if (/\.[cm]?js$/.test(rest)) return { kind: 'module', target: rest, label };
  if (/\.[cm]?ts$/.test(rest)) {
    throw new UserError(`${quoted(rest)} is TypeScript. Compile it to JavaScript first.`);
  }
  if (/^[^:]*[./\\]/.test(rest)) {
    throw new UserError(
      `${quoted(rest)} is not a JavaScript module (.js, .mjs or .cjs). To run a program as a bot, give its command, as in 'exec:python3 bot.py'.`,
    );
  }
  return { kind: 'built-in', target: rest, label };
}
