// A set of words that fit a board, and the tree of such sets that games share.
//
// Games open alike, so the large sets near the top recur, and scanning them again would be most of
// the work. A set that is asked about a letter for the second time keeps its families for that
// letter; a first or rare question is answered by a plain scan. Sets never change, so what the tree
// holds alters the speed and never a move.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Answer } from './answers.ts';
import type { WordGroup } from './word-group.ts';

/** What is left of the memory that one tree may take. Once it is spent the tree stops growing. */
export interface Allowance {
  bytes: number;
}

/** Below this many words, a scan costs less than a look-up in the tree. */
const WORTH_KEEPING = 24;
const BYTES_PER_WORD = 12;
const BYTES_PER_SET = 700;

const ASKED_ONCE = Symbol('asked once');
type Families = ReadonlyMap<Answer, Candidates>;

export class Candidates {
  readonly group: WordGroup;
  /** Indices into the group's words. */
  readonly members: readonly number[];
  /** Only a set that is part of the tree has one. */
  readonly #allowance: Allowance | undefined;
  #families: (Families | typeof ASKED_ONCE | undefined)[] | undefined;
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
    const counts = this.letterCounts();
    let best = NO_LETTER;
    let most = 0;
    for (let letter = 0; letter < counts.length; letter++) {
      if (counts[letter] <= most || board.isGuessed(letter)) continue;
      best = letter;
      most = counts[letter];
    }
    return best;
  }

  /** The words that give this answer to the letter. */
  narrow(letter: Letter, answer: Answer): Candidates {
    const { group, members } = this;
    const families = this.#keptFamilies(letter);
    if (families !== undefined) return families.get(answer) ?? new Candidates(group, []);
    if (group.allAnswer(members, letter, answer)) return this;
    return new Candidates(group, group.filter(members, letter, answer));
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

  #keptFamilies(letter: Letter): Families | undefined {
    const allowance = this.#allowance;
    if (allowance === undefined) return undefined;
    this.#families ??= new Array(this.group.alphabet.size);
    const kept = this.#families[letter];
    if (kept === undefined) this.#families[letter] = ASKED_ONCE;
    if (kept !== ASKED_ONCE) return kept;
    if (allowance.bytes <= 0) return undefined;
    const families = this.#split(letter, allowance);
    allowance.bytes -= this.size * BYTES_PER_WORD + families.size * BYTES_PER_SET;
    this.#families[letter] = families;
    return families;
  }

  #split(letter: Letter, allowance: Allowance | undefined): Families {
    const families = new Map<Answer, Candidates>();
    for (const { answer, members } of this.group.split(this.members, letter)) {
      const isWhole = members.length === this.size;
      families.set(answer, isWhole ? this : new Candidates(this.group, members, allowance));
    }
    return families;
  }
}
