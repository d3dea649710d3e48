// Replays a recorded game against the rules. It shares no code with the engine, on purpose: the
// analyzer is a second opinion on the simulator.
import type { GameRow, Player } from '@hangman-lab/formats/results';
import { isLetter } from '@hangman-lab/formats/text';
import { counted, quoted } from '@hangman-lab/messages';

const CODE_POINTS = 0x110000;
const MAX_WORD_CHARACTERS = 64;

/** What a replay showed. It is valid until the referee's next game. */
export interface Play {
  /** How many letters the word has. */
  readonly length: number;
  readonly misses: number;
  /** For each turn, the guess as a code point. */
  readonly guesses: Int32Array;
  /** For each turn, 1 for a hit and 0 for a miss. */
  readonly hits: Uint8Array;
}

/** The guesser whose turn it is, with turns counted from 0. */
export function guesserAt(turn: number, { first, setup }: GameRow): 2 | 3 {
  if (setup.player3 === null || turn % 2 === 0) return first;
  return first === 2 ? 3 : 2;
}

export function strategyOf(player: Player, { setup }: GameRow): string | null {
  if (player === 1) return setup.chooser;
  return player === 2 ? setup.player2 : setup.player3;
}

function cited(codePoint: number): string {
  return quoted(String.fromCodePoint(codePoint));
}

export class Referee implements Play {
  length = 0;
  misses = 0;
  readonly guesses = new Int32Array(1024);
  readonly hits = new Uint8Array(1024);
  /** By code point: 1 for a letter, -1 for anything else, 0 until it is first seen. */
  readonly #kinds = new Int8Array(CODE_POINTS);
  // By code point, the last game that had it in its word, or among its guesses. Stamping them
  // with the game's number saves clearing them between games.
  readonly #inWord = new Float64Array(CODE_POINTS);
  readonly #guessed = new Float64Array(CODE_POINTS);
  #stamp = 0;
  #hidden = 0;

  /** Gives the first contradiction as a clause, or nothing if the game obeys the rules. */
  replay(record: GameRow): string | undefined {
    this.#stamp++;
    return this.#setBoard(record) ?? this.#playGuesses(record) ?? this.#checkEnding(record);
  }

  #isLetter(codePoint: number): boolean {
    if (this.#kinds[codePoint] === 0) {
      this.#kinds[codePoint] = isLetter(String.fromCodePoint(codePoint)) ? 1 : -1;
    }
    return this.#kinds[codePoint] === 1;
  }

  #setBoard({ word, first, setup }: GameRow): string | undefined {
    if (word.length > MAX_WORD_CHARACTERS && [...word].length > MAX_WORD_CHARACTERS) {
      return `the word ${quoted(word)} has more than ${MAX_WORD_CHARACTERS} characters`;
    }
    const stamp = this.#stamp;
    let length = 0;
    let hidden = 0;
    // The second half of a surrogate pair is no letter, so it needs no skipping.
    for (let index = 0; index < word.length; index++) {
      const codePoint = word.codePointAt(index) ?? 0;
      if (!this.#isLetter(codePoint)) continue;
      length++;
      if (this.#inWord[codePoint] !== stamp) hidden++;
      this.#inWord[codePoint] = stamp;
    }
    this.length = length;
    this.#hidden = hidden;
    if (length === 0) return `the word ${quoted(word)} has no letters`;
    if (first === 3 && setup.player3 === null) return 'first is 3, but there is no player 3';
    return undefined;
  }

  #playGuesses({ word, letters, guesses, setup }: GameRow): string | undefined {
    const stamp = this.#stamp;
    const lives = setup.lives ?? -1;
    let hidden = this.#hidden;
    let turn = 0;
    let misses = 0;
    for (let index = 0; index < letters.length; index++, turn++) {
      const letter = letters.codePointAt(index) ?? 0;
      if (letter > 0xffff) index++;
      if (!this.#isLetter(letter)) return `the guess ${cited(letter)} is not a letter`;
      if (this.#guessed[letter] === stamp) return `${cited(letter)} is guessed twice`;
      if (hidden === 0 || misses === lives) {
        const ending = hidden === 0 ? `${quoted(word)} is complete` : 'the lives run out';
        return `${ending} at guess ${turn}, but the guesses go on`;
      }
      this.#guessed[letter] = stamp;
      const hit = Number(this.#inWord[letter] === stamp);
      this.guesses[turn] = letter;
      this.hits[turn] = hit;
      hidden -= hit;
      misses += 1 - hit;
    }
    this.#hidden = hidden;
    this.misses = misses;
    if (turn === guesses) return undefined;
    return `guesses is ${guesses}, but ${quoted(letters)} has ${counted(turn, 'letter')}`;
  }

  #checkEnding(record: GameRow): string | undefined {
    const { word, letters, winnerStrategy } = record;
    const isSolved = this.#hidden === 0;
    if (!isSolved && this.misses !== record.setup.lives) {
      return `the guesses ${quoted(letters)} neither complete ${quoted(word)} nor use up the lives`;
    }
    const winner = isSolved ? guesserAt(record.guesses - 1, record) : 1;
    if (winner !== record.winner) {
      const truth = isSolved
        ? `player ${winner} revealed the last letter of ${quoted(word)}`
        : 'the lives ran out, so player 1 won';
      return `winner is ${record.winner}, but ${truth}`;
    }
    const strategy = strategyOf(winner, record) ?? '';
    if (strategy === winnerStrategy) return undefined;
    return `winner_strategy is ${quoted(winnerStrategy)}, but player ${winner} is ${quoted(strategy)}`;
  }
}
