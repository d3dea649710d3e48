// The score file, as we write it and as older programs, people and spreadsheets do.
import { join } from 'node:path';
import { cleanField, cleanName, type Score, scoreDate, scoreLine } from '@hangman-lab/games/scores';
import { unguardCell } from '@hangman-lab/results/columns';
import {
  cleanWord,
  hasLetter,
  isComment,
  type Line,
  linesOf,
  rowOf,
  withoutOuterQuotes,
} from '@hangman-lab/text';
import type { LogFormat } from './log-file.ts';

/** The names of the fields, in the order of format 1. */
const HEADINGS: readonly RegExp[] = [
  /^(name|player)$/,
  /^(date|when)$/,
  /^(guessing )?(time|seconds)$/,
  /^(guessing )?(tries|guesses|attempts)$/,
  /^(guessed )?(word|capital)$/,
];
const DATE = /\d[-./] ?\d+[-./] ?\d|\d{5}|\d:\d\d|\d[- ]\p{L}{3}|\p{L}{3}\.? \d|\d年/u;
const CLOCK = /^(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)$/;
const UNITS = /^(?:(\d+) ?m(?:in)?)? ?(?:([\d.,' e+]+?) ?(?:s|secs?|seconds?)?\.?)?$/i;
/** Days since 1900, which is what a spreadsheet makes of a date that loses its format. */
const SERIAL_DATE = /^[3-6]\d{4}([.,]\d+)?$/;

/**
 * In `1,234` or `1.234` the mark may part thousands or decimals, and the rank would differ.
 * The separator of the fields tells which, or else the number is not read.
 */
function numberIn(text: string, separator: string): number | undefined {
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    if (text.includes('.')) return separator === ';' ? undefined : Number(text);
    return separator === ',' ? Number(text.replace(',', '')) : undefined;
  }
  const plain = text.replace(/[ '](?=\d{3})|[.,](?=\d{3}[.,])/g, '').replace(',', '.');
  return /^\d{1,9}(\.\d+)?(e\+?0?\d)?$/i.test(plain) ? Number(plain) : undefined;
}

function secondsIn(text: string, separator: string): number | undefined {
  const clock = CLOCK.exec(text);
  if (clock) {
    const [hours, minutes, seconds] = clock.slice(1).map((part = '0') => part.replace(',', '.'));
    return 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds);
  }
  const [, minutes, rest] = UNITS.exec(text) ?? [];
  if (minutes === undefined && rest === undefined) return undefined;
  const seconds = numberIn(rest ?? '0', separator);
  return seconds === undefined ? undefined : 60 * Number(minutes ?? 0) + seconds;
}

function dateIn(text: string): string {
  if (!SERIAL_DATE.test(text)) return text;
  const minutes = Math.round(Number(text.replace(',', '.')) * 24 * 60);
  return scoreDate(new Date(1899, 11, 30, 0, minutes));
}

/** For each field of format 1, its column, if these cells are a header. Tries may be missing. */
function namedColumns(cells: readonly string[]): number[] | undefined {
  const names = cells.map(cleanWord);
  const columns = HEADINGS.map((heading) => names.findIndex((name) => heading.test(name)));
  return columns.filter((column) => column >= 0).length >= 4 ? columns : undefined;
}

/** The score that these fields make, in the order of format 1, or `undefined` if they make none. */
function scoreOf(cells: readonly string[], separator: string): Score | undefined {
  const fields = cells.map(cleanField);
  while (fields.at(-1) === '') fields.pop();
  if (fields.length === 4) fields.splice(3, 0, '');
  if (fields.length < 5) return undefined;
  // Counted from the end, since another program may have let a separator into the name.
  const [date, time, triesText] = fields.slice(-4).map((field) => field.normalize('NFKC'));
  const word = fields[fields.length - 1];
  const name = fields.slice(0, -4).filter(Boolean).join('/');
  const seconds = secondsIn(time, separator);
  const hasTries = !/^[-–—]?$/.test(triesText);
  const tries = hasTries
    ? numberIn(triesText.replace(/ ?(tries|guesses)$/i, ''), separator)
    : undefined;
  if (seconds === undefined || (hasTries && !Number.isInteger(tries))) return undefined;
  if (!DATE.test(date) || !hasLetter(word)) return undefined;
  return {
    name: cleanName(unguardCell(name)),
    date: dateIn(date),
    seconds,
    tries,
    word: unguardCell(word),
  };
}

const OUR_LINE = /\| [\d.]+ [\d:]+ \| \d/;
const SEPARATORS = ['|', '\t', ';', ','];
const LONGEST_LINE = 1000;
const EMPTY_ROW = /^([\s|,;:"-]*|sep=.)$/;

/** The ways in which a line can be cut into enough fields. */
function cuts(line: Line): { separator: string; cells: readonly string[] }[] {
  if (line.text.length > LONGEST_LINE) return [];
  const text = withoutOuterQuotes(line.text);
  return SEPARATORS.filter((separator) => text.includes(separator))
    .map((separator) => ({ separator, cells: rowOf({ ...line, text }, separator).cells }))
    .filter(({ cells }) => cells.length >= 4);
}

function parseScores(text: string): { items: Score[]; damaged: number[] } {
  const scores: Score[] = [];
  const damaged: number[] = [];
  const orders = new Map<string, number[]>();
  for (const line of linesOf(text)) {
    // What we add is in the order of format 1, whatever header a spreadsheet left above.
    const isOurs = OUR_LINE.test(line.text);
    const ways = cuts(line);
    const score = ways
      .map(({ separator, cells }) => {
        const order = isOurs ? undefined : orders.get(separator);
        return scoreOf(order?.map((column) => cells[column] ?? '') ?? cells, separator);
      })
      .find(Boolean);
    const order = score || ways.length === 0 ? undefined : namedColumns(ways[0].cells);
    if (score) scores.push(score);
    else if (order) orders.set(ways[0].separator, order);
    else if (!isComment(line) && !EMPTY_ROW.test(line.text)) damaged.push(line.number);
  }
  return { items: scores, damaged };
}

export const scoreFileIn = (folder: string): string => join(folder, 'scores.txt');

export const SCORES: LogFormat<Score> = {
  kind: { name: 'a score file', maxMebibytes: 32, maxEntries: 500_000, signatures: [OUR_LINE] },
  form: 'a score has the form "name | date | seconds | tries | capital"',
  unsaved: 'your score was not saved.',
  lineOf: scoreLine,
  parse: parseScores,
};
