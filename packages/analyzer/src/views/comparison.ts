// A comparison as people read it: what differs, each run's figures, and then the differences.
import { counted, grouped, listed } from '@hangman-lab/messages';
import { DASH, decimal, percent } from '../figures.ts';
import type { ComparedRun, Comparison } from '../findings/comparison.ts';
import type { RunDifference } from '../findings/differences.ts';
import type { ResultView } from '../render/document.ts';
import {
  type Block,
  prose,
  type TableBlock,
  type TableColumn,
  table,
  when,
} from '../render/document.ts';
import type { ChangedWords } from '../statistics/changed-words.ts';
import type { Metric } from '../statistics/contrast.ts';
import type { RunDescription } from '../statistics/runs.ts';
import type { StrategyFigures } from '../statistics/strategies.ts';
import { gapFigures, MEASURES } from '../verdicts/gaps.ts';
import { comparisonRows } from './csv-rows.ts';
import { shortRules } from './game-tables.ts';
import { WIN_RATE_COLUMNS } from './strategy-tables.ts';

type Aspect = Comparison['differsIn'][number];

/** The strategies have a table of their own. */
const ASPECTS: readonly (readonly [Aspect, string, (run: RunDescription) => string])[] = [
  ['rules', 'Rules', shortRules],
  ['dictionary', 'Dictionary', ({ dictionary }) => dictionary],
  ['known words', 'Known words', ({ known }) => known ?? 'the dictionary'],
  ['chooser', 'Chooser', ({ chooser }) => chooser],
  ['seed', 'Seed', ({ seed }) => String(seed)],
  ['version', 'Version', ({ version }) => version ?? DASH],
];

/** A strategy in a run, which is numbered from 1. */
export interface StrategyOfRun extends StrategyFigures {
  readonly run: number;
}

export function entriesOf({ runs }: Comparison): StrategyOfRun[] {
  return runs.flatMap(({ sections }, index) =>
    sections.flatMap(({ strategies }) => strategies.map((each) => ({ ...each, run: index + 1 }))),
  );
}

export function differsSentence({ runs, differsIn, likeForLike }: Comparison): string {
  if (runs.length === 1) {
    return 'There is only one run, so there is nothing to compare it with. Play another, or name more files.';
  }
  return differsIn.length === 0
    ? `The ${runs.length} runs have the same strategies, dictionary, chooser, rules and seed.`
    : `The ${runs.length} runs differ in ${listed(differsIn)}${likeForLike ? '' : ', so they are not like for like'}.`;
}

export function runsTable({ runs, differsIn }: Comparison): TableBlock {
  const varying = ASPECTS.filter(([aspect]) => differsIn.includes(aspect)).map(
    ([, header, write]): TableColumn<ComparedRun> => [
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

function opponentCell({ opponents }: StrategyOfRun): string {
  if (opponents.length === 0) return 'solo';
  return opponents.length === 1 ? opponents[0] : `${opponents.length} others`;
}

export function entriesTable(comparison: Comparison): TableBlock {
  const entries = entriesOf(comparison);
  const isAllSolo = entries.every(({ opponents }) => opponents.length === 0);
  const hasFaults = entries.some(({ faults }) => faults > 0);
  return table<StrategyOfRun>(
    'Strategies, run by run',
    entries,
    [
      ['Run', ({ run }) => String(run)],
      ['Strategy', ({ name }) => name, 'left'],
      ['Opponent', opponentCell, 'left'],
      ['Games', ({ games }) => grouped(games)],
      ...WIN_RATE_COLUMNS,
      ...when<TableColumn<StrategyOfRun>>(comparison.differsIn.includes('who went first'), [
        'Went first',
        ({ wentFirst, games }) => percent(wentFirst / games, 0),
      ]),
      ...when<TableColumn<StrategyOfRun>>(hasFaults, ['Faults', ({ faults }) => grouped(faults)]),
      ['Guesses', ({ meanGuesses }) => decimal(meanGuesses)],
      ...when<TableColumn<StrategyOfRun>>(isAllSolo, [
        'Misses',
        ({ meanMisses }) => decimal(meanMisses),
      ]),
    ],
    {
      caption: `Guesses are the strategy's own, per game${hasFaults ? ' that was not forfeited' : ''}.`,
      keyColumns: 2,
    },
  );
}

const TITLES: Readonly<Record<Metric, string>> = {
  winRate: 'Differences in win rate, in percentage points',
  meanMisses: 'Differences in misses per game',
  meanGuesses: 'Differences in guesses per game',
};

function differencesTable(rows: readonly RunDifference[]): TableBlock {
  const figures = (row: RunDifference): [string, string] =>
    gapFigures({ ...row, interval: row.shownInterval });
  return table<RunDifference>(TITLES[rows[0].metric], rows, [
    ['From (run)', ({ from }) => `${from.strategy} (${from.run})`, 'left'],
    ['To (run)', ({ to }) => `${to.strategy} (${to.run})`, 'left'],
    ['Change', (row) => figures(row)[0]],
    ['95% interval', (row) => figures(row)[1]],
    ['Clear', ({ ahead }) => (ahead ? 'yes' : 'no')],
    ['Paired', ({ paired }) => (paired ? 'yes' : 'no')],
  ]);
}

const WORDS_SHOWN = 5;

function changeSentence(label: string, changed: ChangedWords | null): string {
  const { count, words } = changed ?? { count: 0, words: [] };
  if (count === 0) return `${label}: no word.`;
  const some = listed(words.slice(0, WORDS_SHOWN).map((word) => `"${word}"`));
  return `${label}: ${counted(count, 'word')}, ${count > WORDS_SHOWN ? 'such as ' : ''}${some}.`;
}

function findingBlocks(difference: RunDifference): Block[] {
  const { ahead, unlike, sentence, metric, to, gained, lost } = difference;
  const [better, worse] =
    metric === 'winRate'
      ? [`Newly won in run ${to.run}`, 'Newly lost']
      : [`Fewer ${MEASURES[metric]} in run ${to.run}`, `More ${MEASURES[metric]}`];
  return [
    prose(ahead && unlike.length === 0 ? 'verdict' : 'paragraph', sentence),
    ...when(
      Boolean(gained?.count || lost?.count),
      prose('paragraph', `${changeSentence(better, gained)} ${changeSentence(worse, lost)}`),
    ),
  ];
}

export function differenceBlocks({ runs, differences }: Comparison): Block[] {
  const stated = differences.filter((difference) => difference.stated);
  if (stated.length === 0) {
    const reason =
      'No strategies can be compared across these runs. For that, they must meet the same opponent, or play alone.';
    return when(runs.length > 1, prose('paragraph', reason));
  }
  const among = stated.length > 1 ? `, even among ${grouped(stated.length)} comparisons` : '';
  const key = [
    `A change is clear if it is too large to be luck${among}.`,
    ...when(
      stated.some(({ paired }) => paired),
      'Paired runs dealt the same words, and are compared word by word on those that both played.',
    ),
  ];
  return [
    ...Object.keys(TITLES)
      .map((metric) => stated.filter((difference) => difference.metric === metric))
      .filter((rows) => rows.length > 0)
      .map(differencesTable),
    prose('paragraph', key.join(' ')),
    ...stated.flatMap(findingBlocks),
  ];
}

function comparisonBlocks(comparison: Comparison): Block[] {
  return [
    prose('paragraph', differsSentence(comparison)),
    runsTable(comparison),
    entriesTable(comparison),
    ...differenceBlocks(comparison),
  ];
}

export const comparisonView: ResultView<Comparison> = {
  blocks: comparisonBlocks,
  rows: comparisonRows,
};
