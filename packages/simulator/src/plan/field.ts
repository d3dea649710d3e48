// A tournament's field, from the strategies, bots, folders and sweeps that were named.
import { type Bot, isBotFile, parseReference, type Reference } from '@hangman-lab/bots';
import { GUESSERS } from '@hangman-lab/engine';
import { quoted, UserError } from '@hangman-lab/messages';
import type { FieldOptions } from '../options.ts';
import type { Platform } from '../platform.ts';
import { type Entrant, type Entry, identify, isFileKind, labelled } from './entrants.ts';
import { sandboxReminder } from './running.ts';
import { expandSweep, isSweep, MAX_SWEPT } from './sweep.ts';

export interface Field {
  readonly regulars: readonly Entrant[];
  /** Those of `--gauntlet`. There are several if it names a folder or a sweep. */
  readonly lateEntries: readonly Entrant[];
  readonly hasFolder: boolean;
  readonly notices: readonly string[];
}

/** A built-in's name wins over a folder's, so these need no look at the disk. */
function cannotBeFolder(text: string): boolean {
  const name = /^(?:[^=:/\\]*=)?([^:]*)/.exec(text)?.[1].trim().toLowerCase();
  return name === 'exec' || GUESSERS.some((guesser) => guesser.name === name);
}

/** The bots of a folder, or `undefined` if the text names none. */
async function folderAt(
  path: string,
  options: FieldOptions,
  { botsIn }: Platform,
  notices: string[],
): Promise<Reference[] | undefined> {
  if (cannotBeFolder(path)) return undefined;
  const folder = await botsIn?.(path, options);
  if (folder === undefined) {
    const looksLikeFolder = /^[^=]*[/\\][^.:]*$/.test(path) && !/=[a-z]+$/i.test(path);
    if (isBotFile(path) || !looksLikeFolder) return undefined;
    const advice = botsIn ? 'Check the path.' : 'hangman-lab/core has no files: give bot objects.';
    throw new UserError(`There is no folder called ${quoted(path)}. ${advice}`);
  }
  notices.push(...folder.notices);
  return folder.bots;
}

export async function gatherField(options: FieldOptions, platform: Platform): Promise<Field> {
  const { guessers = [], gauntlet } = options;
  const notices: string[] = [];
  let swept = 0;
  async function entriesOf(given: string | Bot): Promise<Entry[]> {
    const inFolder =
      typeof given === 'string' && (await folderAt(given, options, platform, notices));
    if (inFolder) return inFolder.map((bot) => ({ ...identify(bot, platform), byFileName: true }));
    const reference = parseReference(given);
    if (!isSweep(reference)) return [identify(reference, platform)];
    const references = expandSweep(reference, MAX_SWEPT - swept);
    swept += references.length;
    return references.map((each) => identify(each, platform));
  }

  // A guesser whose mixes must be worked out first would keep the others waiting.
  const usual = GUESSERS.filter(({ traits }) => !traits.needsMixes).map(({ name }) => name);
  const named: Entry[] = [];
  for (const given of guessers.length > 0 ? guessers : usual) {
    named.push(...(await entriesOf(given)));
  }
  // A student's folder that lies among the class's is one bot, and not a folder of late ones.
  const isPath = typeof gauntlet === 'string' && !cannotBeFolder(gauntlet);
  const path = isPath && platform.namesAlong(gauntlet).join('/');
  const late = named.filter(({ kind, identity }) => kind === 'hand-in' && identity === path);
  if (gauntlet !== undefined && late.length === 0) late.push(...(await entriesOf(gauntlet)));

  // The regulars are named as if the late entries were not there, as they were in the first run.
  const isRegular = (entry: Entry): boolean => late.every((own) => own.identity !== entry.identity);
  const lateBuiltIns = late.filter(({ kind }) => kind === 'built-in');
  const regulars = labelled(named.filter(isRegular), lateBuiltIns, platform);
  const isUnlabelledFile = ({ kind, label }: Entry): boolean =>
    label === undefined && isFileKind(kind);
  const lateEntries = labelled(
    late.map((entry) => (isUnlabelledFile(entry) ? { ...entry, byFileName: true } : entry)),
    regulars,
    platform,
  );
  const hasFolder = [...named, ...late].some(({ byFileName }) => byFileName);
  if (hasFolder) notices.push(...sandboxReminder(options));
  return { regulars, lateEntries, hasFolder, notices };
}
