// The leaderboard as people read it. Twenty strategies fit a screen of 24 lines.
import { grouped } from '@hangman-lab/messages';
import { DASH, rulesPhrase, signed } from '../figures.ts';
import {
  isRankedByCost,
  type Leaderboard,
  type LeaderboardRow,
  type LeaderboardSection,
} from '../findings/leaderboard.ts';
import type { ResultView } from '../render/document.ts';
import {
  type Block,
  prose,
  type TableBlock,
  type TableColumn,
  table,
  when,
} from '../render/document.ts';
import { tieBreaker } from '../statistics/strategies.ts';
import { leaderboardRows } from './csv-rows.ts';
import { costColumns, WIN_RATE_COLUMNS } from './strategy-tables.ts';

function scoreColumns({ rules, rows }: LeaderboardSection): TableColumn<LeaderboardRow>[] {
  if (rules.mode === 'duel') {
    return [...WIN_RATE_COLUMNS, ['Rating', ({ elo }) => (elo === null ? DASH : signed(elo, 0))]];
  }
  const [cost, interval] = costColumns(tieBreaker(rules));
  return isRankedByCost({ rules, rows })
    ? [WIN_RATE_COLUMNS[0], cost, interval]
    : [...WIN_RATE_COLUMNS, cost];
}

export function leaderboardTable(section: LeaderboardSection): TableBlock {
  const { rows } = section;
  const key = [
    ...when(
      rows.some(({ tiedWithAbove }) => tiedWithAbove),
      '= means too close to the one above to tell.',
    ),
    'The interval allows for luck.',
  ];
  return table<LeaderboardRow>(
    '',
    rows,
    [
      ['Place', ({ place, tiedWithAbove }) => `${place}${tiedWithAbove ? '=' : ' '}`],
      ['Strategy', ({ name }) => name, 'left'],
      ...scoreColumns(section),
      ['Faults', ({ faults }) => grouped(faults)],
    ],
    { caption: key.join(' '), keyColumns: 2 },
  );
}

function leaderboardBlocks({ sections }: Leaderboard): Block[] {
  return sections.flatMap((section) => [
    ...when(sections.length > 1, prose('heading', rulesPhrase(section.rules))),
    prose('verdict', section.verdict),
    leaderboardTable(section),
    // The verdict has said it already for a sweep that is the whole field.
    ...section.sweeps
      .filter(({ strategies }) => strategies.length < section.rows.length)
      .map(({ verdict }) => prose('paragraph', verdict)),
    ...section.notes.map((note) => prose('note', note)),
  ]);
}

export const leaderboardView: ResultView<Leaderboard> = {
  blocks: leaderboardBlocks,
  rows: leaderboardRows,
};
