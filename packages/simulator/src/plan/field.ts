// A tournament's field, from the strategies, bots, folders and sweeps that were named.
import { type Bot, isBotFile, parseReference, type Reference } from '@hangman-lab/bots';
import { findGuesser, GUESSERS } from '@hangman-lab/engine';
import { listed, printable, quoted, UserError } from '@hangman-lab/messages';
import type { FieldOptions } from '../run-options.ts';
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

/** Gathers the entries of one field, and what there is to say about them. */
class Gatherer {
  readonly notices: string[] = [];
  hasFolder = false;
  #swept = 0;

  async entriesOf(given: string | Bot): Promise<Entry[]> {
    const inFolder = typeof given === 'string' ? await this.#folder(given) : undefined;
    if (inFolder !== undefined) {
      return Promise.all(inFolder.map((bot) => identify({ ...bot, byFileName: true })));
    }
    const reference = parseReference(given);
    if (!isSweep(reference)) return [await identify(reference)];
    const swept = expandSweep(reference, MAX_SWEPT - this.#swept);
    this.#swept += swept.length;
    return Promise.all(swept.map(identify));
  }

  async #folder(path: string): Promise<Reference[] | undefined> {
    if (cannotBeFolder(path)) return undefined;
    const { botsIn } = await import('@hangman-lab/bots/folder');
    const folder = await botsIn(path);
    if (folder === undefined) {
      if (isBotFile(path) || !/^[^=]*[/\\][^.:]*$/.test(path)) return undefined;
      throw new UserError(`There is no folder called ${quoted(path)}. Check the path.`);
    }
    if (folder.bots.length === 0) {
      throw new UserError(
        `The folder ${printable(path)} has no bots. Put their .py, .mjs, .js or .cjs files directly in it.`,
      );
    }
    if (folder.passedOver.length > 0) this.notices.push(passedOverNotice(path, folder.passedOver));
    this.hasFolder = true;
    return folder.bots;
  }
}

/** The name that an entry will be recorded under, if that can be told before it starts. */
function nameOf({ label, kind, target }: Entrant): string[] {
  if (label !== undefined) return [label];
  if (kind === 'object') return [target];
  return kind === 'built-in' ? [findGuesser(target).name] : [];
}

/** Labels the entries that go by their file names, around the names that `others` have. */
async function labelled(entries: Entry[], others: readonly Entrant[]): Promise<Entrant[]> {
  if (!entries.some(({ byFileName }) => byFileName)) return entries;
  const { labelFiles } = await import('./file-labels.ts');
  const files = entries.filter(({ byFileName }) => byFileName);
  const taken = [...others, ...entries.filter(({ byFileName }) => !byFileName)].flatMap(nameOf);
  const labels = labelFiles(files, taken);
  return entries.map((entry) => ({ ...entry, label: labels[files.indexOf(entry)] ?? entry.label }));
}

export async function gatherField({ guessers = [], gauntlet }: FieldOptions): Promise<Field> {
  const gatherer = new Gatherer();
  const named: Entry[] = [];
  for (const given of guessers.length > 0 ? guessers : GUESSERS.map(({ name }) => name)) {
    named.push(...(await gatherer.entriesOf(given)));
  }
  const late = gauntlet === undefined ? [] : await gatherer.entriesOf(gauntlet);

  // The regulars are named as if the late entries were not there, as they were in the first run.
  const isRegular = (entry: Entry): boolean => late.every((own) => own.identity !== entry.identity);
  const regulars = await labelled(
    named.filter(isRegular),
    late.filter(({ kind }) => kind === 'built-in'),
  );
  const isUnlabelledFile = ({ kind, label }: Entry): boolean =>
    label === undefined && (kind === 'module' || kind === 'python');
  const lateEntries = await labelled(
    late.map((entry) => (isUnlabelledFile(entry) ? { ...entry, byFileName: true } : entry)),
    regulars,
  );
  return { regulars, lateEntries, hasFolder: gatherer.hasFolder, notices: gatherer.notices };
}
