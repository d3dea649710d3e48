// A set of words that fit a board: a node of its group's tree, which games share, or else the result
// of a plain scan. Sets never change, so what the tree holds alters the speed and never a move.
import { type Letter, lettersOf, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Answer } from './answers.ts';
import { NONE, type Node, ROOT, type SetTree } from './set-tree.ts';
import type { WordGroup } from './word-group.ts';

export class Candidates {
  readonly size: number;
  readonly #tree: SetTree;
  readonly #node: Node;
  #members: readonly number[] | undefined;
  #counts: number[] | undefined;

  private constructor(tree: SetTree, node: Node, members?: readonly number[]) {
    this.size = members === undefined ? tree.sizeOf(node) : members.length;
    this.#tree = tree;
    this.#node = node;
    this.#members = members;
  }

  /** All the words of a tree. */
  static of(tree: SetTree): Candidates {
    return new Candidates(tree, ROOT);
  }

  get group(): WordGroup {
    return this.#tree.group;
  }

  /** Indices into the group's words. */
  get members(): readonly number[] {
    this.#members ??= this.#tree.membersOf(this.#node);
    return this.#members;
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
    // A node is always reached by the same guesses, so its letter holds for every game. A single
    // word is the exception: a tracker keeps it through the rest of the game.
    const node = this.size > 1 ? this.#node : NONE;
    const noted = node === NONE ? NO_LETTER : this.#tree.likeliestOf(node);
    if (noted !== NO_LETTER) return noted;
    const letter = this.group.likeliestLetter(this.members, board);
    if (node !== NONE) this.#tree.noteLikeliest(node, letter);
    return letter;
  }

  /** The words that give this answer to the letter. */
  narrow(letter: Letter, answer: Answer): Candidates {
    const tree = this.#tree;
    if (this.#node === NONE) {
      const kept = tree.group.filter(this.members, letter, answer);
      return kept === this.#members ? this : new Candidates(tree, NONE, kept);
    }
    const split = tree.splitOf(this.#node, letter);
    if (split === NONE) return new Candidates(tree, NONE, tree.filter(this.#node, letter, answer));
    const node = tree.familyOf(split, answer);
    return new Candidates(tree, node, node === NONE ? [] : undefined);
  }

  /** The words but the one that has these letters. */
  without(letters: string): Candidates {
    const kept = this.members.filter((word) => lettersOf(this.group.words[word]) !== letters);
    return kept.length === this.size ? this : new Candidates(this.#tree, NONE, kept);
  }

  /** Decides once for each key. The decision must follow from the key and these words alone. */
  decide(key: unknown, choose: () => number): number {
    return this.#node === NONE ? choose() : this.#tree.decide(this.#node, key, choose);
  }
}
