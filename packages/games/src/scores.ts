// One win: what is kept of it, its line in format 1, and how it ranks.
import { guardCell } from '@hangman-lab/results/columns';
import { tidy } from '@hangman-lab/text/letters';

export interface Score {
  readonly name: string;
  /** As the file has it. It is only shown, so day and month are never mistaken for each other. */
  readonly date: string;
  readonly seconds: number;
  /** Old files have none. */
  readonly tries: number | undefined;
  readonly word: string;
}

const MAX_NAME_LENGTH = 30;
const NAMELESS = 'Anonymous';
/** A colour or a cursor movement goes as a whole, so that `[31m` is not left behind. */
const CONTROLS = /\p{Cc}\[[\d;?]*[A-Za-z]|[\p{Cc}\p{Cs}]/gu;

/** Text without what could break a line of the file, or a screen. */
export function cleanField(text: string): string {
  return tidy(text.replace(CONTROLS, ' ').replaceAll('|', '/').replaceAll('"', "'"));
}

/** A name as the file will hold it. */
export function cleanName(typed: string): string {
  return [...cleanField(typed)].slice(0, MAX_NAME_LENGTH).join('').trim() || NAMELESS;
}

/** `26.10.2016 14:15`, in local time. */
export function scoreDate(date: Date): string {
  const two = (value: number): string => String(value).padStart(2, '0');
  const day = `${two(date.getDate())}.${two(date.getMonth() + 1)}.${date.getFullYear()}`;
  return `${day} ${two(date.getHours())}:${two(date.getMinutes())}`;
}

export function scoreLine({ name, date, seconds, tries, word }: Score): string {
  const fields = [guardCell(cleanName(name)), date, seconds, tries, guardCell(cleanField(word))];
  return fields.filter((field) => field !== undefined).join(' | ');
}

/** Best first: the least time, then the fewest tries, then the earlier line. */
export function ranked(scores: readonly Score[]): Score[] {
  const triesOf = (score: Score): number => score.tries ?? Number.MAX_SAFE_INTEGER;
  return scores.toSorted((a, b) => a.seconds - b.seconds || triesOf(a) - triesOf(b));
}

export function topTen(scores: readonly Score[]): Score[] {
  return ranked(scores).slice(0, 10);
}
