// A set of words that fit a board, and the tree of such sets that games share.
//
// Games open alike, so the large sets near the top recur, and scanning them again would be most of
// the work. A set that is often asked about a letter keeps its families for that letter; a rare
// question is answered by a plain scan. Sets never change, so what the tree holds alters the speed
// and never a move.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import { type Answer, MISS } from './answers.ts';
import type { WordGroup } from './word-group.ts';

/** What is left of the memory that one tree may take. Once it is spent the tree stops growing. */
export interface Allowance {
  bytes: number;
}

/** Below this many words, a scan costs less than a look-up in the tree. */
const WORTH_KEEPING = 128;
/** A split costs about as much as this many scans, so it waits for as many. */
const ASKS_BEFORE_SPLIT = 6;
const BYTES_PER_WORD = 12;
const BYTES_PER_SET = 700;

type Families = ReadonlyMap<Answer, Candidates>;

export class Candidates {
  readonly group: WordGroup;
  /** Indices into the group's words. */
  readonly members: readonly number[];
  /** Only a set that is part of the tree has one. */
  readonly #allowance: Allowance | undefined;
  /** By letter: its families, or until then how often it was asked. */
  #families: (Families | number)[] | undefined;
  #likeliest: Letter = NO_LETTER;
  #counts: number[] | undefined;
  #decisions: Map<unknown, Letter> | undefined;

  constructor(group: WordGroup, members: readonly number[], allowance?: Allowance) {
    this.group = group;
    this.members = members;
    this.#allowance = members.length >= WORTH_KEEPING ? allowance : undefined;
  }

  get size(): number {
    return this.members.length;
  }

  /** In code-point order. */
  words(): string[] {
    return this.members.map((word) => this.group.words[word]);
  }

  isOnly(word: string): boolean {
    return this.size === 1 && this.group.words[this.members[0]] === word;
  }

  /** For each letter, how many of the words contain it. */
  letterCounts(): readonly number[] {
    if (this.#counts === undefined) {
      const counted = this.group.countLetters(this.members);
      const counts: number[] = new Array(this.group.alphabet.size);
      for (let letter = 0; letter < counts.length; letter++) counts[letter] = counted[letter];
      this.#counts = counts;
    }
    return this.#counts;
  }

  /** The unguessed letter that the most words contain, or `NO_LETTER` if the set is empty. */
  likeliestLetter(board: BoardView): Letter {
    if (this.#likeliest !== NO_LETTER) return this.#likeliest;
    const letter = this.group.likeliestLetter(this.members, board);
    // In the tree, a hit always leads to another set, so all games that come here agree on this.
    if (this.#allowance !== undefined) this.#likeliest = letter;
    return letter;
  }

  /** The words that give this answer to the letter. */
  narrow(letter: Letter, answer: Answer): Candidates {
    const { group, members } = this;
    const families = this.#keptFamilies(letter);
    if (families !== undefined) return families.get(answer) ?? new Candidates(group, []);
    const kept = group.filter(members, letter, answer);
    return kept === members && this.#outlasts(answer) ? this : new Candidates(group, kept);
  }

  /** The words by their answer to the letter, in the order of each family's first word. */
  families(letter: Letter): Families {
    return this.#keptFamilies(letter) ?? this.#split(letter, undefined);
  }

  /** Decides once for each key. The decision must follow from the key and these words alone. */
  decide(key: unknown, choose: () => Letter): Letter {
    if (this.#allowance === undefined) return choose();
    this.#decisions ??= new Map();
    const letter = this.#decisions.get(key) ?? choose();
    this.#decisions.set(key, letter);
    return letter;
  }

  /** Whether this set can stand for itself after an answer that all its words give. */
  #outlasts(answer: Answer): boolean {
    return answer === MISS || this.#allowance === undefined;
  }

  #keptFamilies(letter: Letter): Families | undefined {
    const allowance = this.#allowance;
    if (allowance === undefined) return undefined;
    this.#families ??= new Array(this.group.alphabet.size).fill(0);
    const kept = this.#families[letter];
    if (typeof kept !== 'number') return kept;
    if (allowance.bytes <= 0) return undefined;
    this.#families[letter] = kept + 1;
    if (kept + 1 < ASKS_BEFORE_SPLIT) return undefined;
    const families = this.#split(letter, allowance);
    allowance.bytes -= this.size * BYTES_PER_WORD + families.size * BYTES_PER_SET;
    this.#families[letter] = families;
    return families;
  }

  #split(letter: Letter, allowance: Allowance | undefined): Families {
    const families = new Map<Answer, Candidates>();
    for (const { answer, members } of this.group.split(this.members, letter)) {
      const isSame = members.length === this.size && this.#outlasts(answer);
      families.set(answer, isSame ? this : new Candidates(this.group, members, allowance));
    }
    return families;
  }
}
