// Tells from a file's text what form of bot it is, if any. No code is run.
import { printable } from '@hangman-lab/messages';
import { BotFault } from '../fault.ts';
import { candidatesAmong, type Wanted } from '../functions/conventions.ts';
import { type Language, namesGuesser, signaturesIn } from '../functions/signatures.ts';

export interface CodeFile {
  /** With `/` between its folders. */
  readonly name: string;
  /** Of a notebook, its code alone. */
  readonly text: string;
  readonly language: Language;
  /** Of a notebook, the text of each cell of code. */
  readonly cells?: readonly string[];
}

export const isCodeFile = (name: string): boolean => /\.([cm]?js|py|ipynb)$/i.test(name);

function cellsOf(name: string, text: string): string[] {
  try {
    const cells: { cell_type: string; source: string | string[] }[] = JSON.parse(text).cells;
    return cells
      .filter((cell) => cell.cell_type === 'code')
      .map(({ source }) => [source].flat().join(''));
  } catch {
    throw new BotFault(
      'error',
      `has a damaged notebook, ${printable(name)}. Save it from Jupyter again`,
    );
  }
}

/** The text is the same however an editor or git has ended its lines. */
export function codeFile(name: string, contents: string | Uint8Array): CodeFile {
  const decoded = typeof contents === 'string' ? contents : new TextDecoder().decode(contents);
  const text = decoded.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (!/\.ipynb$/i.test(name))
    return { name, text, language: /\.py$/i.test(name) ? 'python' : 'javascript' };
  const cells = cellsOf(name, text);
  return { name, text: cells.join('\n'), language: 'python', cells };
}

const IMPORTS = {
  python: /^[ \t]*(?:from +\.*([\w.]+)(?: +import +([\w, ]+))?|import +([\w., ]+))/gm,
  javascript: /(?:from|import|require)\s*\(?\s*['"]\.[./]*([^'"]+?)(?:\.[cm]?js)?['"]/g,
};

/** The files that it may import, by their names without folder or extension. */
export function importsOf({ text, language }: CodeFile): string[] {
  return Array.from(text.matchAll(IMPORTS[language]), (match) => match.slice(1).join(' '))
    .join(' ')
    .split(/[\s,./]+/)
    .filter(Boolean);
}

export const stemOf = (name: string): string => name.replace(/.*\/|\.[^./]*$/gs, '');

export const imports = (file: CodeFile, other: CodeFile): boolean =>
  other !== file &&
  other.language === file.language &&
  !other.cells &&
  importsOf(file).includes(stemOf(other.name));

/** A program writes JSON with these keys. */
const WRITES = [
  /json|\{\\?"name/,
  /["']name\\?["']|\(name=/,
  /["'](letter|word)\\?["']|\((letter|word)=/,
];
/** And it reads in one of these ways. `input()` alone is no sign, as demonstrations use it too. */
const READS = [
  [/stdin|fileinput|(open|read)\(0|loads\(\s*input\(/],
  [/\binput\s*[(,]/, /\bloads\b/, /["'](pattern|guessed|alphabet|words|seed)["']/],
];

function speaksProtocol(file: CodeFile, neighbours: readonly CodeFile[]): boolean {
  const used = new Set([file]);
  for (const each of used) {
    for (const other of neighbours) if (imports(each, other)) used.add(other);
  }
  const hasAll = (signs: RegExp[]): boolean =>
    signs.every((sign) => [...used].some(({ text }) => sign.test(text)));
  return hasAll(WRITES) && READS.some(hasAll);
}

const EXPORTS = /\bexport\b|\bexports\b/;
const CREATE =
  /(?<![.\w]|function )create['"]?\s*[(:]|[{,]\s*create\s*[,}]|\.create\s*=|\bcreate\s*=/;
const DEFAULT_EXPORT =
  /(?:export\s+default|module\.exports\s*=|exports\.default\s*=)\s*(?:([\w$]+)|\{[^}]*\.\.\.)|\bdefault\s*\}/;

export interface Form {
  /** Whether it is a program that speaks the protocol, or a module that exports an object with `create`. */
  readonly isReleased: boolean;
  /** Whether its default export is something that only running it will show. */
  readonly mayExportBot: boolean;
  /** How likely its best function is to be the bot, from 0 to 3. It is -1 if only a name suggests one. */
  readonly rank: number | undefined;
}

function rankOf({ text, language }: CodeFile, { role, pick }: Wanted): number | undefined {
  const signatures = signaturesIn(text, language);
  const isDefined = pick !== undefined && new RegExp(`\\b${pick.split('.')[0]}\\b`).test(text);
  const best = candidatesAmong(signatures, { role, pick })[0]?.rank;
  if (best !== undefined || role === 'chooser') return best;
  // Such a file is told what is wrong with its function.
  const isMeant = signatures.some(({ name }) => /guess(?!ed|es)/i.test(name));
  return isDefined || isMeant || namesGuesser(text, language) ? -1 : undefined;
}

/** `neighbours` are the files that it can import. */
export function formOf(file: CodeFile, neighbours: readonly CodeFile[], wanted: Wanted): Form {
  const { text, language, cells } = file;
  const rank = rankOf(file, wanted);
  if (cells || wanted.pick !== undefined) return { isReleased: false, mayExportBot: false, rank };
  if (language === 'python')
    return { isReleased: speaksProtocol(file, neighbours), mayExportBot: false, rank };
  const [exported, word = ''] = DEFAULT_EXPORT.exec(text) ?? [];
  const functions = [
    'function',
    'class',
    'async',
    ...signaturesIn(text, language).map(({ name }) => name),
  ];
  const isCall =
    new RegExp(`(default|=)\\s*${word.replaceAll('$', '\\$')}\\(`).test(text) &&
    !/^(function|async)$/.test(word);
  const isFunction = (functions.includes(word) || text.includes(`class ${word} `)) && !isCall;
  return {
    isReleased: EXPORTS.test(text) && CREATE.test(text),
    mayExportBot: exported !== undefined && !isFunction,
    rank,
  };
}
