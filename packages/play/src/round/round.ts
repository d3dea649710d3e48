// One round of hangman for a person, who may guess a letter or the whole answer.
// The capitals game and the technology game are two sets of rules for it.
import { Alphabet, BLANK, Board, NO_LETTER } from '@hangman-lab/engine';
import { cleanWord, isLetter, upperCase, withoutAccents } from '@hangman-lab/formats/text';

export interface Rules {
  /** A wrong letter costs one, and at zero the round is lost. */
  readonly lives: number;
  /** In lives. `Infinity` ends the round. */
  readonly wrongWordCost: number;
  /** Whether a whole guess may have punctuation and spaces that the answer has not. */
  readonly ignoresPunctuation: boolean;
}

/** Why an entry is no guess. It costs nothing. */
export type Refusal = 'empty' | 'digit' | 'symbol' | 'several' | 'repeat';

export type Outcome =
  | { readonly kind: 'hit' | 'miss' | 'right' | 'wrong'; readonly guess: string }
  | { readonly kind: 'refused'; readonly guess: string; readonly why: Refusal | 'length' };

const DIGIT = /\p{N}/u;

/** The letter that reveals this one: `e` for `é`, and `s` for `ß`. */
function keyOf(character: string): string {
  const [plain] = withoutAccents(character);
  return isLetter(character) && isLetter(plain) ? plain : character;
}

function lettersOf(text: string): string {
  return [...text].filter(isLetter).join('');
}

/** Why the entry is not one letter, if it is not. */
export function refusalAsLetter(entry: string): Refusal | undefined {
  if (isLetter(cleanWord(entry))) return undefined;
  if (entry.trim() === '') return 'empty';
  if (DIGIT.test(entry)) return 'digit';
  return [...lettersOf(cleanWord(entry))].length > 1 ? 'several' : 'symbol';
}

export class Round {
  readonly #rules: Rules;
  readonly #answer: string;
  /** The board holds the answer with each letter replaced by its key. */
  readonly #board: Board;
  readonly #missed: string[] = [];
  #guesses = 0;
  #livesLost = 0;
  #isNamed = false;

  constructor(answer: string, rules: Rules) {
    this.#rules = rules;
    this.#answer = cleanWord(answer);
    const keys = Array.from(this.#answer, keyOf).join('');
    this.#board = new Board(Alphabet.of([keys])).start(keys);
  }

  /** In upper case. Once the round is over, all of it shows. */
  get pattern(): string {
    const keys = [...this.#board.pattern()];
    const isHidden = (index: number): boolean => keys[index] === BLANK && !this.isOver;
    return upperCase(
      Array.from(this.#answer, (each, at) => (isHidden(at) ? BLANK : each)).join(''),
    );
  }

  get letterCount(): number {
    return this.#board.places;
  }

  /** In upper case, in the order in which they were guessed. */
  get missed(): string[] {
    return this.#missed.map(upperCase);
  }

  get guesses(): number {
    return this.#guesses;
  }

  get livesLeft(): number {
    return Math.max(0, this.#rules.lives - this.#livesLost);
  }

  get isWon(): boolean {
    return this.#isNamed || this.#board.isSolved;
  }

  get isOver(): boolean {
    return this.isWon || this.livesLeft === 0;
  }

  /** Takes one letter as a letter, and as many letters as the answer has as the whole of it. */
  guess(entry: string): Outcome {
    if (refusalAsLetter(entry) === undefined) return this.guessLetter(entry);
    const letters = lettersOf(cleanWord(entry));
    const fits = [...letters].length === this.letterCount || this.#isAnswer(letters);
    const why = this.#refusalAsWord(entry) ?? (fits ? undefined : 'length');
    return why ? { kind: 'refused', guess: entry, why } : this.guessWord(entry);
  }

  guessLetter(entry: string): Outcome {
    const why = refusalAsLetter(entry);
    if (why) return { kind: 'refused', guess: entry, why };
    const key = keyOf(cleanWord(entry));
    const guess = upperCase(key);
    const letter = this.#board.alphabet.indexOf(key);
    const isOnBoard = letter !== NO_LETTER;
    if (this.#missed.includes(key) || (isOnBoard && this.#board.isGuessed(letter))) {
      return { kind: 'refused', guess, why: 'repeat' };
    }
    this.#countGuess();
    if (isOnBoard && this.#board.guess(letter) > 0) return { kind: 'hit', guess };
    this.#missed.push(key);
    this.#livesLost++;
    return { kind: 'miss', guess };
  }

  /** Takes an entry of any length as the whole answer. Only its plain letters count. */
  guessWord(entry: string): Outcome {
    const why = this.#refusalAsWord(entry);
    if (why) return { kind: 'refused', guess: entry, why };
    const word = cleanWord(entry);
    this.#countGuess();
    this.#isNamed = this.#isAnswer(lettersOf(word));
    if (!this.#isNamed) this.#livesLost += this.#rules.wrongWordCost;
    return { kind: this.#isNamed ? 'right' : 'wrong', guess: upperCase(word) };
  }

  #countGuess(): void {
    if (this.isOver) throw new RangeError('The round is over');
    this.#guesses++;
  }

  /** `straße` may be typed as `strasse`, or key by key as `strase`. */
  #isAnswer(letters: string): boolean {
    const plain = withoutAccents(letters);
    return [withoutAccents(this.#answer), this.#board.word].map(lettersOf).includes(plain);
  }

  #refusalAsWord(entry: string): Refusal | undefined {
    const word = cleanWord(entry);
    if (lettersOf(word) === '') return refusalAsLetter(entry);
    const strays = [...word].filter((each) => !isLetter(each) && !this.#answer.includes(each));
    if (strays.some((each) => DIGIT.test(each))) return 'digit';
    return strays.length > 0 && !this.#rules.ignoresPunctuation ? 'symbol' : undefined;
  }
}
