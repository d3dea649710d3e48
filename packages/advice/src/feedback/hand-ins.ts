// Who handed in, and the place of each among the others.
import { loggedBots } from '@hangman-lab/analyzer/findings/bot-news';
import type { LeaderboardRow } from '@hangman-lab/analyzer/findings/leaderboard';
import { tieBreaker } from '@hangman-lab/analyzer/statistics/strategies';
import type { Incident, LoggedBot } from '@hangman-lab/results/bot-log';
import { splitGuesses } from '@hangman-lab/results/columns';
import { traitsOf } from '@hangman-lab/results/traits';
import type { ClassGames } from './class-games.ts';

/** Built-in strategies take no place. */
export interface Standing {
  readonly place: number;
  /** Equal results share a place. */
  readonly isShared: boolean;
  readonly of: number;
  /** The first and last of the places round it, of which the games cannot tell any from the next. */
  readonly closeTo: readonly [number, number];
  readonly row: LeaderboardRow;
}

export interface HandIn {
  readonly name: string;
  /** The name of its page's file. */
  readonly page: string;
  readonly log: LoggedBot | undefined;
  /** Only one that played has it. */
  readonly standing: Standing | undefined;
  /** With no log, a row tells only the game and the kind of fault. */
  readonly firstFault: (Omit<Incident, 'pattern'> & Partial<Incident>) | undefined;
}

const FAULT_MESSAGES = {
  error: 'stopped with an error',
  timeout: 'ran out of time',
  illegal: 'made a guess that is not allowed',
};

function standingsOf({ ranking }: ClassGames, names: ReadonlySet<string>): Map<string, Standing> {
  const cost = tieBreaker(ranking.rules);
  const scoreOf = (row: LeaderboardRow): string =>
    row.elo?.toFixed(4) ?? `${row.winRate} ${row[cost]}`;
  let cluster = 0;
  const entries = ranking.rows
    .map((row) => ({ row, score: scoreOf(row), cluster: row.tiedWithAbove ? cluster : ++cluster }))
    .filter(({ row }) => names.has(row.name));
  const standings = entries.map(({ row, score, cluster }): [string, Standing] => {
    const isClose = (other: (typeof entries)[number]): boolean =>
      other.cluster === cluster || other.score === score;
    const place = 1 + entries.findIndex((other) => other.score === score);
    const closeTo = [1 + entries.findIndex(isClose), 1 + entries.findLastIndex(isClose)] as const;
    const isShared = entries.filter((other) => other.score === score).length > 1;
    return [row.name, { place, isShared, of: entries.length, closeTo, row }];
  });
  return new Map(standings);
}

/** Names that every system takes, and that differ by more than their case. */
function pageNamer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const letters = name.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}._ -]+/gu, '-');
    const short = [...letters.replace(/^[-. ]+/, '')].slice(0, 50).join('') || 'bot';
    const stem = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(short) ? `_${short}` : short;
    let page = `${stem}.html`;
    for (let copy = 2; taken.has(page.toLowerCase()); copy++) page = `${stem}-${copy}.html`;
    taken.add(page.toLowerCase());
    return page;
  };
}

function forfeitOf({ byGuesser }: ClassGames, name: string): HandIn['firstFault'] {
  const record = byGuesser.get(name)?.firstForfeit;
  if (!record?.fault) return undefined;
  const { fault: kind, game, word, letters } = record;
  const guessed = splitGuesses(letters).map(({ text }) => text);
  return { kind, message: FAULT_MESSAGES[kind], game, word, guessed };
}

/** By name. Where there is no log, all that are not built in are taken for hand-ins. */
export function handInsOf(games: ClassGames): HandIn[] {
  const logged = new Map(loggedBots(games.logs).map((bot) => [bot.name, bot]));
  const others = [...games.unlogged].filter((name) => traitsOf(name) === undefined);
  const names = new Set([...logged.keys(), ...others].sort());
  const standings = standingsOf(games, names);
  const pageFor = pageNamer();
  return Array.from(names, (name) => ({
    name,
    page: pageFor(name),
    log: logged.get(name),
    standing: standings.get(name),
    firstFault: logged.get(name)?.firstFault ?? forfeitOf(games, name),
  }));
}
