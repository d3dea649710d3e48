// Estimates a move in a duel against a rival who goes for the likeliest letter. It serves for sets
// too large to solve, and for choosing among moves that are equal against best play.
import { type Letter, lettersOf, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import { MISS } from '../candidates/answers.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { FamilySize } from '../candidates/family-sorter.ts';
import type { Family } from '../candidates/word-group.ts';
import type { Move } from '../game.ts';
import type { Rules } from '../rules.ts';
import type { Turn } from '../turn.ts';
import { Budget } from './budget.ts';
import { likeliestSplitters, WordIndex, type WordSet } from './word-index.ts';

/** The share of games won from our next turn with 1, 2, and 3 or more positions hidden, as tuned. */
const SHARE_WON = [0, 0.5, 0.75, 0.9];

/** The same where words may be named, and so the hidden positions hardly matter. */
const SHARE_WON_BY_NAMING = 0.8;

/** Estimates are whole numbers of these parts of the candidates, so that a tie is a tie. */
const PARTS = 2 ** 24;

/** The work for one turn. Finding a set's likeliest letter counts its words and the alphabet. */
const WORK = 400_000;

export class Prospects {
  readonly #index: WordIndex;
  readonly #words: WordSet;
  readonly #board: BoardView;
  readonly #rules: Rules;
  readonly #hidden: number;
  readonly #budget = new Budget();

  constructor({ group, members }: Candidates, { board, rules }: Turn) {
    this.#index = WordIndex.of(group);
    this.#words = members;
    this.#board = board;
    this.#rules = rules;
    this.#hidden = board.hidden;
  }

  /** For each move, a figure that grows with what we expect to win. Undefined if too much work. */
  of(moves: readonly Move[]): number[] | undefined {
    const total = this.#index.weightOf(this.#words);
    return this.#budget.attempt(WORK, () =>
      moves.map((move) => {
        const won = typeof move === 'string' ? this.#afterWord(move) : this.#afterLetter(move);
        return Math.round((won / total) * PARTS);
      }),
    );
  }

  #afterWord(text: string): number {
    const index = this.#index;
    const named = index.group.indexOf(lettersOf(text));
    const rest = this.#words.filter((word) => word !== named);
    const won = index.weightOf(this.#words) - index.weightOf(rest);
    return won + this.#handOver(rest, NO_LETTER, this.#hidden, this.#rules.wrongWordCost);
  }

  #afterLetter(letter: Letter): number {
    const index = this.#index;
    let won = 0;
    for (const { answer, members } of index.group.split(this.#words, letter)) {
      const hidden = this.#hidden - index.group.sizeOf(answer);
      if (hidden === 0) won += index.weightOf(members);
      else if (answer === MISS) won += this.#handOver(members, letter, hidden, 1);
      else if (this.#rules.hitAgain) won += this.#race(members, this.#board.livesLeft, true);
      else won += this.#handOver(members, letter, hidden, 0);
    }
    return won;
  }

  /** What we win of these words when the rival is to move, after our move has cost so many lives. */
  #handOver(words: WordSet, played: Letter, hidden: number, cost: number): number {
    const lives = this.#board.livesLeft - cost;
    if (!(lives > 0) || words.length === 0) return 0;
    if (this.#rules.hitAgain) return this.#race(words, lives, false);
    const { wholeWord } = this.#rules;
    if (wholeWord && words.length === 1) return 0;

    const index = this.#index;
    const { group } = index;
    this.#budget.spend(words.length + group.alphabet.size);
    const reply = group.likeliestLetter(words, this.#board, played);
    // Where the words weigh alike, the sizes are enough, and far quicker to find.
    const families: (FamilySize | Family)[] = group.weights
      ? group.split(words, reply)
      : group.families.sizes(words, reply);
    let won = 0;
    for (const family of families) {
      const { answer, size } = family;
      const left = hidden - group.sizeOf(answer);
      if (left === 0) continue;
      // With one candidate left and the move, we can outwait a rival who never passes.
      const inDoubt = wholeWord ? SHARE_WON_BY_NAMING : SHARE_WON[Math.min(left, 3)];
      const share = size === 1 ? 1 : inDoubt;
      const weight = 'members' in family ? index.weightOf(family.members) : size;
      won += weight * share * kept(answer === MISS ? 1 : 0, lives);
    }
    return won * kept(cost, this.#board.livesLeft);
  }

  /** What we win where a hit keeps the turn, if from here on both go for the likeliest letter. */
  #race(words: WordSet, lives: number, isOurTurn: boolean): number {
    const index = this.#index;
    if (lives === 0) return 0;
    if (words.length === 1) return isOurTurn ? index.weightOf(words) : 0;
    this.#budget.spend(words.length + index.group.alphabet.size);
    const [{ letter }] = likeliestSplitters(index, words, 1);
    let won = 0;
    for (const { answer, members } of index.group.split(words, letter)) {
      const isHit = answer !== MISS;
      won += this.#race(members, isHit ? lives : lives - 1, isHit === isOurTurn);
    }
    return won;
  }
}

/** What is left of a game's worth after a miss: all where lives are unlimited, none on the last. */
function kept(cost: number, lives: number): number {
  return 1 - cost / lives;
}
