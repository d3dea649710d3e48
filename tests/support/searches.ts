// Brute force for small lists, with none of the searches' short cuts, and checks against it.
import { duelExpert, findGuesser, type Move, type Rules, rulesFrom } from '@hangman-lab/engine';
import fc from 'fast-check';
import { expect } from 'vitest';
import { familiesOf, lexiconOf, playAll, smallLists, turnAfter } from './engine.ts';

export const RHYMES = Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => `${letter}ill`);

/** Words of three letters from an alphabet of 120, so that every guess is likely to miss. */
export function manyLetters(count: number): string[] {
  const letter = fc.integer({ min: 0, max: 119 }).map((at) => String.fromCodePoint(0x4e00 + at));
  const word = fc.noBias(fc.string({ unit: letter, minLength: 3, maxLength: 3 }));
  return [...new Set(fc.sample(word, { seed: 1, numRuns: count }))];
}

/** A word that is in no list. */
const HOPELESS = '??';

interface Position {
  words: string[];
  guessed: string[];
  lives: number;
}

/** A word's weight is fixed by its spelling, so that fast-check can shrink a list. */
export const weightBy = (salt: number) => (word: string) =>
  salt === 0 ? 1 : 1 + ([...word].reduce((sum, at) => sum * salt + at.charCodeAt(0), 0) % 7);

/** Where a letter or a word leads: to a win, or to a position after a hit or a miss. */
function outcomesOf(move: string, { words, guessed, lives }: Position, rules: Rules) {
  if (move.length > 1) {
    const rest = words.filter((word) => word !== move);
    const after = { words: rest, guessed, lives: lives - rules.wrongWordCost };
    return {
      won: words.filter((word) => word === move),
      open: rest.length > 0 ? [{ ...after, isHit: false }] : [],
    };
  }
  const tried = [...guessed, move].sort();
  const families = [...familiesOf(words, tried)];
  return {
    won: families.filter(([pattern]) => !pattern.includes('_')).map(([word]) => word),
    open: families
      .filter(([pattern]) => pattern.includes('_'))
      .map(([pattern, family]) => {
        const isHit = pattern.includes(move);
        return { words: family, guessed: tried, lives: isHit ? lives : lives - 1, isHit };
      }),
  };
}

/** Every legal move, with one word for all those that are no candidate. */
function movesIn(position: Position, alphabet: readonly string[], rules: Rules) {
  const letters = alphabet.filter((letter) => !position.guessed.includes(letter));
  if (!rules.wholeWord) return letters;
  return [...letters, ...position.words, ...(position.lives < Infinity ? [HOPELESS] : [])];
}

/** The weight that the mover wins, and the other. Alone, the mover is always the same. */
export function minimax(alphabet: readonly string[], rules: Rules, weightOf = weightBy(0)) {
  const solved = new Map<string, { mine: number; theirs: number }>();

  function after(move: string, position: Position) {
    const { won, open } = outcomesOf(move, position, rules);
    const wins = { mine: won.reduce((sum, word) => sum + weightOf(word), 0), theirs: 0 };
    for (const next of open.filter(({ lives }) => lives > 0)) {
      const { mine, theirs } = best(next);
      const goesAgain = rules.solo || (rules.hitAgain && next.isHit);
      wins.mine += goesAgain ? mine : theirs;
      wins.theirs += goesAgain ? theirs : mine;
    }
    return wins;
  }

  function best(position: Position): { mine: number; theirs: number } {
    const key = `${position.words}/${position.guessed}/${position.lives}`;
    const wins =
      solved.get(key) ??
      movesIn(position, alphabet, rules)
        .map((move) => after(move, position))
        .sort((a, b) => b.mine - a.mine || a.theirs - b.theirs)[0];
    solved.set(key, wins);
    return wins;
  }

  return { after, best };
}

/** The fewest guesses that win every word, summed by weight. */
export function fewestMoves(
  words: string[],
  alphabet: readonly string[],
  rules: Rules,
  weightOf: (word: string) => number,
): number {
  const solved = new Map<string, number>();
  function fewest(position: Position): number {
    const key = `${position.words}/${position.guessed}`;
    const after = (move: string) =>
      outcomesOf(move, position, rules).open.reduce((sum, next) => sum + fewest(next), 0);
    const guesses =
      solved.get(key) ??
      position.words.reduce((sum, word) => sum + weightOf(word), 0) +
        Math.min(...movesIn(position, alphabet, rules).map(after));
    solved.set(key, guesses);
    return guesses;
  }
  return fewest({ words, guessed: [], lives: Infinity });
}

interface Case {
  words: string[];
  salt: number;
  rules: Partial<Rules>;
}

export const duelCases = (maxWords: number): fc.Arbitrary<Case> =>
  fc.record({
    words: smallLists(maxWords),
    salt: fc.constantFrom(0, 0, 3, 5),
    rules: fc.record({
      lives: fc.constantFrom(1, 2, 3, 5, 9, Infinity, Infinity),
      hitAgain: fc.boolean(),
      wholeWord: fc.boolean(),
      wrongWordCost: fc.constantFrom(1, 1, 2, 3),
    }),
  });

/** Each turn of a random guesser's games, with its position and every legal move in both forms. */
export function* turnsOf({ words, salt, rules: given }: Case) {
  const rules = rulesFrom(given);
  const lexicon = lexiconOf(words, salt === 0 ? undefined : weightBy(salt));
  const { alphabet } = lexicon;
  const textOf = (move: Move) => (typeof move === 'string' ? move : alphabet.letters[move]);
  for (const { word, letters } of playAll({ ...rules, words, players: ['random'] }).games) {
    for (const length of letters.keys()) {
      const guessed = letters.slice(0, length).sort();
      const turn = turnAfter(lexicon, word, guessed, rules);
      const position = { words: turn.candidates().words(), guessed, lives: turn.board.livesLeft };
      const moves = movesIn(position, alphabet.letters, rules).map((text) =>
        text.length > 1 ? text : alphabet.indexOf(text),
      );
      const total = position.words.reduce((sum, each) => sum + weightBy(salt)(each), 0);
      yield { lexicon, turn, position, moves, total, textOf };
    }
  }
}

export function checkDuels(setting: Case): void {
  const { letters } = lexiconOf(setting.words).alphabet;
  const { after, best } = minimax(letters, rulesFrom(setting.rules), weightBy(setting.salt));
  for (const { lexicon, turn, position, moves, total, textOf } of turnsOf(setting)) {
    const move = findGuesser('tactician').create(lexicon).guess(turn);
    expect(after(textOf(move), position)).toEqual(best(position));
    const played = moves[(position.guessed.length + total) % moves.length];
    expect(duelExpert().rate(turn, played)).toEqual({
      chance: after(textOf(played), position).mine / total,
      best: move,
      bestChance: best(position).mine / total,
    });
  }
}
