// The library's `feedback`: from a class's results to a mark sheet, and a page for each hand-in.
import { type Results, sourcesIn } from '@hangman-lab/analyzer/input/source';
import { checkOptions, checkValues, printable, UserError } from '@hangman-lab/messages';
import { type BotLog, parseBotLog } from '@hangman-lab/results/bot-log';
import { traitsOf } from '@hangman-lab/results/traits';
import {
  RUN_WORD_OPTIONS,
  type RunWordOptions,
  SCRIPT_OPTIONS,
} from '@hangman-lab/simulator/shared-options';
import type { ReadWordList } from '@hangman-lab/word-lists';
import { Assessor } from './assessor.ts';
import { readClassGames } from './class-games.ts';
import { discretionFor } from './discretion.ts';
import { handInsOf } from './hand-ins.ts';
import { MARKS, marksOf, stampOf } from './marks.ts';
import { FEEDBACK_OPTIONS, type FeedbackOptions } from './options.ts';
import { pageOf } from './page.ts';

export interface FeedbackFile {
  /** With no folder in it. */
  readonly name: string;
  readonly content: string;
}

export interface WordReader {
  readonly readWordList: ReadWordList;
  /** Whether it takes a string for a path, and so can read the lists that a log names. */
  readonly readsPaths: boolean;
}

const NO_LOG =
  'Some of these results have no bot log, which the simulator leaves beside them as NAME.bots.json. So bots that could not start have no row, and the pages cannot show errors.';

/** Those that are given, and else those that the run had. */
function wordOptionsOf(
  given: FeedbackOptions,
  log: BotLog | undefined,
  { readsPaths }: WordReader,
): RunWordOptions {
  const logged = { ...log?.words, ...(!readsPaths && { dictionary: undefined, known: undefined }) };
  const entries = Object.keys(RUN_WORD_OPTIONS).map((key) => [
    key,
    Reflect.get(given, key) ?? Reflect.get(logged, key),
  ]);
  const options = Object.fromEntries(entries);
  checkValues(options, RUN_WORD_OPTIONS);
  return options;
}

/** A script may hand over anything, so they are checked as a file is. */
function givenLogs({ bots = [] }: FeedbackOptions): BotLog[] {
  return [bots].flat().map((log) => parseBotLog(JSON.stringify(log), 'The option "bots"'));
}

/** The mark sheet comes first. */
export async function feedbackOn(
  results: Results,
  options: FeedbackOptions,
  reader: WordReader,
): Promise<FeedbackFile[]> {
  checkOptions(options, { ...FEEDBACK_OPTIONS, ...SCRIPT_OPTIONS, ...RUN_WORD_OPTIONS });
  const { skipInvalid, signal, onNotice, onProgress, top = FEEDBACK_OPTIONS.top.default } = options;
  signal?.throwIfAborted();
  const context = { skipInvalid, signal, onNotice };
  const games = await readClassGames(sourcesIn(results), givenLogs(options), context);
  const handIns = handInsOf(games);
  if (handIns.length === 0) {
    throw new UserError(
      'Only built-in strategies played these games, so there is nobody to give feedback to. Give the results of a tournament of your own bots.',
    );
  }
  const isLogMissing = handIns.some(({ log }) => log === undefined);
  for (const note of [...(isLogMissing ? [NO_LOG] : []), ...games.ranking.notes])
    onNotice?.(printable(note));

  const names = handIns.map(({ name }) => name);
  const words = wordOptionsOf(options, games.logs[0], reader);
  // Any other name is kept off the pages, as it may be a student's that was changed in the file.
  const builtIn = games.ranking.rows.filter(({ name }) => traitsOf(name) && !names.includes(name));
  const assessor = new Assessor(builtIn, { ...words, top, signal, onNotice }, reader.readWordList);
  const marks = marksOf(handIns);
  const setting = { rules: games.ranking.rules, isFair: games.isFair, stamp: stampOf(marks) };
  const files = [{ name: MARKS, content: marks }];
  for (const [done, handIn] of handIns.entries()) {
    onProgress?.(done, handIns.length);
    const kept = games.byGuesser.get(handIn.name);
    const assessment = kept && (await assessor.assess(handIn.name, kept));
    const discreet = discretionFor(handIn.name, names);
    files.push({ name: handIn.page, content: pageOf(handIn, assessment, setting, discreet) });
  }
  onProgress?.(handIns.length, handIns.length);
  return files;
}
