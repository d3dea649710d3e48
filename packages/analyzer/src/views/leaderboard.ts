// The leaderboard as people read it. Twenty strategies fit a screen of 24 lines.

import { grouped, listed } from '@hangman-lab/messages';
import { DASH, rulesPhrase, signed } from '../figures.ts';
import type { BotNews } from '../findings/bot-news.ts';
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

export function botNotes({ leftOut, withdrawn, remembering }: BotNews): string[] {
  const withMemory = (kind: string): string[] =>
    remembering.flatMap(({ name, memory }) => (memory === kind ? name : []));
  const notes: [string, readonly string[]][] = [
    ['Left out, for failing to start', leftOut.map(({ name }) => name)],
    ['Withdrawn for running out of time, with all later games counted as lost', withdrawn],
    [
      'Seen to remember words from game to game, which may have raised its place',
      withMemory('kept'),
    ],
    ['Seen to remember words from game to game, and made to forget them', withMemory('erased')],
  ];
  return notes.flatMap(([what, names]) => (names.length > 0 ? `${what}: ${listed(names)}.` : []));
}

function leaderboardBlocks(leaderboard: Leaderboard): Block[] {
  const { sections } = leaderboard;
  const blocks = sections.flatMap((section) => [
    ...when(sections.length > 1, prose('heading', rulesPhrase(section.rules))),
    prose('verdict', section.verdict),
    leaderboardTable(section),
    // The verdict has said it already for a sweep that is the whole field.
    ...section.sweeps
      .filter(({ strategies }) => strategies.length < section.rows.length)
      .map(({ verdict }) => prose('paragraph', verdict)),
    ...section.notes.map((note) => prose('note', note)),
  ]);
  return [...blocks, ...botNotes(leaderboard).map((note) => prose('note', note))];
}

export const leaderboardView: ResultView<Leaderboard> = {
  blocks: leaderboardBlocks,
  rows: leaderboardRows,
};
