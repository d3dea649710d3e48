// The library's `review`: replays one strategy's games beside an expert, and finds what cost most.

import {
  checkOptionNames,
  checkType,
  checkValues,
  checkWholeNumber,
  grouped,
  listed,
  quoted,
  suggestion,
  UserError,
} from '@hangman-lab/messages';
import { MAX_GAMES } from '@hangman-lab/results/columns';
import { areGames, checkedGames, type GivenGames } from '@hangman-lab/simulator/script-input';
import {
  RUN_WORD_OPTIONS,
  type RunWordOptions,
  SCRIPT_OPTIONS,
  type ScriptOptions,
} from '@hangman-lab/simulator/shared-options';
import { Annotators } from './annotators.ts';
import type { AnnotatedMove, Review } from './findings.ts';
import { Mistakes } from './mistakes.ts';
import { Notes } from './notes.ts';

export type { AnnotatedMove, RatedMove, Review } from './findings.ts';

export interface ReviewOptions extends RunWordOptions, ScriptOptions {
  /** Whose moves to rate. It is needed only if the games have several guessers. */
  readonly strategy?: string;
  /** Review just this game, and give every move of it in `turns`. */
  readonly game?: number;
  /** How many mistakes to list (10). */
  readonly top?: number;
  /** The `width` of `survivor` as the expert in solo games. `'all'` is exact, and slow. */
  readonly width?: number | 'all';
}

const TOP = 10;
const PAUSE_EVERY_MS = 50;
const SHARED_OPTIONS = { ...SCRIPT_OPTIONS, ...RUN_WORD_OPTIONS };
const OPTION_NAMES = ['strategy', 'game', 'top', 'width', ...Object.keys(SHARED_OPTIONS)];

function checkOptions(options: ReviewOptions): void {
  checkOptionNames(options, OPTION_NAMES);
  checkValues(options, SHARED_OPTIONS);
  checkType('strategy', options.strategy, 'string');
  checkWholeNumber('game', options.game, 1, MAX_GAMES);
  checkWholeNumber('top', options.top, 0, MAX_GAMES);
  if (options.width !== 'all') checkWholeNumber('width', options.width, 1, MAX_GAMES);
}

async function gamesIn(
  source: string | GivenGames,
  warn: (warning: string) => void,
): Promise<GivenGames> {
  if (typeof source === 'string') {
    const { readRecords } = await import('@hangman-lab/results/node');
    return readRecords(source, { warn });
  }
  if (areGames(source)) return checkedGames(source);
  throw new UserError('Give review the path of a results file, or the games of a run.');
}

/** Games in memory come with no wait, so without a pause no timer could ever abort the signal. */
function abortCheck(signal: AbortSignal | undefined): () => Promise<void> {
  let pausedAt = Date.now();
  return async () => {
    if (signal !== undefined && Date.now() - pausedAt >= PAUSE_EVERY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      pausedAt = Date.now();
    }
    signal?.throwIfAborted();
  };
}

/** Explains why the games give nothing to review, or more than one strategy. */
function checkChoice(guessers: readonly string[], { strategy, game }: ReviewOptions): void {
  const where = game === undefined ? 'these results' : `game ${grouped(game)}`;
  if (guessers.length === 0) {
    const what = game === undefined ? 'no game' : `no ${where}`;
    throw new UserError(`There is ${what} in these results.`);
  }
  if (strategy === undefined && guessers.length > 1) {
    const names = listed(
      guessers.map((name) => quoted(name)),
      'or',
    );
    throw new UserError(`Whose moves should be reviewed? Give --strategy with ${names}.`);
  }
  if (strategy !== undefined && !guessers.includes(strategy)) {
    throw new UserError(
      `No guesser in ${where} is called ${quoted(strategy)}. ${suggestion(strategy, guessers)}`,
    );
  }
}

/** Rates each move of a strategy in a results file, or in the games of a run. */
export async function review(
  source: string | GivenGames,
  options: ReviewOptions = {},
): Promise<Review> {
  checkOptions(options);
  const width = options.width === 'all' ? Number.POSITIVE_INFINITY : options.width;
  const annotators = new Annotators(options, width, options.onNotice ?? (() => {}));
  const mistakes = new Mistakes(options.top ?? TOP);
  const notes = new Notes();
  const warnings: string[] = [];
  const guessers = new Set<string>();
  const counts = { games: 0, moves: 0, rated: 0 };
  const stopIfAborted = abortCheck(options.signal);
  let strategy = options.strategy;
  let turns: AnnotatedMove[] | null = null;

  for await (const record of await gamesIn(source, (warning) => warnings.push(warning))) {
    await stopIfAborted();
    if (options.game !== undefined && record.game !== options.game) continue;
    guessers.add(record.player2).add(record.player3 ?? record.player2);
    strategy ??= record.player2;
    // With no one strategy to review, the rest is read only for the names that the error lists.
    if (options.strategy === undefined && guessers.size > 1) continue;
    if (record.player2 !== strategy && record.player3 !== strategy) continue;
    if (turns !== null) {
      warnings.push(`Several runs have a game ${grouped(record.game)}. The first is reviewed.`);
      break;
    }
    const annotator = await annotators.forGame(record);
    const annotations = annotator.annotate(record, strategy);
    counts.games++;
    for (const { move, couldNotHit } of annotations) {
      if (move.strategy !== strategy) continue;
      counts.moves++;
      notes.add(move, annotator, record.chooser);
      if (move.measure === null) continue;
      counts.rated++;
      mistakes.add(move, couldNotHit);
    }
    if (options.game !== undefined) turns = annotations.map(({ move }) => move);
  }
  checkChoice([...guessers], options);
  return {
    strategy: strategy ?? '',
    ...counts,
    totals: mistakes.totals(),
    mistakes: mistakes.costliest(),
    turns,
    notes: notes.sentences(),
    warnings,
  };
}
