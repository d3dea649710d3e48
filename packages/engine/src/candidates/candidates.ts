// The words that fit a board. One object follows game after game, and narrowing it allocates nothing:
// the set is a node of its group's tree, which games share, until it leaves the tree for memory of
// its own. What the tree holds alters the speed and never a move.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import { MISS } from './answers.ts';
import { NONE, type Node, ROOT, type SetTree } from './set-tree.ts';
import type { WordGroup } from './word-group.ts';
import { WordRange } from './word-range.ts';

export class Candidates {
  #tree: SetTree;
  #node: Node = NONE;
  readonly #range = new WordRange();
  #members: readonly number[] | undefined;
  #counts: readonly number[] | undefined;

  constructor(tree: SetTree) {
    this.#tree = tree;
    this.reset(tree);
  }

  get group(): WordGroup {
    return this.#tree.group;
  }

  get size(): number {
    return this.#range.size;
  }

  /** Indices into the group's words, ascending. The array may be kept. */
  get members(): readonly number[] {
    this.#members ??= this.#range.toArray();
    return this.#members;
  }

  /** The earliest of the words. There must be one. */
  firstWord(): string {
    return this.group.words[this.#range.first];
  }

  /** In code-point order. */
  words(): string[] {
    return this.members.map((word) => this.group.words[word]);
  }

  /** For each letter, how many of the words contain it. */
  letterCounts(): readonly number[] {
    if (this.#counts === undefined) {
      const { cells, start, end } = this.#range;
      const counted = this.group.countLetters(cells, start, end);
      const counts: number[] = new Array(this.group.alphabet.size);
      for (let letter = 0; letter < counts.length; letter++) counts[letter] = counted[letter];
      this.#counts = counts;
    }
    return this.#counts;
  }

  /** The total weight of the words. Without weights each weighs 1. */
  weight(): number {
    return this.group.weights === undefined ? this.size : this.group.weightOf(this.members);
  }

  /** The weight of each of `words()`. */
  weights(): number[] {
    return this.members.map((word) => this.group.weights?.[word] ?? 1);
  }

  /** For each letter, the weight of the words that contain it. */
  letterWeights(): readonly number[] {
    const { group } = this;
    return group.weights === undefined
      ? this.letterCounts()
      : [...group.weighLetters(this.members)];
  }

  /** The unguessed letter that is likeliest to hit, or `NO_LETTER` if the set is empty. */
  likeliestLetter(board: BoardView): Letter {
    const tree = this.#tree;
    const range = this.#range;
    if (range.size === 1) return tree.group.firstUnguessed(range.first, board);
    // A node is always reached by the same guesses, so its letter holds for every game.
    const node = this.#node;
    const noted = node === NONE ? NO_LETTER : tree.likeliestOf(node);
    if (noted !== NO_LETTER) return noted;
    const letter = tree.group.likeliestLetter(
      range.cells,
      board,
      NO_LETTER,
      range.start,
      range.end,
    );
    if (node !== NONE) tree.noteLikeliest(node, letter);
    return letter;
  }

  /** Decides once for each key. The decision must follow from the key and these words alone. */
  decide(key: unknown, choose: () => number): number {
    return this.#node === NONE ? choose() : this.#tree.decide(this.#node, key, choose);
  }

  /** For the tracker: becomes all the words of a tree. */
  reset(tree: SetTree): void {
    this.#tree = tree;
    tree.point(this.#range, ROOT);
    this.#moveTo(ROOT);
  }

  /** For the tracker: keeps the words that fit the board's letters, from its guess `from` on. */
  narrow(board: BoardView, from: number): void {
    const tree = this.#tree;
    const { group } = tree;
    const range = this.#range;
    let node = this.#node;
    // Misses wait, so that one scan of the words' masks does for them all.
    let missed = 0;
    for (let index = from; index < board.guessedCount; index++) {
      const letter = board.guessAt(index);
      const answer = group.answerOn(board, letter);
      const split = node === NONE ? NONE : tree.splitOf(node, letter);
      if (split !== NONE) {
        node = tree.familyOf(split, answer);
        tree.point(range, node);
        continue;
      }
      node = NONE;
      if (answer === MISS && letter < 32) missed |= 1 << letter;
      else group.keepAnswer(range, letter, answer);
    }
    if (missed !== 0) group.keepMisses(range, missed);
    this.#moveTo(node);
  }

  /** For the tracker: drops the word that has these letters, if it is here. */
  exclude(letters: string): void {
    const word = this.group.indexOf(letters);
    if (word >= 0 && this.#range.remove(word)) this.#moveTo(NONE);
  }

  #moveTo(node: Node): void {
    this.#node = node;
    this.#members = undefined;
    this.#counts = undefined;
  }
}
