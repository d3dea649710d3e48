// Finds a bot's code on disk: a lone file, or the one in a student's folder or zip.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { fileError } from '@hangman-lab/messages';
import type { Wanted } from '../functions/conventions.ts';
import {
  DEEPEST,
  type Entry,
  entryOf,
  type HandInFile,
  isClutter,
  zipThatIs,
} from '../hand-ins/entry.ts';
import { type CodeFile, codeFile, formOf, importsOf, isCodeFile } from '../hand-ins/forms.ts';

export interface BotFiles extends Entry {
  /** The real path of its file. */
  readonly path: string;
  /** All that is its own: the hand-in's folder, or the lone file. */
  readonly own: string;
  /** Must be called in the end. */
  tidy(): void;
}

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    const error = fileError('read', path, cause);
    if (/[/\\].*=/.test(path) && !existsSync(path))
      error.message += ' If a label stands before the =, it cannot have a slash.';
    throw error;
  }
}

export function readCode(path: string): CodeFile & { readonly path: string } {
  return reading(path, () => ({
    ...codeFile(basename(path), readFileSync(path)),
    path: realpathSync(path),
  }));
}

/** The Python files that it imports, and that they import. */
function neighboursOf(file: CodeFile, folder: string): CodeFile[] {
  const folders = [folder, ...(process.env.PYTHONPATH?.split(delimiter) ?? [])];
  const found = new Map([[file.name, file]]);
  for (const each of found.values()) {
    const names = importsOf(each);
    const places = folders.flatMap((place) => [place, ...names.map((name) => join(place, name))]);
    for (const name of names.map((name) => `${name}.py`).filter((name) => !found.has(name))) {
      try {
        const path = places.map((place) => join(place, name)).find((path) => existsSync(path));
        if (path !== undefined) found.set(name, codeFile(name, readFileSync(path)));
      } catch {
        // Python will say so, if it matters.
      }
    }
  }
  return [...found.values()];
}

export function loneFile(target: string, wanted: Wanted): BotFiles {
  const { path, ...file } = readCode(target);
  const neighbours = file.language === 'python' ? neighboursOf(file, dirname(path)) : [];
  const form = formOf(file, neighbours, wanted);
  return { file, form, source: file.text, notes: [], path, own: path, tidy: () => {} };
}

/** Links are not followed, since one could lead to a classmate's work. */
function filesUnder(root: string, folder = ''): HandInFile[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = folder + entry.name;
    if (isClutter(name)) return [];
    if (entry.isDirectory())
      return name.split('/').length < DEEPEST ? filesUnder(root, `${name}/`) : [];
    if (!entry.isFile()) return [];
    return isCodeFile(name) ? { name, contents: readFileSync(join(root, name)) } : { name };
  });
}

async function unpack(zip: string, wanted: Wanted, adapter?: CodeFile): Promise<BotFiles> {
  const { MOST_ZIP_BYTES, unzipHandIn, zipTooLarge } = await import('../hand-ins/zip.ts');
  if (reading(zip, () => statSync(zip)).size > MOST_ZIP_BYTES) throw zipTooLarge();
  const files = unzipHandIn(reading(zip, () => readFileSync(zip)));
  const entry = entryOf(files, wanted, adapter);
  let place: string | undefined;
  const tidy = (): void => void (place && rmSync(place, { recursive: true, force: true }));
  try {
    place = realpathSync(mkdtempSync(join(tmpdir(), 'hangman-')));
    const own = join(place, 'hand-in');
    for (const { name, contents } of files) {
      mkdirSync(dirname(join(own, name)), { recursive: true });
      writeFileSync(join(own, name), contents);
    }
    return { ...entry, path: join(own, entry.file.name), own, tidy };
  } catch (cause) {
    tidy();
    throw fileError('write', `the files of ${zip} in ${tmpdir()}`, cause);
  }
}

export async function handIn(
  target: string,
  wanted: Wanted,
  adapter?: CodeFile,
): Promise<BotFiles> {
  if (!reading(target, () => statSync(target)).isDirectory())
    return unpack(target, wanted, adapter);
  const own = realpathSync(target);
  const files = reading(target, () => filesUnder(own));
  const zip = zipThatIs(files);
  if (zip !== undefined) return unpack(join(own, zip.name), wanted, adapter);
  const entry = entryOf(files, wanted, adapter);
  return { ...entry, path: join(own, entry.file.name), own, tidy: () => {} };
}
