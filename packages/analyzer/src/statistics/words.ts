// How hard each word was, and each length of word.
import { entryOf } from '../tally/counts.ts';
import type { Rules, SectionTally, WordTally } from '../tally/section.ts';
import { alphabetically, firstOf } from './ranking.ts';

export interface Difficulty {
  /** In letters. */
  readonly length: number;
  readonly games: number;
  readonly meanMisses: number;
  readonly meanGuesses: number;
  /** The share of the games that a guesser won. */
  readonly solvedRate: number;
}

export interface WordDifficulty extends Difficulty {
  readonly word: string;
}

export interface LengthDifficulty extends Difficulty {
  /** How many different words. */
  readonly words: number;
}

export interface WordRankings {
  readonly rules: Rules;
  readonly games: number;
  readonly words: number;
  /** How many words were played often enough to be ranked. */
  readonly ranked: number;
  readonly hardest: readonly WordDifficulty[];
  readonly easiest: readonly WordDifficulty[];
  readonly byLength: readonly LengthDifficulty[];
}

export interface RankingOptions {
  readonly top: number;
  readonly minGames: number;
}

type Entry = readonly [word: string, tally: WordTally];

function difficulty({ length, games, misses, guesses, unsolved }: WordTally): Difficulty {
  return {
    length,
    games,
    meanMisses: misses / games,
    meanGuesses: guesses / games,
    solvedRate: (games - unsolved) / games,
  };
}

export function difficultyByLength({ words }: SectionTally): LengthDifficulty[] {
  const totals = new Map<number, WordTally & { words: number }>();
  const nothing = { words: 0, games: 0, guesses: 0, misses: 0, unsolved: 0 };
  for (const { length, games, guesses, misses, unsolved } of words.values()) {
    const total = entryOf(totals, length, () => ({ length, ...nothing }));
    total.words++;
    total.games += games;
    total.guesses += guesses;
    total.misses += misses;
    total.unsolved += unsolved;
  }
  return [...totals.values()]
    .sort((a, b) => a.length - b.length)
    .map((total) => ({ words: total.words, ...difficulty(total) }));
}

/** Positive where `a` is the harder: lost more often, or else missed more. */
function hardness(a: WordTally, b: WordTally): number {
  return a.unsolved * b.games - b.unsolved * a.games || a.misses * b.games - b.misses * a.games;
}

export function rankWords(tally: SectionTally, { top, minGames }: RankingOptions): WordRankings {
  function* eligible(): Generator<Entry> {
    for (const entry of tally.words) if (entry[1].games >= minGames) yield entry;
  }
  const first = (sign: 1 | -1): WordDifficulty[] =>
    firstOf(
      eligible(),
      top,
      ([wordA, a], [wordB, b]) =>
        sign * hardness(a, b) || b.games - a.games || alphabetically(wordA, wordB),
    ).map(([word, counts]) => ({ word, ...difficulty(counts) }));
  let ranked = 0;
  for (const _ of eligible()) ranked++;
  const byLength = difficultyByLength(tally);
  return {
    rules: tally.rules,
    games: byLength.reduce((total, { games }) => total + games, 0),
    words: tally.words.size,
    ranked,
    hardest: first(-1),
    easiest: first(1),
    byLength,
  };
}
