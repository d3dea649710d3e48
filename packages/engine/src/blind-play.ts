// A short cut for games between guessers that never look at the answers, as `frequency` and `random`.
// Move by move, most of such a game's time goes on storing its state. Here that stays in registers.
import type { Letter } from './alphabet.ts';
import { lowestBit } from './bits.ts';
import { advance, type Dice, rollBelow } from './randomness.ts';
import type { AcceptedRules } from './rules.ts';

/** Turns must simply alternate. Blind guessers name no words, so any rules for words will do. */
export const BLIND_RULES: AcceptedRules = {
  solo: 'any',
  lives: 'any',
  hitAgain: false,
  wholeWord: 'any',
  wrongWordCost: 'any',
};

/** A set of letters must fit in one integer. */
const MASK_BITS = 32;

/** All that there is to know of a guesser which never looks at the answers. */
export interface BlindRule {
  readonly isRandom: boolean;
  readonly letterByRank: Uint8Array;
  readonly rankByLetter: Uint8Array;
}

/** For going through the letters in this order, or at random. Undefined if they are too many. */
export function blindRule(order: readonly Letter[], isRandom = false): BlindRule | undefined {
  if (order.length > MASK_BITS) return undefined;
  const rankByLetter = Uint8Array.from(order, (_, letter) => order.indexOf(letter));
  return { isRandom, letterByRank: Uint8Array.from(order), rankByLetter };
}

export interface BlindGuesser {
  readonly rule: BlindRule;
  readonly dice: Dice;
}

/** A board before the first guess, as `Board` holds it. */
export interface BlindBoard {
  readonly alphabet: { readonly size: number };
  readonly order: Uint8Array;
  readonly turns: Uint8Array;
  readonly livesLeft: number;
}

/**
 * Takes turns until the `secret` letters or the lives are gone, and gives the letters guessed. Both
 * are masks. The guesses are left at the front of the board's `order`, as `Board.guess` leaves them.
 */
export function guessBlindly(
  board: BlindBoard,
  secret: number,
  first: BlindGuesser,
  second: BlindGuesser,
): number {
  const { order, turns } = board;
  const { size } = board.alphabet;
  const isSolo = first === second;
  const firstRanks = first.rule.rankByLetter;
  const secondRanks = second.rule.rankByLetter;
  const firstLetters = first.rule.letterByRank;
  const secondLetters = second.rule.letterByRank;
  const firstIsRandom = first.rule.isRandom;
  const secondIsRandom = second.rule.isRandom;
  // For each guesser: the state of its dice, and the ranks in its order that have been guessed.
  let firstDice = first.dice.counter | 0;
  let secondDice = second.dice.counter | 0;
  let firstTaken = 0;
  let secondTaken = 0;
  let lives = Math.min(board.livesLeft, size) | 0;
  let guessed = 0;
  for (let turn = 0; (secret & ~guessed) !== 0 && lives > 0; turn++) {
    let from: number;
    if (isSolo || (turn & 1) === 0) {
      firstDice = advance(firstDice);
      from = firstIsRandom
        ? turn + rollBelow(size - turn, firstDice)
        : turns[firstLetters[lowestBit(~firstTaken)]];
    } else {
      secondDice = advance(secondDice);
      from = secondIsRandom
        ? turn + rollBelow(size - turn, secondDice)
        : turns[secondLetters[lowestBit(~secondTaken)]];
    }
    const letter = order[from];
    const displaced = order[turn];
    firstTaken |= 1 << firstRanks[letter];
    secondTaken |= 1 << secondRanks[letter];
    guessed |= 1 << letter;
    lives = (lives - ((~secret >> letter) & 1)) | 0;
    order[from] = displaced;
    order[turn] = letter;
    turns[displaced] = from;
    turns[letter] = turn;
  }
  return guessed;
}
