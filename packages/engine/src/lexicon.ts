// A word list as strategies use it. Each index is built when it is first needed.
import { type Alphabet, type Letter, NO_LETTER } from './alphabet.ts';
import { BLANK, type BoardView, hasGivens, MAX_PLACES } from './board.ts';
import { Candidates } from './candidates/candidates.ts';
import { type Allowance, SetTree } from './candidates/set-tree.ts';
import { WordGroup } from './candidates/word-group.ts';

/** Names a blank board: by its number of places where nothing shows, which is quick, else as text. */
type Shape = number | string;

const TREE_BYTES = 128 * 2 ** 20;

export class Lexicon {
  /** Clean words in code-point order, each with a letter and none with more than `MAX_PLACES`. */
  readonly words: readonly string[];
  readonly alphabet: Alphabet;
  readonly #allowance: Allowance;
  readonly #openings = new Map<Shape, Candidates>();
  #wordsByShape: Map<Shape, string[]> | undefined;
  #letterCounts: readonly number[] | undefined;

  constructor(words: readonly string[], alphabet: Alphabet, treeBytes = TREE_BYTES) {
    this.words = words;
    this.alphabet = alphabet;
    this.#allowance = { bytes: treeBytes };
  }

  /** For each letter, how many words contain it. */
  letterCounts(): readonly number[] {
    this.#letterCounts ??= this.#countLetters();
    return this.#letterCounts;
  }

  /** The alphabet, from the letter that the most words contain to the one that the fewest do. */
  lettersByFrequency(): Letter[] {
    const counts = this.letterCounts();
    return [...counts.keys()].sort((a, b) => counts[b] - counts[a] || a - b);
  }

  /** The words that fitted the board before any guess. */
  opening(board: BoardView): Candidates {
    const shape = board.hasGivens ? this.#blanked(board.pattern()) : board.places;
    let opening = this.#openings.get(shape);
    if (opening === undefined) {
      this.#wordsByShape ??= this.#groupByShape();
      const words = this.#wordsByShape.get(shape) ?? [];
      const group = new WordGroup(words, board.places, this.alphabet);
      opening = Candidates.of(new SetTree(group, this.#allowance));
      if (words.length > 0) this.#openings.set(shape, opening);
    }
    return opening;
  }

  #countLetters(): number[] {
    const counts = new Int32Array(this.alphabet.size);
    const lastWord = new Int32Array(this.alphabet.size).fill(-1);
    const spelling = new Uint8Array(MAX_PLACES);
    for (let word = 0; word < this.words.length; word++) {
      const places = this.alphabet.spell(this.words[word], spelling);
      for (let place = 0; place < places; place++) {
        const letter = spelling[place];
        if (lastWord[letter] !== word) counts[letter]++;
        lastWord[letter] = word;
      }
    }
    return [...counts];
  }

  #groupByShape(): Map<Shape, string[]> {
    const groups = new Map<Shape, string[]>();
    const spelling = new Uint8Array(MAX_PLACES);
    for (const word of this.words) {
      const places = this.alphabet.spell(word, spelling);
      const shape = hasGivens(word, places) ? this.#blanked(word) : places;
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
