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
import { abortCheck } from '../abort.ts';
import { Annotators } from './annotators.ts';
import type { AnnotatedMove, Review } from './findings.ts';
import { REVIEW_OPTIONS, type ReviewOptions } from './options.ts';
import { Reviewer } from './reviewer.ts';

/** Explains why the games give nothing to review, or more than one strategy. */
function checkChoice(guessers: readonly string[], { strategy, game }: ReviewOptions): void {
  const where = game === undefined ? 'these results' : `game ${grouped(game)}`;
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
  const warnings: string[] = [];
  const guessers = new Set<string>();
  const stopIfAborted = abortCheck(options.signal);
  let reviewer: Reviewer | undefined;
  let turns: AnnotatedMove[] | null = null;

  const { skipInvalid, signal } = options;
  const onNotice = (warning: string): void => void warnings.push(warning);
  for await (const record of checkedGames(results, { skipInvalid, signal, onNotice })) {
    onGame?.(record.game);
    await stopIfAborted();
    if (options.game !== undefined && record.game !== options.game) continue;
    guessers.add(record.player2).add(record.player3 ?? record.player2);
    reviewer ??= new Reviewer(options.strategy ?? record.player2, options.top);
    // With no one strategy to review, the rest is read only for the names that the error lists.
    if (options.strategy === undefined && guessers.size > 1) continue;
    if (record.player2 !== reviewer.strategy && record.player3 !== reviewer.strategy) continue;
    if (turns !== null) {
      warnings.push(`Several runs have a game ${grouped(record.game)}. The first is reviewed.`);
      break;
    }
    const moves = reviewer.add(record, await annotators.forGame(record));
    if (options.game !== undefined) turns = moves;
  }
  if (reviewer === undefined) {
    const what = options.game === undefined ? 'game' : `game ${grouped(options.game)}`;
    throw new UserError(`There is no ${what} in these results.`);
  }
  checkChoice([...guessers], options);
  return { ...reviewer.findings(), turns, warnings };
}
