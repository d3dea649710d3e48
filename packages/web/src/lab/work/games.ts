// Finds single games in results files, and has the referee and the reviewer go over them.
import type { Fitting } from '@hangman-lab/advice/review/annotator';
import { Annotators } from '@hangman-lab/advice/review/annotators';
import type { AnnotatedMove, Review } from '@hangman-lab/advice/review/findings';
import { reviewResults } from '@hangman-lab/advice/review/review';
import { checkedRows } from '@hangman-lab/analyzer/input/games';
import { movesOf, type RecordedMove } from '@hangman-lab/analyzer/referee/moves';
import type { GameRecord } from '@hangman-lab/results/columns';
import { recordOf } from '@hangman-lab/results/game-row';
import type { RunWordOptions } from '@hangman-lab/simulator/shared-options';
import { readWordList } from '@hangman-lab/word-lists';
import type { Reading, ResultsFile } from './analysis.ts';
import { type Filter, passes } from './filter.ts';
import { MOST_REVIEWED } from './limits.ts';
import { wordOptions } from './words.ts';

export interface Search {
  readonly files: readonly ResultsFile[];
  readonly reading: Reading;
  readonly filter: Filter;
}

export interface FoundGame extends GameRecord {
  readonly moves: readonly RecordedMove[];
}

const WORDS_LISTED = 60;

async function firstRows<Item>(
  { files, reading, filter }: Search,
  most: number,
  keep: (row: Parameters<typeof movesOf>[0]) => Item,
): Promise<Item[]> {
  const items: Item[] = [];
  for await (const row of checkedRows(files, reading)) {
    if (passes(row, filter) && items.push(keep(row)) === most) break;
  }
  return items;
}

export function findGames(search: Search & { readonly most: number }): Promise<FoundGame[]> {
  return firstRows(search, search.most, (row) => ({ ...recordOf(row), moves: movesOf(row) }));
}

/** Tells the words that fit at each step, and then gives each move's rating, which can take longer. */
export async function explainGame(
  { game, words }: { game: GameRecord; words: RunWordOptions },
  tell: (fitting: Fitting[]) => void,
): Promise<AnnotatedMove[]> {
  const annotator = await new Annotators(wordOptions(words), readWordList).forGame(game);
  tell(annotator.fitting(game, WORDS_LISTED));
  const [first, second = first] = [game.player2, game.player3 ?? []]
    .flat()
    .map((strategy) => annotator.annotate(game, strategy).map(({ move }) => move));
  return first.map((move, turn) => (move.strategy === game.player2 ? move : second[turn]));
}

/** Tells the share of the games that is done. */
export async function reviewGames(
  search: Search & { readonly words: RunWordOptions },
  tell: (share: number) => void,
): Promise<Review> {
  const games = await firstRows(search, MOST_REVIEWED, recordOf);
  const options = { ...wordOptions(search.words), strategy: search.filter.strategy };
  const step = Math.ceil(games.length / 100);
  let done = 0;
  const review = await reviewResults(games, options, readWordList, () => {
    if (done++ % step === 0) tell(done / games.length);
  });
  // They would only say that the games which were not picked are missing.
  return { ...review, warnings: [] };
}
