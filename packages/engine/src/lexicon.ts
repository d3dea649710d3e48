// A word list as strategies use it. Each index is built when it is first needed.
import { type Alphabet, BLANK, type Letter, NO_LETTER } from './alphabet.ts';
import type { BoardView } from './board.ts';
import { type Allowance, SetTree } from './candidates/set-tree.ts';
import { WordGroup } from './candidates/word-group.ts';
import type { MixedPlay } from './mixes.ts';
import { Spellings } from './spellings.ts';

/** Names a blank board: by its length where nothing shows, which is quick, and else as text. */
type Shape = number | string;

const TREE_BYTES = 128 * 2 ** 20;

export class Lexicon {
  /** How likely each word is, beside the others. Undefined where all are as likely. */
  readonly weights: Float64Array | undefined;
  readonly alphabet: Alphabet;
  /** For the guessers' words: the chance, from 0 to 1, that a secret is one of them. */
  readonly knownShare: number;
  /** Set before a strategy that `needsMixes` is made. */
  mixes: MixedPlay | undefined;
  readonly #allowance: Allowance;
  readonly #trees = new Map<Shape, SetTree>();
  readonly #source: readonly string[] | string;
  #words: readonly string[] | undefined;
  #spellings: Spellings | undefined;
  #wordsByShape: Map<Shape, number[]> | undefined;
  #letterCounts: readonly number[] | undefined;

  /**
   * The words are clean and in code-point order, each with a letter and none with more than
   * `MAX_WORD_LENGTH`. One text with a word to a line is quicker to take than an array.
   */
  constructor(
    words: readonly string[] | string,
    alphabet: Alphabet,
    weights?: ArrayLike<number>,
    { knownShare = 1, treeBytes = TREE_BYTES } = {},
  ) {
    this.#source = words;
    this.weights = weights ? Float64Array.from(weights) : undefined;
    this.alphabet = alphabet;
    this.knownShare = knownShare;
    this.#allowance = { bytes: treeBytes };
  }

  get words(): readonly string[] {
    const source = this.#source;
    this.#words ??= typeof source === 'string' ? source.split('\n') : source;
    return this.#words;
  }

  get size(): number {
    return this.spellings().size;
  }

  spellings(): Spellings {
    const source = this.#source;
    this.#spellings ??= new Spellings(
      typeof source === 'string' ? source : source.join('\n'),
      this.alphabet,
    );
    return this.#spellings;
  }

  /** For each letter, how many words contain it. */
  letterCounts(): readonly number[] {
    this.#letterCounts ??= this.#weighLetters();
    return this.#letterCounts;
  }

  /** The alphabet, from the letter likeliest to be in a word to the least likely. */
  lettersByFrequency(): Letter[] {
    const counts = this.weights ? this.#weighLetters(this.weights) : this.letterCounts();
    return [...counts.keys()].sort((a, b) => counts[b] - counts[a] || a - b);
  }

  /** The tree of the words that fitted the board before any guess. */
  treeFor(board: BoardView): SetTree {
    const shape = board.hasGivens ? this.#blanked(board.pattern()) : board.positions;
    return this.#trees.get(shape) ?? this.#buildTree(shape, board.positions);
  }

  #buildTree(shape: Shape, positions: number): SetTree {
    this.#wordsByShape ??= this.#groupByShape();
    const indices = this.#wordsByShape.get(shape) ?? [];
    const group = new WordGroup(this.spellings(), indices, positions, this.weights);
    const tree = new SetTree(group, this.#allowance);
    if (group.size > 0) this.#trees.set(shape, tree);
    return tree;
  }

  #weighLetters(weights?: Float64Array): number[] {
    const counts = new Float64Array(this.alphabet.size);
    const lastWord = new Int32Array(this.alphabet.size).fill(-1);
    const { letters, starts, size } = this.spellings();
    for (let word = 0; word < size; word++) {
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        const letter = letters[at];
        if (lastWord[letter] !== word) counts[letter] += weights === undefined ? 1 : weights[word];
        lastWord[letter] = word;
      }
    }
    return [...counts];
  }

  #groupByShape(): Map<Shape, number[]> {
    const groups = new Map<Shape, number[]>();
    const spellings = this.spellings();
    for (let word = 0; word < spellings.size; word++) {
      const shape = spellings.hasGivens(word)
        ? this.#blanked(spellings.wordAt(word))
        : spellings.positionsOf(word);
      const group = groups.get(shape);
      if (group === undefined) groups.set(shape, [word]);
      else group.push(word);
    }
    return groups;
  }

  #blanked(text: string): string {
    const isLetter = (character: string): boolean => this.alphabet.indexOf(character) !== NO_LETTER;
    return Array.from(text, (character) => (isLetter(character) ? BLANK : character)).join('');
  }
}
