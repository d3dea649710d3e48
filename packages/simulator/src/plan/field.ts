// A tournament's field, from the strategies, bots, folders and sweeps that were named.
import {
  type Bot,
  isBotFile,
  labelAmong,
  parseReference,
  type Reference,
  withOptions,
} from '@hangman-lab/bots';
import { findGuesser, GUESSERS } from '@hangman-lab/engine';
import { listed, printable, quoted, UserError } from '@hangman-lab/messages';
import type { FieldOptions } from '../options.ts';
import type { Platform } from '../platform.ts';
import { type Entrant, identify } from './entrants.ts';
import { expandSweep, isSweep, MAX_SWEPT } from './sweep.ts';

export interface Field {
  readonly regulars: readonly Entrant[];
  /** Those of `--gauntlet`. There are several if it names a folder or a sweep. */
  readonly lateEntries: readonly Entrant[];
  readonly hasFolder: boolean;
  readonly notices: readonly string[];
}

/** A guesser on its way in. With `byFileName`, its label is still to be settled. */
type Entry = Entrant & { readonly byFileName?: boolean };

const MOST_FILES_LISTED = 5;

/** A built-in's name wins over a folder's, so these need no look at the disk. */
function cannotBeFolder(text: string): boolean {
  const name = /^(?:[^=:/\\]*=)?([^:]*)/.exec(text)?.[1].trim().toLowerCase();
  return name === 'exec' || GUESSERS.some((guesser) => guesser.name === name);
}

function passedOverNotice(folder: string, names: readonly string[]): string {
  const shown = names.slice(0, MOST_FILES_LISTED);
  if (names.length > shown.length) shown.push(`${names.length - shown.length} more`);
  return `Passed over ${listed(shown)} in ${folder}: only .py, .mjs, .js and .cjs files are bots.`;
}

/** The bots of a folder, or `undefined` if the text names none. */
async function folderAt(
  path: string,
  { botsIn }: Platform,
  notices: string[],
): Promise<Reference[] | undefined> {
  if (cannotBeFolder(path)) return undefined;
  const folder = await botsIn?.(path);
  if (folder === undefined) {
    if (isBotFile(path) || !/^[^=]*[/\\][^.:]*$/.test(path)) return undefined;
    const advice = botsIn ? 'Check the path.' : 'hangman-lab/core has no files: give bot objects.';
    throw new UserError(`There is no folder called ${quoted(path)}. ${advice}`);
  }
  if (folder.bots.length === 0) {
    throw new UserError(
      `The folder ${printable(path)} has no bots. Put their .py, .mjs, .js or .cjs files directly in it.`,
    );
  }
  if (folder.passedOver.length > 0) notices.push(passedOverNotice(path, folder.passedOver));
  return folder.bots;
}

/** The name that an entry will be recorded under, if that can be told before it starts. */
function nameOf({ label, kind, target }: Entrant): string[] {
  if (label !== undefined) return [label];
  if (kind === 'object') return [target];
  return kind === 'built-in' ? [findGuesser(target).name] : [];
}

/**
 * Labels the entries that go by their file names, around the names that `others` have, so that copies
 * of one template do not clash: `ann` for `handins/ann.py`. Where that is taken, it is `ann.py`; and
 * where two folders have a file of one name, `handins/ann`.
 */
function labelled(entries: Entry[], others: readonly Entrant[], platform: Platform): Entrant[] {
  const taken = [...others, ...entries.filter(({ byFileName }) => !byFileName)].flatMap(nameOf);
  const locate = ({ target }: Entry): Record<'path' | 'folder' | 'name', string> => {
    const along = platform.namesAlong(target);
    return { path: along.join('/'), folder: along.at(-2) ?? '', name: along[along.length - 1] };
  };
  const files = entries.filter(({ byFileName }) => byFileName).map(locate);
  return entries.map((entry) => {
    if (!entry.byFileName) return entry;
    const { path, folder, name } = locate(entry);
    const label = labelAmong(name, [...files.map((file) => file.name), ...taken]);
    const hasNamesake = files.some((other) => other.path !== path && other.name === name);
    const isTaken = hasNamesake || taken.includes(label) || taken.includes(name);
    const prefix = isTaken ? `${printable(folder).trim()}/` : '';
    return { ...entry, label: withOptions(prefix + label, entry.options) };
  });
}

export async function gatherField(
  { guessers = [], gauntlet }: FieldOptions,
  platform: Platform,
): Promise<Field> {
  const notices: string[] = [];
  let swept = 0;
  async function entriesOf(given: string | Bot): Promise<Entry[]> {
    const inFolder = typeof given === 'string' && (await folderAt(given, platform, notices));
    if (inFolder) return inFolder.map((bot) => ({ ...identify(bot, platform), byFileName: true }));
    const reference = parseReference(given);
    if (!isSweep(reference)) return [identify(reference, platform)];
    const references = expandSweep(reference, MAX_SWEPT - swept);
    swept += references.length;
    return references.map((each) => identify(each, platform));
  }

  const named: Entry[] = [];
  for (const given of guessers.length > 0 ? guessers : GUESSERS.map(({ name }) => name)) {
    named.push(...(await entriesOf(given)));
  }
  const late = gauntlet === undefined ? [] : await entriesOf(gauntlet);

  // The regulars are named as if the late entries were not there, as they were in the first run.
  const isRegular = (entry: Entry): boolean => late.every((own) => own.identity !== entry.identity);
  const lateBuiltIns = late.filter(({ kind }) => kind === 'built-in');
  const regulars = labelled(named.filter(isRegular), lateBuiltIns, platform);
  const isUnlabelledFile = ({ kind, label }: Entry): boolean =>
    label === undefined && (kind === 'module' || kind === 'python');
  const lateEntries = labelled(
    late.map((entry) => (isUnlabelledFile(entry) ? { ...entry, byFileName: true } : entry)),
    regulars,
    platform,
  );
  const hasFolder = [...named, ...late].some(({ byFileName }) => byFileName);
  return { regulars, lateEntries, hasFolder, notices };
}
