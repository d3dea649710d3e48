// The figures as the rows of one table each, for spreadsheets and data frames.

import type { Comparison } from '../findings/comparison.ts';
import type { Side } from '../findings/differences.ts';
import type { Leaderboard } from '../findings/leaderboard.ts';
import type { Section, Summary } from '../findings/summary.ts';
import type { Interval } from '../inference/distributions.ts';
import type { CsvRow } from '../render/csv.ts';

/** The figures of one thing in one table: `['strategies', 'random', { wins: 1 }]`. */
type Item = readonly [table: string, item: string | number, figures: CsvRow];

function ends(interval: Interval | null, prefix = ''): CsvRow {
  const [low, high] = prefix ? [`${prefix}Low`, `${prefix}High`] : ['low', 'high'];
  return { [low]: interval?.[0], [high]: interval?.[1] };
}

/** Those of an object's properties that fit in a cell. */
function scalars(figures: object, ...except: readonly string[]): CsvRow {
  return Object.fromEntries(
    Object.entries(figures).filter(
      ([key, value]) => (value === null || typeof value !== 'object') && !except.includes(key),
    ),
  );
}

function strategyItems({ strategies }: Section): Item[] {
  return strategies.flatMap((each): Item[] => [
    [
      'strategies',
      each.name,
      {
        ...scalars(each, 'name', 'meanMissesInterval', 'meanGuessesInterval', 'solvedWithLives'),
        ...ends(each.interval, 'winRate'),
        ...(each.meanMissesInterval && ends(each.meanMissesInterval, 'meanMisses')),
        ...(each.meanGuessesInterval && ends(each.meanGuessesInterval, 'meanGuesses')),
      },
    ],
    ...each.byLength.map(
      (row): Item => ['winRateByLength', each.name, { [row.length]: row.winRate }],
    ),
    ...(each.solvedWithLives ?? []).map(
      ({ lives, rate }): Item => ['solvedWithLives', each.name, { [lives]: rate }],
    ),
  ]);
}

function sectionItems(section: Section): Item[] {
  const { verdict, games, forfeits, guesses, firstGuesser, letters, words } = section;
  const list = <Row extends object>(table: string, rows: readonly Row[], key: keyof Row): Item[] =>
    rows.map((row) => [table, String(row[key]), scalars(row, String(key))]);
  const withInterval = (figures: { interval: Interval | null }, ...except: string[]): CsvRow => ({
    ...scalars(figures, 'interval', 'shownInterval', ...except),
    ...ends(figures.interval),
  });
  return [
    ['summary', '', { verdict, games, distinctWords: words.distinct, forfeits }],
    ...section.notes.map((note): Item => ['summary', '', { note }]),
    ...section.mostWins.map((player): Item => ['summary', '', { mostWins: player }]),
    ['guesses', '', scalars(guesses)],
    ['guesses', 'most', { ...guesses.most }],
    ['guesses', 'fewest', { ...guesses.fewest }],
    ...list('histogram', guesses.histogram, 'guesses'),
    ...list('players', section.players, 'player'),
    ['firstGuesser', '', firstGuesser ? withInterval(firstGuesser) : {}],
    ...strategyItems(section),
    ...(section.ratings ?? []).map((row): Item => ['ratings', row.name, withInterval(row, 'name')]),
    ...section.headToHead.map(
      (row): Item => [
        'headToHead',
        `${row.strategy} v ${row.opponent}`,
        withInterval(row, 'strategy', 'opponent'),
      ],
    ),
    ...(section.choosers ?? []).map(
      (row): Item => ['choosers', row.name, withInterval(row, 'name')],
    ),
    ...list('byLength', section.byLength, 'length'),
    ...list('mostGuessed', letters.mostGuessed, 'letter'),
    ...list('mostMissed', letters.mostMissed, 'letter'),
    ...list('longest', words.longest, 'word'),
    ...list('shortest', words.shortest, 'word'),
    ...list('mostChosen', words.mostChosen, 'word'),
  ];
}

/** One figure a row, because the summary's tables have no columns in common. */
export function summaryRows({ sections, sequential }: Summary): CsvRow[] {
  const stop: Item[] = sequential
    ? [['sequential', '', { ...scalars(sequential), ...ends(sequential.interval) }]]
    : [];
  return sections.flatMap((section) =>
    [...sectionItems(section), ...stop].flatMap(([table, item, figures]) =>
      Object.entries(figures).map(([figure, value]) => ({
        ...section.rules,
        table,
        item,
        figure,
        value,
      })),
    ),
  );
}

function sideCells({ run, file, rules, strategy, opponents, games, value }: Side): CsvRow {
  return { run, file, ...rules, strategy, opponents: opponents.join(' + '), games, value };
}

/** A row for each strategy of each run, and then one for each difference. */
export function comparisonRows({ runs, differences }: Comparison): CsvRow[] {
  const entries = runs.flatMap(({ file, sections }, index) =>
    sections.flatMap(({ rules, strategies }) =>
      strategies.map(({ name, opponents, games, winRate, interval, meanGuesses, meanMisses }) => ({
        table: 'strategies',
        ...sideCells({
          run: index + 1,
          file,
          rules,
          strategy: name,
          opponents,
          games,
          value: winRate,
        }),
        metric: 'winRate',
        ...ends(interval),
        meanGuesses,
        meanMisses,
      })),
    ),
  );
  const changes = differences.map((row) => ({
    table: 'differences',
    ...sideCells(row.to),
    fromRun: row.from.run,
    fromFile: row.from.file,
    fromStrategy: row.from.strategy,
    fromValue: row.from.value,
    ...scalars(row, 'interval', 'shownInterval', 'stated', 'gained', 'lost'),
    ...ends(row.interval, 'difference'),
    stated: row.stated,
    gained: row.gained?.count,
    lost: row.lost?.count,
  }));
  return [...entries, ...changes];
}

export function leaderboardRows({ sections }: Leaderboard): CsvRow[] {
  return sections.flatMap(({ rules, rows }) =>
    rows.map((row) => ({
      ...scalars(row, 'meanMissesInterval', 'meanGuessesInterval'),
      ...ends(row.interval),
      ...rules,
    })),
  );
}
