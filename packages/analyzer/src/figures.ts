// How figures are written for people. A figure that is undefined is a dash.
import { counted, grouped, listed } from '@hangman-lab/messages';
import type { Interval } from './inference/distributions.ts';
import type { RecordedRules } from './tally/section.ts';

export const DASH = '-';

const NAMES_SHOWN = 12;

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

/**
 * Decimals enough to keep the ends of a narrow interval apart, and to keep an end from being
 * rounded on to `even`, the value that stands for no gap.
 */
export function digitsFor(
  interval: Interval | null,
  scale: number,
  least: number,
  even?: number,
): number {
  if (interval === null) return least;
  const width = scale * (interval[1] - interval[0]);
  let digits = width > 0 ? Math.min(4, Math.max(least, Math.ceil(-Math.log10(width / 2)))) : least;
  const isBlurred = (end: number): boolean =>
    even !== undefined && end !== even && Math.abs(scale * (end - even)) < 0.5 * 10 ** -digits;
  while (digits < 6 && interval.some(isBlurred)) digits++;
  return digits;
}

/** A rate and its interval, to the same precision. */
export function rateWithRange(rate: number | null, interval: Interval | null): [string, string] {
  const digits = digitsFor(interval, 100, 1, 0.5);
  return [percent(rate, digits), range(interval, (end) => percent(end, digits))];
}

/** What an interval means, for a reader who has not met one. */
export function luckSentence(subject: string, ends: string): string {
  return `Allowing for luck, ${subject} is likely ${ends} (the 95% interval).`;
}

/** The first few names, and how many more there are. */
export function someOf(names: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  const others = `${grouped(names.length - NAMES_SHOWN + 1)} others`;
  const shown = names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN - 1), others] : names;
  return listed(shown, conjunction);
}

export function livesPhrase(lives: number | null): string {
  return lives === null ? 'no limit on lives' : counted(lives, 'life', 'lives');
}

/** The limit on lives, and then each house rule. */
export function ruleClauses({
  lives,
  hitAgain,
  wholeWord,
  wrongWordCost,
}: RecordedRules): string[] {
  const cost = wrongWordCost > 1 ? ` (a wrong one costs ${wrongWordCost} lives)` : '';
  return [
    livesPhrase(lives),
    ...(hitAgain ? ['another turn after a hit'] : []),
    ...(wholeWord ? [`whole-word guesses${cost}`] : []),
  ];
}

export function rulesPhrase(rules: RecordedRules): string {
  return `${rules.mode === 'solo' ? 'Solo games' : 'Duels'} with ${listed(ruleClauses(rules))}`;
}
