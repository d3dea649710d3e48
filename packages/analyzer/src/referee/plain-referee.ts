// A short cut for the usual game: the standard rules, letters from a to z, and no fault. Its sets of
// letters fit in integers, so it is checked in half the time. What this does not pass goes to `Referee`.
import type { GameRow } from '@hangman-lab/results';
import { strategyOf } from '@hangman-lab/results/game-row';
import type { LetterSink, Play } from './play.ts';
import { MAX_WORD_CHARACTERS } from './referee.ts';

/** The only `rules` cell that it accepts: the empty one, of the standard game. */
const STANDARD = null;

const LOWER_A = 0x61;
const LETTERS = 26;
const EVEN_TURNS = 0x55555555;

function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The word's letters as bits, or 0 if it has any other character. */
function lettersIn(word: string): number {
  let letters = 0;
  for (let index = word.length - 1; index >= 0; index--) {
    const letter = (word.charCodeAt(index) - LOWER_A) | 0;
    if (letter >>> 0 >= LETTERS) return 0;
    letters |= 1 << letter;
  }
  return letters;
}

export class PlainReferee implements Play {
  length = 0;
  misses = 0;
  blanks = 0;
  guessesOfPlayer3 = 0;
  hitsOfPlayer3 = 0;
  /** Sets of letters. */
  #secret = 0;
  #guessed = 0;
  /** Sets of turns. */
  #hitTurns = 0;
  #turnsOfPlayer3 = 0;

  /** Whether the game is a plain one that obeys the rules. */
  passes(row: GameRow): boolean {
    const { word, letters, guesses, first, winner, setup } = row;
    if (row.fault !== null || setup.rules !== STANDARD || word.length > MAX_WORD_CHARACTERS)
      return false;
    const isSolo = setup.player3 === null;
    if ((isSolo && first === 3) || guesses === 0 || guesses !== letters.length) return false;
    if (row.winnerStrategy !== strategyOf(winner, row) || !this.#read(word, letters)) return false;

    const turns = (1 << guesses) - 1;
    this.#turnsOfPlayer3 = isSolo ? 0 : turns & (EVEN_TURNS << (3 - first));
    this.length = word.length;
    this.misses = bitCount(turns & ~this.#hitTurns);
    this.guessesOfPlayer3 = bitCount(this.#turnsOfPlayer3);
    this.hitsOfPlayer3 = bitCount(this.#turnsOfPlayer3 & this.#hitTurns);
    const isSolved = (this.#secret & ~this.#guessed) === 0;
    this.blanks = isSolved ? 0 : this.#blanksIn(word);

    // The game must have ended with its last guess, and not before.
    const last = guesses - 1;
    if (!isSolved) return this.misses === setup.lives && !this.isHitAt(last) && winner === 1;
    return this.misses < setup.lives && this.isHitAt(last) && winner === this.playerAt(last);
  }

  playerAt(turn: number): 2 | 3 {
    return (2 | ((this.#turnsOfPlayer3 >> turn) & 1)) as 2 | 3;
  }

  isHitAt(turn: number): boolean {
    return ((this.#hitTurns >> turn) & 1) === 1;
  }

  tellLetters(sink: LetterSink): void {
    sink.addSets(this.#guessed & ~this.#secret, this.#guessed & this.#secret);
  }

  /** Whether both are letters from a to z, and no guess comes twice. */
  #read(word: string, letters: string): boolean {
    const secret = lettersIn(word);
    let guessed = 0;
    let hitTurns = 0;
    for (let turn = letters.length - 1; turn >= 0; turn--) {
      const letter = (letters.charCodeAt(turn) - LOWER_A) | 0;
      if (letter >>> 0 >= LETTERS) return false;
      guessed |= 1 << letter;
      hitTurns = (hitTurns << 1) | ((secret >> letter) & 1);
    }
    this.#secret = secret;
    this.#guessed = guessed;
    this.#hitTurns = hitTurns;
    return secret !== 0 && bitCount(guessed) === letters.length;
  }

  #blanksIn(word: string): number {
    let blanks = 0;
    for (let index = 0; index < word.length; index++) {
      blanks += (~this.#guessed >> (word.charCodeAt(index) - LOWER_A)) & 1;
    }
    return blanks;
  }
}
