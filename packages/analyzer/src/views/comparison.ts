// A comparison as people read it: what differs, each run's figures, and then the differences.
import { counted, grouped, listed } from '@hangman-lab/messages';
import { DASH, decimal, pValue } from '../figures.ts';
import { type Block, type Column, prose, type Table, table, when } from '../render/document.ts';
import type { View } from '../render/formats.ts';
import type { ComparedRun, Comparison, RunDifference } from '../statistics/comparison.ts';
import type { Metric } from '../statistics/contrast.ts';
import { gapFigures } from '../statistics/gaps.ts';
import type { RunFacts } from '../statistics/runs.ts';
import type { StrategyFigures } from '../statistics/strategies.ts';
import { comparisonRows } from './csv-rows.ts';
import { shortRules } from './game-tables.ts';
import { WIN_RATE_COLUMNS } from './strategy-tables.ts';

type Aspect = Comparison['differsIn'][number];

/** The strategies have a table of their own. */
const ASPECTS: readonly (readonly [Aspect, string, (run: RunFacts) => string])[] = [
  ['rules', 'Rules', shortRules],
  ['dictionary', 'Dictionary', ({ dictionary }) => dictionary],
  ['known words', 'Known words', ({ known }) => known ?? 'the dictionary'],
  ['chooser', 'Chooser', ({ chooser }) => chooser],
  ['seed', 'Seed', ({ seed }) => String(seed)],
  ['version', 'Version', ({ version }) => version ?? DASH],
];

/** A strategy in a run, which is numbered from 1. */
export interface Entry extends StrategyFigures {
  readonly run: number;
}

export function entriesOf({ runs }: Comparison): Entry[] {
  return runs.flatMap(({ sections }, index) =>
    sections.flatMap(({ strategies }) => strategies.map((each) => ({ ...each, run: index + 1 }))),
  );
}

export function differsSentence({ runs, differsIn, cautions }: Comparison): string {
  if (runs.length === 1) {
    return 'There is only one run, so there is nothing to compare it with. Play another, or name more files.';
  }
  return differsIn.length === 0
    ? `The ${runs.length} runs have the same strategies, dictionary, chooser, rules and seed.`
    : `The ${runs.length} runs differ in ${listed(differsIn)}${cautions.length > 0 ? ', so they are not like for like' : ''}.`;
}

export function runsTable({ runs, differsIn }: Comparison): Table {
  const varying = ASPECTS.filter(([aspect]) => differsIn.includes(aspect)).map(
    ([, header, write]): Column<ComparedRun> => [
      header,
      (run) => listed([...new Set(run.runs.map(write))]),
      'left',
    ],
  );
  return table<ComparedRun>('Runs', runs, [
    ['Run', (run) => String(runs.indexOf(run) + 1)],
    ['File', ({ file }) => file, 'left'],
    ['Games', ({ games }) => grouped(games)],
    ...varying,
  ]);
}

function opponentCell({ opponents }: Entry): string {
  if (opponents.length === 0) return 'solo';
  return opponents.length === 1 ? opponents[0] : `${opponents.length} others`;
}

export function entriesTable(comparison: Comparison): Table {
  const entries = entriesOf(comparison);
  const isAllSolo = entries.every(({ opponents }) => opponents.length === 0);
  return table<Entry>(
    'Strategies, run by run',
    entries,
    [
      ['Run', ({ run }) => String(run)],
      ['Strategy', ({ name }) => name, 'left'],
      ['Opponent', opponentCell, 'left'],
      ['Games', ({ games }) => grouped(games)],
      ...WIN_RATE_COLUMNS,
      ['Guesses', ({ meanGuesses }) => decimal(meanGuesses)],
      ...when<Column<Entry>>(isAllSolo, ['Misses', ({ meanMisses }) => decimal(meanMisses)]),
    ],
    { caption: "Guesses are the strategy's own, per game." },
  );
}

function differencesTable(differences: readonly RunDifference[], metric: Metric): Table[] {
  const rows = differences.filter((difference) => difference.metric === metric);
  const figures = ({ difference, interval }: RunDifference): [string, string] =>
    gapFigures(metric, difference, interval);
  const title =
    metric === 'winRate'
      ? 'Differences in win rate, in percentage points'
      : 'Differences in misses per game';
  return when(
    rows.length > 0,
    table<RunDifference>(title, rows, [
      ['From (run)', ({ from }) => `${from.strategy} (${from.run})`, 'left'],
      ['To (run)', ({ to }) => `${to.strategy} (${to.run})`, 'left'],
      ['Change', (row) => figures(row)[0]],
      ['95% interval', (row) => figures(row)[1]],
      ['p', ({ pAdjusted }) => pValue(pAdjusted)],
      ['Paired', ({ paired }) => (paired ? 'yes' : 'no')],
    ]),
  );
}

export function differenceBlocks({ runs, differences }: Comparison): Block[] {
  if (differences.length === 0) {
    const reason =
      'No differences are taken: these runs have nothing in common on which to judge two strategies.';
    return when(runs.length > 1, prose('paragraph', reason));
  }
  const method = [
    ...when(
      differences.length > 1,
      `Each p is corrected for ${counted(differences.length, 'comparison')} (Holm).`,
    ),
    ...when(
      differences.some(({ paired }) => paired),
      'Paired runs dealt the same words, and are compared deal by deal on the deals that both played.',
    ),
  ];
  return [
    ...differencesTable(differences, 'winRate'),
    ...differencesTable(differences, 'meanMisses'),
    ...when(method.length > 0, prose('paragraph', method.join(' '))),
  ];
}

function comparisonBlocks(comparison: Comparison): Block[] {
  return [
    prose('paragraph', differsSentence(comparison)),
    runsTable(comparison),
    entriesTable(comparison),
    ...differenceBlocks(comparison),
    ...comparison.differences.map(({ ahead, sentence }) =>
      prose(ahead ? 'verdict' : 'paragraph', sentence),
    ),
  ];
}

export const comparisonView: View<Comparison> = { blocks: comparisonBlocks, rows: comparisonRows };
