// The summary as people read it: the verdict first, then the tables.

import { counted } from '@hangman-lab/messages';
import { rulesPhrase } from '../figures.ts';
import { type Block, prose, when } from '../render/document.ts';
import type { View } from '../render/formats.ts';
import type { Section, Summary } from '../statistics/summary.ts';
import { cannotLose } from '../tally/section.ts';
import { summaryRows } from './csv-rows.ts';
import {
  chosenWordsTable,
  guessesSentence,
  histogramTable,
  lettersTable,
  playersTable,
  runSentence,
} from './game-tables.ts';
import {
  byLengthTable,
  guessingTable,
  headToHeadTable,
  livesTable,
  missesTable,
  ratingsTable,
  winRatesTable,
} from './strategy-tables.ts';

const RUNS_SHOWN = 10;

function sectionBlocks(section: Section, summary: Summary): Block[] {
  const scope = `${rulesPhrase(section.rules)}: ${counted(section.games, 'game')}`;
  const hasSiblings = summary.sections.length > 1;
  return [
    ...when(hasSiblings, prose('heading', scope)),
    prose('verdict', section.verdict),
    ...section.notes.map((note) => prose('note', note)),
    ...when(!hasSiblings, prose('paragraph', `${scope}.`)),
    ...when(Boolean(section.ratings?.length), ratingsTable(section), headToHeadTable(section)),
    ...when(cannotLose(section.rules), missesTable(section), livesTable(section)),
    winRatesTable(section),
    ...when(section.rules.mode === 'solo' && !cannotLose(section.rules), missesTable(section)),
    guessingTable(section),
    playersTable(section),
    histogramTable(section, guessesSentence(section, summary.runs.length > 1)),
    byLengthTable(section),
    lettersTable(section),
    chosenWordsTable(section),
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

export const summaryView: View<Summary> = { blocks: summaryBlocks, rows: summaryRows };
