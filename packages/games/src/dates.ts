// Days, written as `2026-03-01`. The time is always handed in.
import { quoted, UserError } from '@hangman-lab/messages';

const DAY_MS = 86_400_000;

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0;
}

/** Days since 1970. */
export function dayNumber(date: string): number {
  if (isDate(date)) return Date.parse(date) / DAY_MS;
  throw new UserError(`${quoted(date)} is not a date. Write it as 2026-03-01.`);
}

/** The player's own day, so that a new word comes at their midnight. */
export function localDate(now: Date): string {
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
