// Sorts words into easy, medium and hard, by how the engine's guessers fare on them.
import { findGuesser, type Lexicon, Table } from '@hangman-lab/engine';

const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Gives the misses that the strategy makes on a word, alone and with no limit on lives. */
function missCounter(strategy: string, known: Lexicon): (word: string) => number {
  const guesser = findGuesser(strategy).create(known);
  const table = new Table({ rules: { solo: true }, seed: 0, dictionary: known, known });
  return (word) => {
    table.play({ player2: guesser, player3: guesser, first: 2 }, 0, 0, word);
    return table.game.board.misses;
  };
}

/**
 * A third of the words, and at least one. They are ranked by the misses of `candidate`, which has
 * none on many words, and then by those of `frequency`, to which rare letters are hard.
 */
export function wordsOfLevel(level: Level, words: readonly string[], known: Lexicon): string[] {
  const [expert, novice] = ['candidate', 'frequency'].map((name) =>
    words.map(missCounter(name, known)),
  );
  const ranked = [...words.keys()].sort((a, b) => expert[a] - expert[b] || novice[a] - novice[b]);
  const third = words.length / LEVELS.length;
  const start = Math.floor(LEVELS.indexOf(level) * third);
  const end = Math.max(start + 1, Math.floor((LEVELS.indexOf(level) + 1) * third));
  return ranked.slice(start, end).map((index) => words[index]);
}
