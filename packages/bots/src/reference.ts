// How a player is named: a built-in strategy, a file, an `exec:` command or a bot object.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import type { Bot, BotOptions, ChooserBot } from './bot.d.ts';
import { cited } from './fault.ts';
import { isUsableName, NAME_RULE } from './names.ts';

export interface Reference {
  readonly kind: 'built-in' | 'module' | 'python' | 'hand-in' | 'program' | 'object';
  /** The strategy with its parameters, the path of the file, folder or zip, the shell command or the object's name. */
  readonly target: string;
  readonly label: string | undefined;
  /** Only a file has any. */
  readonly options: BotOptions;
  /** The function that is named after a `#`. */
  readonly pick?: string | undefined;
  readonly bot?: Bot | ChooserBot;
}

export interface FolderOptions {
  /** Enters subfolders and zips even where bots lie directly in the folder too. */
  readonly subfolders?: boolean | undefined;
  /** A teacher's adapter, which is no bot even if it lies in the folder. */
  readonly adapter?: string | undefined;
}

export interface BotFolder {
  /** In the order of their names, each labelled with its own. */
  readonly bots: Reference[];
  /** What was passed over. */
  readonly notices: string[];
}

/** An `=` after a colon or a slash belongs to a parameter, a command or a path. */
const LABELLED = /^([^=:/\\]*)=(.*)$/s;
/** Options begin at the colon after the extension, so a drive's colon is part of the path. */
const FILE_AND_OPTIONS =
  /^(.*?\.(?:[cm]?js|py|ipynb|zip)|[^=]*[/\\])(?:#([\p{L}\d_$.]+))?(?::(.*))?$/isu;
const OPTION = /^\s*([\p{L}_][\p{L}\d_-]*)\s*=\s*([^\s\p{Cc}]\P{Cc}*?)\s*$/u;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const COMMAND_EXAMPLE = '"exec:ruby bot.rb"';

/** Gives the text before an `=` if it has a slash, and what follows cannot be the rest of a path. */
const SLASHED_LABEL = /^([^=:]*[/\\][^=:]*)=(?:exec:|\.\.?[/\\]|[a-z]:[/\\]|[a-z]+(?::|$))/i;

/** Refuses `team/a=frequency`, which would otherwise be taken for a path. */
function refuseSlashedLabel(text: string): void {
  const label = SLASHED_LABEL.exec(text)?.[1];
  if (label === undefined) return;
  const mended = quoted(label.replace(/[/\\]/g, '-'));
  throw new UserError(`The label ${quoted(label)} has a slash, as only a path may. Try ${mended}.`);
}

function splitLabel(text: string): { label: string | undefined; rest: string } {
  refuseSlashedLabel(text);
  const [, label, rest] = LABELLED.exec(text) ?? [];
  if (label === undefined) return { label, rest: text };
  if (isUsableName(label)) return { label, rest };
  throw new UserError(`${quoted(label)} cannot be a label. A label is ${NAME_RULE}.`);
}

export function isBotFile(name: string): boolean {
  return /\.([cm]?js|py|ipynb|zip)$/i.test(name);
}

export function fileReference(path: string, label?: string, options: BotOptions = {}): Reference {
  const kind = /\.(py|ipynb)$/i.test(path)
    ? 'python'
    : /\.[cm]?js$/i.test(path)
      ? 'module'
      : 'hand-in';
  return { kind, target: path, label, options };
}

/** `my-bot:depth=2,mix=0.5`, or just the name. */
export function withOptions(name: string, options: BotOptions): string {
  const pairs = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  return pairs.length > 0 ? `${name}:${pairs.join(',')}` : name;
}

/** `solver#best`, where a function has been picked. */
export const withPick = (name: string, { pick }: Pick<Reference, 'pick'>): string =>
  pick === undefined ? name : `${name}#${pick}`;

/** What messages call a bot that has not given its name yet. */
export function referenceText({ kind, target, pick, options }: Reference): string {
  if (kind === 'program') return quoted(`exec:${target}`);
  return printable(withOptions(withPick(target, { pick }), options));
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
  const [, path, pick, options] = FILE_AND_OPTIONS.exec(rest) ?? [];
  if (path !== undefined) {
    const file = fileReference(
      path,
      label,
      options === undefined ? {} : parseOptions(path, options),
    );
    return pick === undefined ? file : { ...file, pick };
  }
  if (/\.[cm]?ts(:|$)/.test(rest)) {
    throw new UserError(`${quoted(rest)} is TypeScript. Compile it to JavaScript first.`);
  }
  if (/^([^:]*[./\\]|[a-z]:[/\\])/i.test(rest)) {
    throw new UserError(
      `${quoted(rest)} is not a JavaScript module (.js, .mjs or .cjs) or a Python file (.py or .ipynb). To run another program as a bot, give its command, as in ${COMMAND_EXAMPLE}. A folder of bots can be played with hangman-simulator tournament, and one student's folder needs a / at its end.`,
    );
  }
  return { kind: 'built-in', target: rest, label, options: {} };
}

/** The paths that may be a bot's own files: its file, or any word of its command. */
export function filesOf({ kind, target }: Reference): string[] {
  if (kind === 'built-in' || kind === 'object') return [];
  if (kind !== 'program') return [target];
  return Array.from(
    target.matchAll(/"([^"]*)"|'([^']*)'|\S+/g),
    ([word, double, single]) => double ?? single ?? word,
  );
}
