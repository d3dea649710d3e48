// Streaks and statistics, worked out from a log of finished rounds. A log is only ever added to, so
// two games at once lose nothing of each other's.
import { dayNumber, isDate } from './dates.ts';

export interface Result {
  /** Such as `classic`. The word of the day is `daily`. */
  readonly game: string;
  readonly won: boolean;
  /** From `localDate`. For `daily`, the day whose word it was. */
  readonly date: string;
}

export interface Statistics {
  readonly game: string;
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to now. For `daily`, on days in a row. */
  readonly streak: number;
  readonly bestStreak: number;
}

const FORMAT = 1;

/** A line of the log. Each has its format, so that two versions can share one log. */
export function resultLine({ game, won, date }: Result): string {
  return JSON.stringify({ format: FORMAT, game, won, date });
}

/** `undefined` for a line that is damaged, or of a later format. */
export function resultIn(line: string): Result | undefined {
  try {
    const { format, game, won, date } = JSON.parse(line);
    const isWhole = typeof game === 'string' && typeof won === 'boolean' && isDate(String(date));
    return format === FORMAT && isWhole ? { game, won, date } : undefined;
  } catch {
    return undefined;
  }
}

/** The first try at each day's word, by date. */
function firstTries(results: readonly Result[]): Result[] {
  const byDate = new Map(results.toReversed().map((result) => [result.date, result]));
  return [...byDate.values()].sort((a, b) => dayNumber(a.date) - dayNumber(b.date));
}

/** For each game in the log, in the order in which they were first played. */
export function statisticsOf(log: readonly Result[], today: string): Statistics[] {
  return Array.from(new Set(log.map(({ game }) => game)), (game) => {
    const own = log.filter((result) => result.game === game);
    const results = game === 'daily' ? firstTries(own) : own;
    const isGap = (from: string, to: string): boolean =>
      game === 'daily' && dayNumber(to) - dayNumber(from) > 1;
    let [streak, bestStreak, last] = [0, 0, results[0].date];
    for (const { won, date } of results) {
      if (!won || isGap(last, date)) streak = 0;
      if (won) bestStreak = Math.max(bestStreak, ++streak);
      last = date;
    }
    const won = results.filter((result) => result.won).length;
    return {
      game,
      played: results.length,
      won,
      streak: isGap(last, today) ? 0 : streak,
      bestStreak,
    };
  });
}
