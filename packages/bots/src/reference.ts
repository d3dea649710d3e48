// How a player is named: a built-in strategy, a file, an `exec:` command or a bot object.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import type { Bot, BotOptions, ChooserBot } from './bot.d.ts';
import { cited } from './fault.ts';
import { isUsableName, NAME_RULE } from './names.ts';

export interface Reference {
  readonly kind: 'built-in' | 'module' | 'python' | 'program' | 'object';
  /** The strategy with its parameters, the file's path, the shell command or the object's name. */
  readonly target: string;
  readonly label: string | undefined;
  /** Only a file has any. */
  readonly options: BotOptions;
  readonly bot?: Bot | ChooserBot;
}

/** An `=` after a colon or a slash belongs to a parameter, a command or a path. */
const LABELLED = /^([^=:/\\]*)=(.*)$/s;
/** Options begin at the colon after the extension, so a drive's colon is part of the path. */
const FILE_AND_OPTIONS = /^(.*?\.(?:[cm]?js|py))(?::(.*))?$/is;
const OPTION = /^\s*([\p{L}_][\p{L}\d_-]*)\s*=\s*([^\s\p{Cc}]\P{Cc}*?)\s*$/u;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const COMMAND_EXAMPLE = '"exec:ruby bot.rb"';

function splitLabel(text: string): { label: string | undefined; rest: string } {
  const [, label, rest] = LABELLED.exec(text) ?? [];
  if (label === undefined) return { label, rest: text };
  if (isUsableName(label)) return { label, rest };
  throw new UserError(`${quoted(label)} cannot be a label. A label is ${NAME_RULE}.`);
}

export function isBotFile(name: string): boolean {
  return /\.([cm]?js|py)$/i.test(name);
}

export function fileReference(path: string, label?: string, options: BotOptions = {}): Reference {
  return { kind: /\.py$/i.test(path) ? 'python' : 'module', target: path, label, options };
}

/** `my-bot:depth=2,mix=0.5`, or just the name. */
export function withOptions(name: string, options: BotOptions): string {
  const pairs = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  return pairs.length > 0 ? `${name}:${pairs.join(',')}` : name;
}

/** What messages call a bot that has not given its name yet. */
export function referenceText({ kind, target, options }: Reference): string {
  return kind === 'program' ? quoted(`exec:${target}`) : printable(withOptions(target, options));
}

function parseOptions(path: string, text: string): BotOptions {
  const options = new Map<string, number | string>();
  for (const pair of text.split(',')) {
    const [, key, value] = OPTION.exec(pair) ?? [];
    if (key === undefined) {
      throw new UserError(
        `${quoted(pair)} is not an option for ${quoted(path)}. Write name=value, as in "./bot.py:depth=2,mix=0.5".`,
      );
    }
    if (options.has(key)) throw new UserError(`${quoted(path)} is given ${key} twice. Keep one.`);
    options.set(key, NUMBER.test(value) && Number.isFinite(Number(value)) ? Number(value) : value);
  }
  return Object.fromEntries(options);
}

function objectReference(bot: Bot | ChooserBot): Reference {
  if (typeof bot?.create !== 'function') {
    throw new UserError(
      `${cited(bot)} is not a player. Give a strategy's name, a bot's path, or an object like { name, create({ words, alphabet }) }.`,
    );
  }
  if (!isUsableName(bot.name)) {
    throw new UserError(
      `A bot cannot have ${cited(bot.name)} as its name. A name is ${NAME_RULE}.`,
    );
  }
  return { kind: 'object', target: bot.name, label: undefined, options: {}, bot };
}

export function parseReference(player: string | Bot | ChooserBot): Reference {
  if (typeof player !== 'string') return objectReference(player);
  const { label, rest } = splitLabel(player);
  if (rest.startsWith('exec:')) {
    const target = rest.slice('exec:'.length).trim();
    if (target === '') throw new UserError(`exec: needs a command, as in ${COMMAND_EXAMPLE}.`);
    return { kind: 'program', target, label, options: {} };
  }
  const [, path, options] = FILE_AND_OPTIONS.exec(rest) ?? [];
  if (path !== undefined) {
    return fileReference(path, label, options === undefined ? {} : parseOptions(path, options));
  }
  if (/\.[cm]?ts(:|$)/.test(rest)) {
    throw new UserError(`${quoted(rest)} is TypeScript. Compile it to JavaScript first.`);
  }
  if (/^([^:]*[./\\]|[a-z]:[/\\])/i.test(rest)) {
    throw new UserError(
      `${quoted(rest)} is not a JavaScript module (.js, .mjs or .cjs) or a Python file (.py). To run another program as a bot, give its command, as in ${COMMAND_EXAMPLE}. A folder of bots can be played with hangman-simulator tournament.`,
    );
  }
  return { kind: 'built-in', target: rest, label, options: {} };
}
