// How hard each word was, and each length of word.
import { traitsOf } from '@hangman-lab/results/traits';
import type { TalliedGames } from '../input/read.ts';
import type { RecordedRules, SectionTally } from '../tally/section.ts';
import { WORD_COUNTS, type WordTally } from '../tally/words.ts';
import { alphabetically, firstOf } from './ranking.ts';

/** Forfeited games say nothing of a word, and are left out of all these figures. */
export interface Difficulty {
  /** In letters. */
  readonly length: number;
  readonly games: number;
  readonly meanMisses: number;
  readonly meanGuesses: number;
  /** The share of the games that a guesser won, or that the chosen strategy won. */
  readonly solvedRate: number;
}

export interface WordDifficulty extends Difficulty {
  readonly word: string;
  /** How many letters were still hidden when a game ended. */
  readonly meanHidden: number;
  /** How many other ranked words were exactly as hard. */
  readonly tiedWith: number;
}

export interface LengthDifficulty extends Difficulty {
  /** How many different words. */
  readonly words: number;
}

export interface WordRankings {
  readonly rules: RecordedRules;
  /** The guesser for whom the words are ranked, or `null` for all of them together. */
  readonly strategy: string | null;
  readonly games: number;
  /** How many more games were forfeited. */
  readonly forfeits: number;
  readonly words: number;
  /** How many words were played often enough to be ranked. */
  readonly ranked: number;
  /** Whether some game could have gone another way, as far as the games show. */
  readonly hasLuck: boolean;
  readonly hardest: readonly WordDifficulty[];
  readonly easiest: readonly WordDifficulty[];
  /** For each list, how many words that are not in it tie with its last. */
  readonly ties: Readonly<Record<'hardest' | 'easiest', number>>;
  readonly byLength: readonly LengthDifficulty[];
}

export interface Words {
  readonly sections: readonly WordRankings[];
  readonly games: number;
  readonly skipped: number;
  readonly warnings: readonly string[];
}

export interface RankingOptions {
  /** How many words to list at each end. */
  readonly top: number;
  /** Only words with at least this many games are ranked. */
  readonly minGames: number;
  /** The guesser for whom the words were tallied. */
  readonly strategy?: string;
}

function playedOut({ games, forfeits }: WordTally): number {
  return games - forfeits;
}

function difficulty(tally: WordTally): Difficulty {
  const { length, misses, guesses, unsolved } = tally;
  const games = playedOut(tally);
  return {
    length,
    games,
    meanMisses: misses / games,
    meanGuesses: guesses / games,
    solvedRate: (games - unsolved) / games,
  };
}

export function difficultyByLength({ words }: SectionTally): LengthDifficulty[] {
  const totals = new Map<number, { words: number; total: WordTally }>();
  for (const word of words.values()) {
    if (playedOut(word) === 0) continue;
    const entry = totals.get(word.length);
    if (entry === undefined) totals.set(word.length, { words: 1, total: { ...word } });
    else {
      entry.words++;
      for (const key of WORD_COUNTS) entry.total[key] += word[key];
    }
  }
  return [...totals.values()]
    .sort((a, b) => a.total.length - b.total.length)
    .map(({ words, total }) => ({ words, ...difficulty(total) }));
}

/** Positive where `a` is the harder: lost more often, or else missed more, or else left more hidden. */
function hardness(a: WordTally, b: WordTally): number {
  const [ofA, ofB] = [playedOut(a), playedOut(b)];
  return (
    a.unsolved * ofB - b.unsolved * ofA ||
    a.misses * ofB - b.misses * ofA ||
    a.blanks * ofB - b.blanks * ofA
  );
}

/** For each of the words, which are in order, how many of `all` are exactly as hard as it. */
function equalsOf(listed: readonly WordTally[], all: readonly WordTally[]): number[] {
  const keyOf = (word: WordTally): string =>
    [word.unsolved, word.misses, word.blanks].map((count) => count / playedOut(word)).join();
  const [first, last] = [listed[0], listed[listed.length - 1]];
  const counts = new Map<string, number>();
  for (const word of all) {
    if (hardness(word, first) * hardness(word, last) > 0) continue;
    counts.set(keyOf(word), (counts.get(keyOf(word)) ?? 0) + 1);
  }
  return listed.map((word) => counts.get(keyOf(word)) ?? 1);
}

/** A user's bot is taken to have no luck once it has played words again, and always the same way. */
function hasLuck({ matchups, rules }: SectionTally): boolean {
  return matchups.some(({ seats, games, forfeits, distinctGames, distinctWords, index }) => {
    const [{ wentFirst }] = seats;
    const playedBothWays = rules.mode === 'duel' && wentFirst > 0 && wentFirst < games;
    // Where a deal is played once, who goes first is the luck of the draw.
    if (playedBothWays && games < 2 * index.size - 2) return true;
    if (seats.every(({ strategy }) => traitsOf(strategy)?.isRandom === false)) return false;
    const ways = distinctWords.size * (playedBothWays ? 2 : 1);
    return distinctWords.isFull || distinctGames.size > ways || games - forfeits < 2 * ways;
  });
}

export function rankWords(tally: SectionTally, options: RankingOptions): WordRankings {
  const { top, minGames, strategy = null } = options;
  const played = [...tally.words.values()].filter((word) => playedOut(word) > 0);
  const eligible = played.filter((word) => playedOut(word) >= minGames);
  const [[hardest, asHard], [easiest, asEasy]] = [-1, 1].map((sign): [WordDifficulty[], number] => {
    const listed = firstOf(
      eligible,
      top,
      (a, b) =>
        sign * hardness(a, b) || playedOut(b) - playedOut(a) || alphabetically(a.word, b.word),
    );
    const equals = equalsOf(listed, eligible);
    const likeLast = listed.filter((word) => hardness(word, listed[listed.length - 1]) === 0);
    const rows = listed.map((word, rank) => ({
      word: word.word,
      ...difficulty(word),
      meanHidden: word.blanks / playedOut(word),
      tiedWith: equals[rank] - 1,
    }));
    return [rows, (equals.at(-1) ?? 0) - likeLast.length];
  });
  const byLength = difficultyByLength(tally);
  return {
    rules: tally.rules,
    strategy,
    games: byLength.reduce((total, { games }) => total + games, 0),
    forfeits: tally.matchups.reduce((total, { forfeits }) => total + forfeits, 0),
    words: played.length,
    ranked: eligible.length,
    hasLuck: hasLuck(tally),
    hardest,
    easiest,
    ties: { hardest: asHard, easiest: asEasy },
    byLength,
  };
}

/** The result of the `words` command. */
export function wordsOf(
  { tally, skipped, warnings }: TalliedGames,
  options: RankingOptions,
): Words {
  const sections = tally.sections.map((section) => rankWords(section, options));
  const games = tally.runs.reduce((total, run) => total + run.games, 0);
  return { sections, games, skipped, warnings };
}
