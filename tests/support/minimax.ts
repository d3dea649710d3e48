// Plain second opinions on the best mixes. They share no code with the solver.
import {
  Alphabet,
  findGuesser,
  Game,
  type Guesser,
  Lexicon,
  rulesFrom,
  turnIn,
} from '@hangman-lab/engine';
import { playBy } from '@hangman-lab/engine/mixed-play';
import type { Mixes } from '@hangman-lab/engine/mixes';

export const RHYMES = 'bad bat bud but cap cat cut had hat hut mad map mat mud'.split(' ');

const answerOf = (word: string, letter: string) =>
  Array.from(word, (each) => (each === letter ? 1 : 0)).join('');

/** The least share of a mix that any guesser loses, by trying every letter in every position. */
export function leastLoss(mix: readonly { word: string; share: number }[], lives: number) {
  const known = new Map<string, number>();
  function lossOf(entries: typeof mix, left: number): number {
    if (left === 0) return entries.reduce((sum, { share }) => sum + share, 0);
    if (entries.length === 1) return 0;
    const key = `${left} ${entries.map(({ word }) => word)}`;
    let least = known.get(key) ?? Number.POSITIVE_INFINITY;
    if (known.has(key)) return least;
    for (const letter of new Set(entries.flatMap(({ word }) => word.match(/\p{L}/gu) ?? []))) {
      const answers = new Set(entries.map(({ word }) => answerOf(word, letter)));
      if (answers.size === 1) continue;
      let loss = 0;
      for (const answer of answers) {
        const family = entries.filter(({ word }) => answerOf(word, letter) === answer);
        loss += lossOf(family, answer.includes('1') ? left : left - 1);
      }
      least = Math.min(least, loss);
    }
    known.set(key, least);
    return least;
  }
  return lossOf(mix, lives);
}

/** How often `unexploitable` loses each word, by playing on the engine every way that its lots can fall. */
export function lossesOf(words: string[], lives: number, mixes: Mixes, weights?: number[]) {
  const known = Object.assign(new Lexicon(words, Alphabet.of(words), weights), {
    mixes: playBy(mixes),
  });
  const guesser: Guesser = findGuesser('unexploitable').create(known);
  const game = new Game(known.alphabet, rulesFrom({ solo: true, lives }));
  let lot = 0;
  const turn = turnIn(game, known, () => lot);
  const moveAt = (value: number) => {
    lot = value;
    return guesser.guess(turn);
  };

  /** Each move with its chance. A move takes one stretch of the lots, whose end is found by halving. */
  function moves() {
    const found: [move: number | string, chance: number][] = [];
    for (let from = 0, last = moveAt(1 - 2 ** -53); from < 1; ) {
      const move = moveAt(from);
      let [inside, to] = [move === last ? 1 : from, 1];
      while (to - inside > 2 ** -48) {
        if (moveAt((inside + to) / 2) === move) inside = (inside + to) / 2;
        else to = (inside + to) / 2;
      }
      found.push([move, to - from]);
      from = to;
    }
    return found;
  }

  function lossAfter(word: string, played: (number | string)[]): number {
    game.start(word, 2);
    for (const move of played) game.play(move);
    if (game.winner !== undefined) return game.winner === 1 ? 1 : 0;
    return moves().reduce(
      (sum, [move, chance]) => sum + chance * lossAfter(word, [...played, move]),
      0,
    );
  }
  return words.map((word) => lossAfter(word, []));
}
