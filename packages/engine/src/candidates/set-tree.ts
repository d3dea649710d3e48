// The sets of a group's words that games keep coming back to, each with its families by letter.
//
// Games open alike, so the large sets near the top recur, and scanning them again would be most of
// the work. A walk down the tree mostly waits for memory, so the whole tree is one array of integers,
// in which the families of a split lie side by side.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { Answer } from './answers.ts';
import type { WordGroup } from './word-group.ts';
import type { WordRange } from './word-range.ts';

/** What is left of the memory that some trees may take. Once it is spent they stop growing. */
export interface Allowance {
  bytes: number;
}

/** Where a set's fields begin in the tree's array. */
export type Node = number;
/** Where a split begins: the number of its families, their answers, their nodes, and their words. */
export type Split = number;

/** No node, or no split. */
export const NONE = -1;
export const ROOT: Node = 0;

const NEVER = 0;

/**
 * A slot is a cell for one set and one letter. It holds their split, or until there is one, minus the
 * number of times that it was asked for. A node has the slot of the first letter asked, since in solo
 * play that is the only one. `slots` leads to a row of slots for the other letters.
 */
const NODE = { size: 0, words: 1, likeliest: 2, letter: 3, slot: 4, slots: 5, length: 6 };

/**
 * How often a split must be asked for before it is made, as it costs several scans. The first letter
 * asked of a set is likely a strategy's choice, which will recur; the others are likely random.
 */
function asksBeforeSplit(size: number, isFirstLetter: boolean): number {
  if (!isFirstLetter) return size < 128 ? NEVER : 6;
  if (size < 8) return NEVER;
  return size < 200 ? 3 : 1;
}

const BYTES_PER_DECISION = 48;

export class SetTree {
  readonly group: WordGroup;
  readonly #allowance: Allowance;
  readonly #decisions = new Map<unknown, Map<Node, number>>();
  #cells = new Int32Array(0);
  #used = 0;

  constructor(group: WordGroup, allowance: Allowance) {
    this.group = group;
    this.#allowance = allowance;
    const { size } = group;
    this.#reserve(NODE.length + size);
    this.#write(ROOT, NODE.length, size);
    for (let word = 0; word < size; word++) this.#cells[NODE.length + word] = word;
  }

  /** Makes the range the node's words. `NONE` has none. */
  point(range: WordRange, node: Node): void {
    const cells = this.#cells;
    const start = node === NONE ? 0 : cells[node + NODE.words];
    range.set(cells, start, node === NONE ? 0 : start + cells[node + NODE.size]);
  }

  /** What `noteLikeliest` was told, or `NO_LETTER`. */
  likeliestOf(node: Node): Letter {
    return this.#cells[node + NODE.likeliest];
  }

  noteLikeliest(node: Node, letter: Letter): void {
    this.#cells[node + NODE.likeliest] = letter;
  }

  /** What `choose` gave for this set and key before, if there was room to keep it. */
  decide(node: Node, key: unknown, choose: () => number): number {
    const decisions = this.#decisions.get(key) ?? new Map<Node, number>();
    const known = decisions.get(node);
    if (known !== undefined) return known;
    const decision = choose();
    if (this.#allowance.bytes > 0) {
      this.#allowance.bytes -= BYTES_PER_DECISION;
      this.#decisions.set(key, decisions.set(node, decision));
    }
    return decision;
  }

  /** The set's split by a letter, or `NONE` if it is not yet worth making and the caller should scan. */
  splitOf(node: Node, letter: Letter): Split {
    if (this.#cells[node + NODE.letter] === NO_LETTER) this.#cells[node + NODE.letter] = letter;
    const isFirst = this.#cells[node + NODE.letter] === letter;
    const asks = asksBeforeSplit(this.#cells[node + NODE.size], isFirst);
    if (asks === NEVER) return NONE;
    const slot = isFirst ? node + NODE.slot : this.#slotOf(node, letter);
    if (slot === NONE) return NONE;
    if (this.#cells[slot] > 0) return this.#cells[slot];
    if (this.#allowance.bytes <= 0) return NONE;
    this.#cells[slot] -= 1;
    if (this.#cells[slot] > -asks) return NONE;
    const split = this.#split(node, letter);
    this.#cells[slot] = split;
    return split;
  }

  /** The family of a split that gives an answer, or `NONE`. */
  familyOf(split: Split, answer: Answer): Node {
    const cells = this.#cells;
    const families = cells[split];
    for (let family = 0; family < families; family++) {
      if (cells[split + 1 + family] === answer) return split + 1 + families + family * NODE.length;
    }
    return NONE;
  }

  #slotOf(node: Node, letter: Letter): number {
    if (this.#cells[node + NODE.slots] === NONE) {
      if (this.#allowance.bytes <= 0) return NONE;
      const slots = this.#reserve(this.group.alphabet.size);
      this.#cells[node + NODE.slots] = slots;
    }
    return this.#cells[node + NODE.slots] + letter;
  }

  #split(parent: Node, letter: Letter): Split {
    const start = this.#cells[parent + NODE.words];
    const end = start + this.#cells[parent + NODE.size];
    const families = this.group.families.sizes(this.#cells, letter, start, end);
    const fields = 1 + families.length * (1 + NODE.length);
    const split = this.#reserve(fields + end - start);
    const cells = this.#cells;
    this.group.families.sort(cells, start, families, cells, split + fields);
    cells[split] = families.length;
    let words = split + fields;
    for (let family = 0; family < families.length; family++) {
      const { answer, size } = families[family];
      cells[split + 1 + family] = answer;
      this.#write(split + 1 + families.length + family * NODE.length, words, size);
      words += size;
    }
    return split;
  }

  #write(node: Node, words: number, size: number): void {
    const cells = this.#cells;
    cells[node + NODE.size] = size;
    cells[node + NODE.words] = words;
    cells[node + NODE.likeliest] = NO_LETTER;
    cells[node + NODE.letter] = NO_LETTER;
    cells[node + NODE.slots] = NONE;
  }

  /** Sets aside so many cells, all 0, and gives the first. It may replace `#cells`. */
  #reserve(count: number): number {
    const start = this.#used;
    this.#used += count;
    this.#allowance.bytes -= count * this.#cells.BYTES_PER_ELEMENT;
    if (this.#used > this.#cells.length) {
      // Memory costs nothing until it is written to, so it grows in large steps.
      const cells = new Int32Array(4 * this.#used);
      cells.set(this.#cells.subarray(0, start));
      this.#cells = cells;
    }
    return start;
  }
}
