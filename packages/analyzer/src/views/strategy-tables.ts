// The tables about strategies, which the summary and the report share.

import { grouped } from '@hangman-lab/messages';
import { DASH, decimal, percent, pValue, range, rateWithRange, signed } from '../figures.ts';
import { type Column, type Table, table, when } from '../render/document.ts';
import { type HeadToHead, type Rating, shareAgainst } from '../statistics/head-to-head.ts';
import type { StrategyFigures } from '../statistics/strategies.ts';
import type { Section } from '../statistics/summary.ts';
import { cannotLose } from '../tally/section.ts';

const NAME: Column<{ readonly name: string }> = ['Strategy', ({ name }) => name, 'left'];

export const WIN_RATE_COLUMNS: readonly Column<Pick<StrategyFigures, 'winRate' | 'interval'>>[] = [
  ['Win rate', ({ winRate, interval }) => rateWithRange(winRate, interval)[0]],
  ['95% interval', ({ winRate, interval }) => rateWithRange(winRate, interval)[1]],
];

export function winRatesTable({ strategies }: Section): Table {
  const sharesDeals = strategies.some(({ deals, games }) => deals < games);
  return table<StrategyFigures>(
    'Win rates',
    strategies,
    [
      NAME,
      ['Games', ({ games }) => grouped(games)],
      ['Wins', ({ wins }) => grouped(wins)],
      ...WIN_RATE_COLUMNS,
    ],
    {
      bar: ({ winRate }) => winRate,
      caption: sharesDeals ? 'Games that share a deal count as one sample.' : undefined,
    },
  );
}

export function missesTable({ strategies }: Section): Table {
  const most = Math.max(...strategies.map(({ meanMisses }) => meanMisses));
  return table<StrategyFigures>(
    'Misses per game',
    strategies,
    [
      NAME,
      ['Misses', ({ meanMisses }) => decimal(meanMisses)],
      ['95% interval', ({ meanMissesInterval }) => range(meanMissesInterval, decimal)],
    ],
    { bar: ({ meanMisses }) => (most === 0 ? 0 : meanMisses / most) },
  );
}

export function guessingTable({ strategies }: Section): Table {
  return table<StrategyFigures>(
    "Each strategy's own guesses",
    strategies,
    [
      NAME,
      ['Guesses', ({ meanGuesses }) => decimal(meanGuesses)],
      ['Hits', ({ meanHits }) => decimal(meanHits)],
      ['Misses', ({ meanMisses }) => decimal(meanMisses)],
      ['Hit rate', ({ hitRate }) => percent(hitRate)],
      ['Longest run', ({ longestHitRun }) => String(longestHitRun)],
      ['Win length', ({ meanWinLength }) => decimal(meanWinLength)],
    ],
    {
      caption:
        'Guesses, hits and misses are per game. The longest run is of hits in a row. Win length is the mean number of guesses, by anyone, in the games that it won.',
    },
  );
}

/** Group by group, and best first within each: the order of every table and chart of ratings. */
export function ratingsByGroup({ ratings = [] }: Section): Rating[] {
  return ratings.toSorted((a, b) => a.group - b.group);
}

export function ratingsTable(section: Section): Table {
  const { ratingGroups = [] } = section;
  const hasGroups = ratingGroups.length > 1;
  return table<Rating>(
    'Ratings',
    ratingsByGroup(section),
    [
      NAME,
      ...when<Column<Rating>>(hasGroups, ['Group', ({ group }) => String(group)]),
      ['Elo', ({ elo }) => signed(elo, 0)],
      ['95% interval', ({ interval }) => range(interval, (end) => signed(end, 0))],
    ],
    {
      caption: hasGroups
        ? 'Each group averages 0. Ratings from different groups cannot be compared.'
        : 'Ratings average 0. A lead of 100 stands for winning 64% of the games.',
    },
  );
}

/** The strategies in the order of their ratings. */
export function ratedNames(section: Section): string[] {
  return ratingsByGroup(section).map(({ name }) => name);
}

export function headToHeadTable(section: Section): Table {
  const names = ratedNames(section);
  const columns = names.map((other, index): Column<string> => {
    return [`(${index + 1})`, (name) => percent(shareAgainst(section.headToHead, name, other))];
  });
  return table<string>(
    'Head to head',
    names,
    [['Strategy', (name) => `(${names.indexOf(name) + 1}) ${name}`, 'left'], ...columns],
    { caption: "The row's share of the games that it or the column won." },
  );
}

export function pairsTable({ headToHead, rules }: Section): Table {
  return table<HeadToHead>(
    'Each pair',
    headToHead,
    [
      ['Strategy', ({ strategy }) => strategy, 'left'],
      ['Opponent', ({ opponent }) => opponent, 'left'],
      ['Won', ({ wins }) => grouped(wins)],
      ['Lost', ({ losses }) => grouped(losses)],
      ...when<Column<HeadToHead>>(rules.lives !== null, [
        'Chooser',
        ({ chooserWins }) => grouped(chooserWins),
      ]),
      ['Share', ({ winShare, interval }) => rateWithRange(winShare, interval)[0]],
      ['95% interval', ({ winShare, interval }) => rateWithRange(winShare, interval)[1]],
      ['p', ({ pAdjusted }) => pValue(pAdjusted)],
    ],
    { caption: 'p is corrected for the number of pairs.' },
  );
}

export function livesTable({ strategies }: Section): Table {
  const most = Math.max(...strategies.map(({ solvedWithLives }) => solvedWithLives?.length ?? 0));
  const rate = ({ solvedWithLives }: StrategyFigures, lives: number): number =>
    solvedWithLives?.[lives - 1]?.rate ?? 1;
  return table<number>(
    'Words that would have been solved with a limit on lives',
    Array.from({ length: most }, (_, index) => index + 1),
    [
      ['Lives', String],
      ...strategies.map((each): Column<number> => [each.name, (n) => percent(rate(each, n))]),
    ],
    { bar: strategies.length === 1 ? (lives) => rate(strategies[0], lives) : undefined },
  );
}

export function byLengthTable(section: Section): Table {
  type Row = Section['byLength'][number];
  const winRates = section.strategies.map(({ name, byLength }): Column<Row> => {
    const cell = ({ length }: Row): string => {
      const figures = byLength.find((each) => each.length === length);
      return figures ? percent(figures.winRate) : DASH;
    };
    return [name, cell];
  });
  return table<Row>(
    cannotLose(section.rules) ? 'By word length' : 'By word length, with win rates',
    section.byLength,
    [
      ['Letters', ({ length }) => String(length)],
      ['Games', ({ games }) => grouped(games)],
      ['Guesses', ({ meanGuesses }) => decimal(meanGuesses)],
      ...(cannotLose(section.rules)
        ? [['Misses', ({ meanMisses }) => decimal(meanMisses)] satisfies Column<Row>]
        : winRates),
    ],
  );
}
