// The letters that `candidate` guesses at each known word when it plays alone.
//
// Alone, it always reaches a set of candidates by the same guesses. So one pass, which splits a group
// by its likeliest letter and then each family in turn, plays all of the group's words at once. That
// does each step once and in the processor's cache, where separate games wait for memory at each.
import { NO_LETTER } from './alphabet.ts';
import { lowestBit } from './bits.ts';
import type { Guessed } from './candidates/letter-counter.ts';
import type { WordGroup } from './candidates/word-group.ts';
import type { Game, PlayerNumber } from './game.ts';
import type { Lexicon } from './lexicon.ts';
import type { AcceptedRules } from './rules.ts';

/** With no rival, it makes no difference who goes after a hit. */
export const LINE_RULES: AcceptedRules = {
  solo: true,
  lives: 'any',
  hitAgain: 'any',
  wholeWord: false,
  wrongWordCost: 'any',
};

/** With more, a short run would wait for seconds. */
const MAX_WORDS = 1_000_000;
/** A set of letters must fit in one integer. */
const MASK_BITS = 32;

/** The guesses that lead to a set. */
class Path implements Guessed {
  readonly letters = new Uint8Array(MASK_BITS);
  mask = 0;

  guessedMask(): number {
    return this.mask;
  }

  isGuessed(letter: number): boolean {
    return ((this.mask >> letter) & 1) === 1;
  }
}

export class SoloLines {
  readonly #known: Lexicon;
  readonly #path = new Path();
  /** For each word, room for the whole alphabet: its guesses, each plus 1, or 0 until they are known. */
  readonly #lines: Uint8Array;

  static suit(known: Lexicon): boolean {
    return known.alphabet.size <= MASK_BITS && known.size <= MAX_WORDS;
  }

  constructor(known: Lexicon) {
    this.#known = known;
    this.#lines = new Uint8Array(known.size * known.alphabet.size);
  }

  /** Plays a whole game of letters, on the known word with this index, and gives the winner. */
  play(game: Game, word: number): PlayerNumber {
    const lines = this.#lines;
    let at = word * this.#known.alphabet.size;
    // The line and the word both have to come from memory. Asking for this first lets the waits overlap.
    const isSolved = lines[at] !== 0;
    game.startListed(this.#known.spellings(), word, 2);
    if (!isSolved) this.#solve(this.#known.treeFor(game.board).group);
    while (game.winner === undefined) game.play(lines[at++] - 1);
    return game.winner;
  }

  #solve(group: WordGroup): void {
    const words = new Int32Array(group.size);
    for (let word = 0; word < group.size; word++) words[word] = word;
    this.#path.mask = 0;
    if (group.size === 1) this.#finish(group, 0, 0);
    else this.#split(group, words, new Int32Array(group.size), 0, group.size, 0);
  }

  /** The set is `words` from `start` to `end`. Its families go to the same part of `sorted`. */
  #split(
    group: WordGroup,
    words: Int32Array,
    sorted: Int32Array,
    start: number,
    end: number,
    depth: number,
  ): void {
    const path = this.#path;
    const letter = group.likeliestLetter(words, path, NO_LETTER, start, end);
    const families = group.families.sizes(words, letter, start, end);
    group.families.sort(words, start, families, sorted, start);
    path.letters[depth] = letter;
    path.mask ^= 1 << letter;
    for (let family = 0, from = start; family < families.length; family++) {
      const { size } = families[family];
      if (size === 1) this.#finish(group, sorted[from], depth + 1);
      else this.#split(group, sorted, words, from, from + size, depth + 1);
      from += size;
    }
    path.mask ^= 1 << letter;
  }

  /** The path has singled out the word. Its other letters are all as likely, so they go in order. */
  #finish(group: WordGroup, word: number, depth: number): void {
    const { letters, mask } = this.#path;
    const lines = this.#lines;
    let at = group.indices[word] * group.alphabet.size;
    for (let turn = 0; turn < depth; turn++) lines[at++] = letters[turn] + 1;
    for (let rest = group.lettersOf(word) & ~mask; rest !== 0; rest &= rest - 1) {
      lines[at++] = lowestBit(rest) + 1;
    }
  }
}
