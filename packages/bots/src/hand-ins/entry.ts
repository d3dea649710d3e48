// Finds which file of a student's hand-in is the bot, from the files' names and contents alone.
import { listed, printable } from '@hangman-lab/messages';
import { BotFault } from '../fault.ts';
import { lookedFor, type Wanted } from '../functions/conventions.ts';
import {
  type CodeFile,
  codeFile,
  type Form,
  formOf,
  imports,
  isCodeFile,
  stemOf,
} from './forms.ts';

export interface HandInFile {
  /** Within the hand-in, with `/` between its folders. */
  readonly name: string;
  /** Only needed where `isCodeFile(name)`. */
  readonly contents?: string | Uint8Array;
}

export interface Entry {
  readonly file: CodeFile;
  readonly form: Form;
  /** All the code, which is what decides the bot's play. */
  readonly source: string;
  readonly notes: string[];
}

/** What tools leave in a folder, and is nobody's work. */
export const isClutter = (name: string): boolean =>
  /(^|\/)(\.[^/]*|__MACOSX|__pycache__|node_modules|site-packages)(\/|$)/.test(name);

/** How many folders down a student's folder is searched, counting itself. */
export const DEEPEST = 6;

/** The zip that stands for a student's folder. Some course sites put each zip in one. */
export function zipThatIs<File extends HandInFile>(files: readonly File[]): File | undefined {
  const zips = files.filter(({ name }) => /\.zip$/i.test(name));
  return zips.length === 1 && !files.some(({ name }) => isCodeFile(name)) ? zips[0] : undefined;
}

const USUAL_NAME = /^(solver?|solution|bot|main|index|hangman|guess(er)?|player)$/i;
const TEST_NAME = /^tests?\b|^test_|[._]test$/i;

/** A damaged notebook matters only if there is nothing else. */
function codeIn(files: readonly HandInFile[]): CodeFile[] {
  let fault: unknown;
  const code = files
    .filter(({ name }) => isCodeFile(name))
    .flatMap(({ name, contents = '' }) => {
      try {
        return codeFile(name, contents);
      } catch (error) {
        fault = error;
        return [];
      }
    });
  if (code.length === 0 && fault !== undefined) throw fault;
  return code;
}

/** How many of the names that the adapter uses, as in `bot.next_move`, the file defines. */
function suits(file: CodeFile, adapter: CodeFile | undefined): number {
  if (adapter?.language !== file.language) return 0;
  const names = new Set(Array.from(adapter.text.matchAll(/\.(\w+)/g), ([, name]) => name));
  const defined = file.text.matchAll(
    /(?:def|class|function|const|let|var) +(\w+)|^(?:exports\.)?(\w+) *=/gm,
  );
  return Array.from(defined).filter(([, one, other]) => names.has(one ?? other)).length;
}

function noBot(files: readonly HandInFile[], wanted: Wanted): BotFault {
  const names = files.slice(0, 5).map(({ name }) => printable(name));
  if (files.length > names.length) names.push(`${files.length - names.length} more`);
  const found = files.length > 0 ? `It has ${listed(names)}` : 'It is empty';
  return new BotFault(
    'error',
    `holds no bot: no .py, .js or .ipynb file in it has ${lookedFor(wanted)}. ${found}`,
  );
}

type Contender = Pick<Entry, 'file' | 'form'>;

const isTest = ({ name }: CodeFile): boolean => TEST_NAME.test(stemOf(name));

/** As `Form.rank`, with the released forms above every function and mere code below. */
const strengthOf = ({ form }: Contender): number => (form.isReleased ? 4 : (form.rank ?? -2));

/** Whether a file that is as good a bot imports it. */
function isHelper(one: Contender, all: readonly Contender[]): boolean {
  const isAsGood = (other: Contender): boolean =>
    other.form.mayExportBot || strengthOf(other) >= Math.min(strengthOf(one), 2);
  return all.some(
    (other) => imports(other.file, one.file) && !isTest(other.file) && isAsGood(other),
  );
}

/** What counts, the weightiest first. Files that are equal in `telling` could each be meant. */
function meritsOf(
  one: Contender,
  all: readonly Contender[],
  adapter?: CodeFile,
): Record<'telling' | 'all', number[]> {
  const { file } = one;
  const telling = [
    !isTest(file),
    suits(file, adapter),
    !isHelper(one, all),
    Math.min(strengthOf(one), 2),
  ];
  const hints = [
    strengthOf(one),
    USUAL_NAME.test(stemOf(file.name)),
    -file.name.split('/').length,
    !file.cells,
  ];
  return { telling: telling.map(Number), all: [...telling, ...hints].map(Number) };
}

/** Throws a `BotFault` if there is no bot. `adapter` is the teacher's. */
export function entryOf(given: readonly HandInFile[], wanted: Wanted, adapter?: CodeFile): Entry {
  const files = given
    .filter(({ name }) => !isClutter(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const code = codeIn(files);
  const contenders = code
    .map((file) => ({ file, form: formOf(file, code, wanted) }))
    .filter(
      (one) =>
        strengthOf(one) >= -1 || one.form.mayExportBot || one.file.language === adapter?.language,
    );
  const [best, ...rest] = contenders
    .map((one) => ({ ...one, ...meritsOf(one, contenders, adapter) }))
    .sort((a, b) => b.all.map((merit, at) => merit - a.all[at]).find(Boolean) ?? 0);
  if (best === undefined) throw noBot(files, wanted);

  const rivals = rest.filter(({ telling }) => String(telling) === String(best.telling));
  const names = rivals.slice(0, 5).map(({ file }) => printable(file.name));
  return {
    file: best.file,
    form: best.form,
    source: JSON.stringify(code.map(({ name, text }) => [name, text])),
    notes:
      rivals.length > 0
        ? [`Took ${printable(best.file.name)} as the bot. It could also be ${listed(names, 'or')}.`]
        : [],
  };
}
