// The summary as people read it: the verdict first, then the tables.

import { counted } from '@hangman-lab/messages';
import { rulesPhrase } from '../figures.ts';
import type { Section, Summary } from '../findings/summary.ts';
import type { ResultView } from '../render/document.ts';
import { type Block, prose, when } from '../render/document.ts';
import { summaryRows } from './csv-rows.ts';
import {
  chosenWordsTable,
  guessesSentence,
  histogramTable,
  lettersTable,
  playerBlocks,
  runSentence,
} from './game-tables.ts';
import {
  byLengthTable,
  chooserBlocks,
  costsOf,
  costTable,
  guessingTable,
  hasLivesTable,
  headToHeadTable,
  isAlwaysWon,
  livesTable,
  ratingsTable,
  winRatesTable,
} from './strategy-tables.ts';

const RUNS_SHOWN = 10;

const STOPPED_EARLY =
  'The reading stopped as soon as one side was ahead, so the win rates may overstate the gap.';

function sectionBlocks(section: Section, summary: Summary): Block[] {
  const { rules, games, forfeits } = section;
  const scope = `${rulesPhrase(rules)}: ${counted(games, 'game')}`;
  const hasSiblings = summary.sections.length > 1;
  const costs = costsOf(rules).map((cost) => costTable(section, cost));
  const lives = when(hasLivesTable(section), livesTable(section));
  return [
    ...when(hasSiblings, prose('heading', scope)),
    prose('verdict', section.verdict),
    ...section.notes.map((note) => prose('note', note)),
    ...when(summary.sequential?.outcome === 'ahead', prose('paragraph', STOPPED_EARLY)),
    ...when(!hasSiblings, prose('paragraph', `${scope}.`)),
    ...when(Boolean(section.ratings?.length), ratingsTable(section), headToHeadTable(section)),
    ...(isAlwaysWon(section)
      ? [...costs, ...lives, winRatesTable(section)]
      : [winRatesTable(section), ...costs, ...lives]),
    ...chooserBlocks(section),
    guessingTable(section),
    ...playerBlocks(section),
    ...when(
      forfeits < games,
      histogramTable(section, guessesSentence(section, summary.runs.length > 1)),
      byLengthTable(section),
      lettersTable(section),
      chosenWordsTable(section),
    ),
  ];
}

function sectionsNotice({ sections }: Summary): string {
  return `The games were played under ${sections.length} different sets of rules, and each has its own verdict.`;
}

function runBlocks({ runs }: Summary): Block[] {
  const more = runs.length - RUNS_SHOWN;
  return [
    ...runs.slice(0, RUNS_SHOWN).map((run) => prose('paragraph', runSentence(run))),
    ...when(more > 0, prose('paragraph', `And ${counted(more, 'more run')}.`)),
  ];
}

function summaryBlocks(summary: Summary): Block[] {
  return [
    ...when(summary.sections.length > 1, prose('paragraph', sectionsNotice(summary))),
    ...summary.sections.flatMap((section) => sectionBlocks(section, summary)),
    ...runBlocks(summary),
  ];
}

export const summaryView: ResultView<Summary> = { blocks: summaryBlocks, rows: summaryRows };
