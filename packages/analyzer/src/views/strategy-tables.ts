// The tables about strategies, which the summary and the report share.

import { grouped } from '@hangman-lab/messages';
import { DASH, decimal, percent, range, rateWithRange, signed } from '../figures.ts';
import type { Section } from '../findings/summary.ts';
import { ALPHA } from '../inference/distributions.ts';
import { type TableBlock, type TableColumn, table, when } from '../render/document.ts';
import type { ChooserFigures } from '../statistics/choosers.ts';
import { type EloRating, type HeadToHead, sharesAmong } from '../statistics/head-to-head.ts';
import { leadersOf } from '../statistics/ranking.ts';
import type { StrategyFigures } from '../statistics/strategies.ts';
import { cannotLose, type RecordedRules } from '../tally/section.ts';

const NAME: TableColumn<{ readonly name: string }> = ['Strategy', ({ name }) => name, 'left'];

export const WIN_RATE_COLUMNS: readonly TableColumn<
  Pick<StrategyFigures, 'winRate' | 'shownInterval'>
>[] = [
  ['Win rate', ({ winRate, shownInterval }) => rateWithRange(winRate, shownInterval)[0]],
  ['95% interval', ({ winRate, shownInterval }) => rateWithRange(winRate, shownInterval)[1]],
];

export function leadersSentences(ranked: readonly unknown[]): string[] {
  const shown = leadersOf(ranked).length;
  const sentence = `These are the first ${shown} of ${ranked.length} strategies; the JSON has them all.`;
  return when(shown < ranked.length, sentence);
}

/** Alone and with no limit on lives, a game can be lost only by a fault. */
export function isAlwaysWon({ rules, forfeits }: Section): boolean {
  return cannotLose(rules) && forfeits === 0;
}

export function winRatesTable(section: Section): TableBlock {
  return table<StrategyFigures>(
    'Win rates',
    section.strategies,
    [
      NAME,
      ['Games', ({ games }) => grouped(games)],
      ['Wins', ({ wins }) => grouped(wins)],
      ...WIN_RATE_COLUMNS,
      ...when<TableColumn<StrategyFigures>>(section.forfeits > 0, [
        'Faults',
        ({ faults }) => grouped(faults),
      ]),
    ],
    { bar: ({ winRate }) => winRate },
  );
}

export type Cost = 'meanMisses' | 'meanGuesses';

export const COST_NAMES: Readonly<Record<Cost, string>> = {
  meanMisses: 'Misses',
  meanGuesses: 'Guesses',
};

/** What solo games are measured by, besides wins. */
export function costsOf({ mode, wholeWord }: RecordedRules): Cost[] {
  if (mode === 'duel') return [];
  return wholeWord ? ['meanGuesses', 'meanMisses'] : ['meanMisses'];
}

export function costColumns(
  cost: Cost,
): TableColumn<Pick<StrategyFigures, Cost | `${Cost}Interval`>>[] {
  return [
    [COST_NAMES[cost], (each) => decimal(each[cost])],
    ['95% interval', (each) => range(each[`${cost}Interval`], decimal)],
  ];
}

export function costTable({ strategies }: Section, cost: Cost): TableBlock {
  const most = Math.max(...strategies.map((each) => each[cost] ?? 0));
  return table<StrategyFigures>(
    `${COST_NAMES[cost]} per game, by strategy`,
    strategies,
    [NAME, ...costColumns(cost)],
    { bar: (each) => (most === 0 ? 0 : (each[cost] ?? 0) / most) },
  );
}

export function guessingTable({ strategies }: Section): TableBlock {
  return table<StrategyFigures>(
    "Each strategy's own guesses",
    strategies,
    [
      NAME,
      ['Guesses', ({ meanGuesses }) => decimal(meanGuesses)],
      ['Hits', ({ meanHits }) => decimal(meanHits)],
      ['Misses', ({ meanMisses }) => decimal(meanMisses)],
      ['Hit rate', ({ hitRate }) => percent(hitRate)],
      ['Best streak', ({ longestHitRun }) => String(longestHitRun)],
      ['Guesses to win', ({ meanWinLength }) => decimal(meanWinLength)],
    ],
    {
      caption:
        'Guesses, hits and misses are averages per game. "Best streak" is its most hits in a row. "Guesses to win" is the average length of the games that it won, counting everyone\'s guesses.',
    },
  );
}

export function chooserBlocks({ choosers, chooserVerdict }: Section): TableBlock[] {
  if (choosers === undefined) return [];
  const columns: TableColumn<ChooserFigures>[] = [
    ['Chooser', ({ name }) => name, 'left'],
    ['Games', ({ games }) => grouped(games)],
    ['Wins', ({ wins }) => grouped(wins)],
    ...WIN_RATE_COLUMNS,
  ];
  const caption = `A chooser wins when the word is not found. ${chooserVerdict}`;
  return [table('Choosers', choosers, columns, { bar: ({ winRate }) => winRate, caption })];
}

/** Group by group, and best first within each: the order of every table and chart of ratings. */
export function ratingsByGroup({ ratings = [] }: Section): EloRating[] {
  return ratings.toSorted((a, b) => a.group - b.group);
}

export function ratingsTable(section: Section): TableBlock {
  const { ratingGroups = [] } = section;
  const hasGroups = ratingGroups.length > 1;
  return table<EloRating>(
    'Ratings',
    ratingsByGroup(section),
    [
      NAME,
      ...when<TableColumn<EloRating>>(hasGroups, ['Group', ({ group }) => String(group)]),
      ['Rating', ({ elo }) => signed(elo, 0)],
      ['95% interval', ({ interval }) => range(interval, (end) => signed(end, 0))],
    ],
    {
      caption: hasGroups
        ? 'Each group averages 0. Ratings from different groups cannot be compared.'
        : 'Ratings are on the Elo scale of chess, and average 0. A strategy rated 100 above another should win 64% of their games. Each interval is for one strategy alone: for who is ahead, go by the verdict.',
    },
  );
}

/** The strategies in the order of their ratings. */
export function ratedNames(section: Section): string[] {
  return ratingsByGroup(section).map(({ name }) => name);
}

export function headToHeadTable(section: Section): TableBlock {
  const ranked = ratedNames(section);
  const names = leadersOf(ranked);
  const shares = sharesAmong(names, section.headToHead);
  const reading = 'How often the row beat the column, of the games that either won.';
  return table<number>(
    'Head to head',
    [...names.keys()],
    [
      ['Strategy', (row) => `(${row + 1}) ${names[row]}`, 'left'],
      ...names.map(
        (_, column): TableColumn<number> => [
          `(${column + 1})`,
          (row) => percent(shares[row][column]),
        ],
      ),
    ],
    { caption: [reading, ...leadersSentences(ranked)].join(' ') },
  );
}

export function pairsTable(section: Section): TableBlock {
  const { headToHead, rules } = section;
  const names = new Set(leadersOf(ratedNames(section)));
  return table<HeadToHead>(
    'Each pair',
    headToHead.filter(({ strategy, opponent }) => names.has(strategy) && names.has(opponent)),
    [
      ['Strategy', ({ strategy }) => strategy, 'left'],
      ['Opponent', ({ opponent }) => opponent, 'left'],
      ['Won', ({ wins }) => grouped(wins)],
      ['Lost', ({ losses }) => grouped(losses)],
      ...when<TableColumn<HeadToHead>>(rules.lives !== null, [
        'Chooser',
        ({ chooserWins }) => grouped(chooserWins),
      ]),
      ['Share', (pair) => rateWithRange(pair.winShare, pair.shownInterval)[0]],
      ['95% interval', (pair) => rateWithRange(pair.winShare, pair.shownInterval)[1]],
      ['Clear', ({ pAdjusted }) => (pAdjusted < ALPHA ? 'yes' : 'no')],
    ],
    { caption: 'A lead is clear if it is too large to be luck, even among so many pairs.' },
  );
}

export function livesTable(section: Section): TableBlock {
  const strategies = leadersOf(section.strategies);
  const most = Math.max(...strategies.map(({ solvedWithLives }) => solvedWithLives?.length ?? 0));
  const rate = ({ solvedWithLives }: StrategyFigures, lives: number): number =>
    (solvedWithLives?.[lives - 1] ?? solvedWithLives?.at(-1))?.rate ?? 0;
  return table<number>(
    'Words that would have been solved with a limit on lives',
    Array.from({ length: most }, (_, index) => index + 1),
    [
      ['Lives', String],
      ...strategies.map((each): TableColumn<number> => [each.name, (n) => percent(rate(each, n))]),
    ],
    {
      bar: strategies.length === 1 ? (lives) => rate(strategies[0], lives) : undefined,
      caption: leadersSentences(section.strategies)[0],
    },
  );
}

export function byLengthTable(section: Section): TableBlock {
  type Row = Section['byLength'][number];
  const winRates = leadersOf(section.strategies).map(({ name, byLength }): TableColumn<Row> => {
    const cell = ({ length }: Row): string => {
      const figures = byLength.find((each) => each.length === length);
      return figures ? percent(figures.winRate) : DASH;
    };
    return [name, cell];
  });
  return table<Row>(
    isAlwaysWon(section) ? 'By word length' : 'By word length, with win rates',
    section.byLength,
    [
      ['Letters', ({ length }) => String(length)],
      ['Games', ({ games }) => grouped(games)],
      ['Guesses', ({ meanGuesses }) => decimal(meanGuesses)],
      ...(isAlwaysWon(section)
        ? [['Misses', ({ meanMisses }) => decimal(meanMisses)] satisfies TableColumn<Row>]
        : winRates),
    ],
    { caption: isAlwaysWon(section) ? undefined : leadersSentences(section.strategies)[0] },
  );
}

export function hasLivesTable({ strategies }: Section): boolean {
  return strategies.some(({ solvedWithLives }) => Boolean(solvedWithLives?.length));
}
