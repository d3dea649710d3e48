// What lasts of the games: each finished round, the scores of capitals, and how the app should look.
import type { Picture } from '@hangman-lab/games/board';
import { isDate, localDate } from '@hangman-lab/games/dates';
import type { Score } from '@hangman-lab/games/scores';
import { type Result, type Statistics, statisticsOf } from '@hangman-lab/games/statistics';
import { shelf } from './store.ts';

export interface Settings {
  readonly theme?: 'light' | 'dark';
  readonly picture?: Picture;
  /** The last that was given for a score. */
  readonly name?: string;
}

/** A round has one id in every tab, so it is counted once. `at` is when it ended. */
export const results = shelf<Result & { readonly at: number }>(
  'result',
  ({ game, won, date }) =>
    typeof game === 'string' && typeof won === 'boolean' && isDate(String(date)),
);

export const scores = shelf<Score>(
  'score',
  ({ name, date, word, seconds }) =>
    [name, date, word].every((text) => typeof text === 'string') && Number.isFinite(seconds),
);

const preferences = shelf<object>('options', (value) => Object(value) === value);

/** What the player chose under a name, such as a game's, and the way to change some of it. */
export function chosen<Options extends object>(
  name: string,
): [Partial<Options>, (change: Partial<Options>) => void] {
  return [
    preferences.get(name) ?? {},
    (change) => preferences.set(name, { ...preferences.get(name), ...change }),
  ];
}

export const settings = (): ReturnType<typeof chosen<Settings>> => chosen<Settings>('app');

export const today = (): string => localDate(new Date());

export function statistics(): Statistics[] {
  const log = results.all().map(([, result]) => result);
  return statisticsOf(
    log.sort((a, b) => a.at - b.at),
    today(),
  );
}

export function streakAt(game: string): number {
  return statistics().find((each) => each.game === game)?.streak ?? 0;
}
