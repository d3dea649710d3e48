// The library's `review`: replays one strategy's games beside an expert, and finds what cost most.
import { checkedGames } from '@hangman-lab/analyzer/input/games';
import type { Results } from '@hangman-lab/analyzer/input/source';
import {
  checkOptions,
  grouped,
  listed,
  quoted,
  suggestion,
  UserError,
} from '@hangman-lab/messages';
import { RUN_WORD_OPTIONS, SCRIPT_OPTIONS } from '@hangman-lab/simulator/shared-options';
import type { ReadWordList } from '@hangman-lab/word-lists';
import { Annotators } from './annotators.ts';
import type { AnnotatedMove, Review } from './findings.ts';
import { Mistakes } from './mistakes.ts';
import { Notes } from './notes.ts';
import { REVIEW_OPTIONS, type ReviewOptions } from './options.ts';

const PAUSE_EVERY_MS = 50;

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

/** `onGame` hears the number of each game as it is taken up. */
export async function reviewResults(
  results: Results,
  options: ReviewOptions,
  readWordList: ReadWordList,
  onGame?: (game: number) => void,
): Promise<Review> {
  checkOptions(options, { ...REVIEW_OPTIONS, ...SCRIPT_OPTIONS, ...RUN_WORD_OPTIONS });
  const annotators = new Annotators(options, readWordList);
  const mistakes = new Mistakes(options.top ?? REVIEW_OPTIONS.top.default);
  const notes = new Notes();
  const warnings: string[] = [];
  const guessers = new Set<string>();
  const counts = { games: 0, moves: 0, rated: 0 };
  const stopIfAborted = abortCheck(options.signal);
  let strategy = options.strategy;
  let turns: AnnotatedMove[] | null = null;

  const { skipInvalid, signal } = options;
  const onNotice = (warning: string): void => void warnings.push(warning);
  for await (const record of checkedGames(results, { skipInvalid, signal, onNotice })) {
    onGame?.(record.game);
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
