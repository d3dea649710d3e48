// How figures are written for people. A figure that is undefined is a dash.
import { counted } from '@hangman-lab/messages';
import type { Interval } from './inference/distributions.ts';
import type { RecordedRules } from './tally/section.ts';

export const DASH = '-';

export function decimal(value: number | null, digits = 2): string {
  if (value === null) return DASH;
  const text = value.toFixed(digits);
  return Number(text) === 0 ? text.replace('-', '') : text;
}

export function signed(value: number, digits = 2): string {
  const text = decimal(value, digits);
  return Number(text) > 0 ? `+${text}` : text;
}

/** Only none is 0.0% and only all is 100.0%: a rate near either gets the digits that it needs. */
export function percent(rate: number | null, digits = 1): string {
  if (rate === null) return DASH;
  const text = decimal(100 * rate, digits);
  const misleads = [0, 100].includes(Number(text)) && rate > 0 && rate < 1;
  return misleads && digits > 0 && digits < 8 ? percent(rate, digits + 1) : `${text}%`;
}

export function range(interval: Interval | null, write: (end: number) => string): string {
  return interval === null ? DASH : `${write(interval[0])} to ${write(interval[1])}`;
}

/** Decimals enough to keep the ends of a narrow interval apart. */
export function digitsFor(interval: Interval | null, scale: number, least: number): number {
  const width = interval === null ? 0 : scale * (interval[1] - interval[0]);
  return width > 0 ? Math.min(4, Math.max(least, Math.ceil(-Math.log10(width / 2)))) : least;
}

/** A rate and its interval, to the same precision. */
export function rateWithRange(rate: number | null, interval: Interval | null): [string, string] {
  const digits = digitsFor(interval, 100, 1);
  return [percent(rate, digits), range(interval, (end) => percent(end, digits))];
}

export function pValue(p: number): string {
  return p < 0.001 ? '<0.001' : p.toFixed(p < 0.1 ? 3 : 2);
}

/** `p = 0.036` or `p < 0.001`. */
export function pClause(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${pValue(p)}`;
}

export function livesPhrase(lives: number | null): string {
  return lives === null ? 'no limit on lives' : counted(lives, 'life', 'lives');
}

export function rulesPhrase({ mode, lives }: RecordedRules): string {
  return `${mode === 'solo' ? 'Solo games' : 'Duels'} with ${livesPhrase(lives)}`;
}
