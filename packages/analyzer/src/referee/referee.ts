// Replays a recorded game against the rules. It shares no code with the engine, on purpose: the
// analyzer is a second opinion on the simulator.

import { counted, quoted } from '@hangman-lab/messages';
import type { GameRow, GameSetup } from '@hangman-lab/results';
import { strategyOf } from '@hangman-lab/results/game-row';
import { houseRulesOf, STANDARD_RULES } from '@hangman-lab/results/house-rules';
import { isLetter } from '@hangman-lab/text/letters';
import { type LetterSink, type Play, WORD_GUESS } from './play.ts';

const CODE_POINTS = 0x110000;
export const MAX_WORD_CHARACTERS = 64;
const MAX_WORD_GUESSES = 100;
const MAX_TURNS = 1024;
const LAST_STAMP = 2 ** 29;
/** The mark of a letter that has been met, but not in this game. */
const MET = 1;

/** 1 or 0. The loops here compute with these, as a branch would be mispredicted half the time. */
function isStamped(mark: number, stamp: number): number {
  return ((mark ^ stamp) - 1) >>> 31;
}

/** `guess` is a code point, and `hit` is 1 or 0. */
function packMove(guess: number, player: number, hit: number): number {
  return (guess << 2) | (hit << 1) | (player & 1);
}

/** Quicker than `codePointAt` alone. */
function codePointIn(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  return unit < 0xd800 ? unit : (text.codePointAt(index) ?? 0);
}

function isLetterCode(codePoint: number): boolean {
  return isLetter(String.fromCodePoint(codePoint));
}

/** The miss with which the lives run out, given what wrong words cost beyond a life each. */
function fatalMiss(lives: number, extraLivesLost: number): number {
  return Math.max(0, Math.min(lives - extraLivesLost, 2 ** 30 - 1)) | 0;
}

function cited(codePoint: number): string {
  return quoted(String.fromCodePoint(codePoint));
}

export class Referee implements Play {
  length = 0;
  misses = 0;
  blanks = 0;
  guessesOfPlayer3 = 0;
  hitsOfPlayer3 = 0;
  /** For each turn, what `packMove` made of it. */
  readonly #moves = new Int32Array(MAX_TURNS);
  /**
   * By code point: `#stamp` for a hidden letter of the word, one more for a letter that has been
   * guessed, less for any other letter that has been met, and else 0. Each game has a new stamp,
   * which saves clearing the marks.
   */
  readonly #marks = new Int32Array(CODE_POINTS);
  #stamp = 0;
  /** How many different letters are still to be found. */
  #hidden = 0;
  #turns = 0;
  /** The miss with which the lives run out. */
  #lastMiss = 0;
  #toMove = 2;
  #rulesCell: string | null = null;
  #rules = STANDARD_RULES;
  /** The wrong words of the game, each with who named it. */
  readonly #wrongWords = new Map<string, number>();

  /** Gives the first contradiction as a clause, or nothing if the game obeys the rules. */
  replay(row: GameRow): string | undefined {
    if (row.setup.rules !== this.#rulesCell) {
      this.#rulesCell = row.setup.rules;
      this.#rules = houseRulesOf(row.setup.rules);
    }
    if (this.#stamp === LAST_STAMP) this.#marks.fill(0);
    this.#stamp = (this.#stamp % LAST_STAMP) + 2;
    return (
      this.#setBoard(row) ??
      this.#playGuesses(row) ??
      (row.fault === null ? this.#checkEnding(row) : this.#checkForfeit(row)) ??
      this.#checkStrategy(row)
    );
  }

  /** Whether the guesses of the last game left it open. */
  get isUnfinished(): boolean {
    return this.#hidden > 0 && this.misses < this.#lastMiss;
  }

  playerAt(turn: number): 2 | 3 {
    return (2 | (this.#moves[turn] & 1)) as 2 | 3;
  }

  isHitAt(turn: number): boolean {
    return (this.#moves[turn] & 2) !== 0;
  }

  tellLetters(sink: LetterSink): void {
    const moves = this.#moves;
    for (let turn = 0; turn < this.#turns; turn++) {
      sink.addGuess(moves[turn] >> 2, (moves[turn] >> 1) & 1);
    }
  }

  #setBoard({ word, first, setup }: GameRow): string | undefined {
    if (word.length > MAX_WORD_CHARACTERS && [...word].length > MAX_WORD_CHARACTERS) {
      return `the word ${quoted(word)} has more than ${MAX_WORD_CHARACTERS} characters`;
    }
    const stamp = this.#stamp;
    const marks = this.#marks;
    let length = 0;
    let hidden = 0;
    // The second half of a surrogate pair is no letter, so it needs no skipping.
    for (let index = 0; index < word.length; index++) {
      const codePoint = codePointIn(word, index);
      if (marks[codePoint] === 0 && !isLetterCode(codePoint)) continue;
      length++;
      hidden += 1 - isStamped(marks[codePoint], stamp);
      marks[codePoint] = stamp;
    }
    this.length = length;
    this.#hidden = hidden;
    if (this.#wrongWords.size > 0) this.#wrongWords.clear();
    if (length === 0) return `the word ${quoted(word)} has no letters`;
    if (first === 3 && setup.player3 === null) return 'first is 3, but there is no player 3';
    return undefined;
  }

  #playGuesses(row: GameRow): string | undefined {
    const { word, letters, setup } = row;
    this.#turns = 0;
    this.#toMove = row.first;
    this.#lastMiss = fatalMiss(setup.lives, 0);
    this.misses = 0;
    this.guessesOfPlayer3 = 0;
    this.hitsOfPlayer3 = 0;
    let index = this.#playLetters(letters, 0, setup);
    while (index < letters.length) {
      const guess = codePointIn(letters, index);
      const isWord = guess === WORD_GUESS;
      if (!isWord && !isLetterCode(guess)) return `the guess ${cited(guess)} is not a letter`;
      if (!isWord && this.#marks[guess] > this.#stamp) return `${cited(guess)} is guessed twice`;
      if (!this.isUnfinished) {
        const ending = this.#hidden === 0 ? `${quoted(word)} is complete` : 'the lives run out';
        return `${ending} at guess ${this.#turns}, but the guesses go on`;
      }
      if (isWord) {
        const end = letters.indexOf(']', index);
        if (end < 0) return `a bracket in ${quoted(letters)} is not closed`;
        const ruling = this.#judgeWord(letters.slice(index + 1, end), this.#toMove, row);
        if (typeof ruling === 'string') return ruling;
        this.#playWord(ruling, setup);
        index = end + 1;
      } else this.#marks[guess] = MET;
      index = this.#playLetters(letters, index, setup);
    }
    this.blanks = this.#hidden === 0 ? 0 : this.#blanksIn(word);
    const turns = this.#turns;
    if (turns === row.guesses) return undefined;
    const found = this.#rules.wholeWord
      ? counted(turns, 'guess', 'guesses')
      : counted(turns, 'letter');
    return `guesses is ${row.guesses}, but ${quoted(letters)} has ${found}`;
  }

  /** Plays on up to any guess but a legal letter that has been met before, and says where that is. */
  #playLetters(letters: string, start: number, setup: GameSetup): number {
    const moves = this.#moves;
    const marks = this.#marks;
    const stamp = this.#stamp;
    const lastMiss = this.#lastMiss;
    const isDuel = setup.player3 === null ? 0 : 1;
    const hitAgain = this.#rules.hitAgain ? 1 : 0;
    let { misses, guessesOfPlayer3, hitsOfPlayer3 } = this;
    let player = this.#toMove;
    let hidden = this.#hidden;
    let turn = this.#turns;
    let index = start;
    for (; index < letters.length && hidden > 0 && misses < lastMiss; index++) {
      const guess = codePointIn(letters, index);
      const mark = marks[guess];
      if (mark === 0 || mark > stamp) break;
      if (guess > 0xffff) index++;
      const hit = isStamped(mark, stamp);
      marks[guess] = stamp + 1;
      moves[turn++] = packMove(guess, player, hit);
      hidden -= hit;
      misses += 1 - hit;
      guessesOfPlayer3 += player & 1;
      hitsOfPlayer3 += player & hit;
      player ^= isDuel & ~(hit & hitAgain);
    }
    this.#toMove = player;
    this.#hidden = hidden;
    this.#turns = turn;
    this.misses = misses;
    this.guessesOfPlayer3 = guessesOfPlayer3;
    this.hitsOfPlayer3 = hitsOfPlayer3;
    return index;
  }

  /** The right word is as good as the last hidden letter, and a wrong one is a miss. */
  #playWord(isRight: boolean, setup: GameSetup): void {
    if (isRight) this.#hidden = 1;
    this.#marks[WORD_GUESS] = isRight ? this.#stamp : MET;
    this.#playLetters('[', 0, setup);
    this.#marks[WORD_GUESS] = 0;
    this.#lastMiss = fatalMiss(
      setup.lives,
      this.#wrongWords.size * (this.#rules.wrongWordCost - 1),
    );
  }

  /** Whether the guess is the word, or else why it is illegal. */
  #judgeWord(guess: string, player: number, { word }: GameRow): boolean | string {
    if (!this.#rules.wholeWord)
      return `the word ${quoted(guess)} is guessed, but rules has no whole-word`;
    if (!/^\p{L}*$/u.test(guess)) return `the guess ${quoted(guess)} is not all letters`;
    if ([...guess].length !== this.length) {
      return `the guess ${quoted(guess)} does not have ${counted(this.length, 'letter')}, as ${quoted(word)} has`;
    }
    const wrong = this.#wrongWords;
    if (wrong.has(guess)) return `${quoted(guess)} is guessed twice`;
    if (
      wrong.size >= MAX_WORD_GUESSES &&
      [...wrong.values()].filter((each) => each === player).length >= MAX_WORD_GUESSES
    ) {
      return `player ${player} guesses more than ${MAX_WORD_GUESSES} words`;
    }
    if (guess === word.replace(/\P{L}/gu, '')) return true;
    wrong.set(guess, player);
    return false;
  }

  #blanksIn(word: string): number {
    let blanks = 0;
    for (let index = 0; index < word.length; index++) {
      blanks += isStamped(this.#marks[codePointIn(word, index)], this.#stamp);
    }
    return blanks;
  }

  #checkEnding({ word, letters, guesses, winner }: GameRow): string | undefined {
    if (this.#hidden === 0) {
      const finder = this.playerAt(guesses - 1);
      if (winner === finder) return undefined;
      return `winner is ${winner}, but player ${finder} revealed the last letter of ${quoted(word)}`;
    }
    if (this.isUnfinished) {
      return `the guesses ${quoted(letters)} neither complete ${quoted(word)} nor use up the lives`;
    }
    return winner === 1 ? undefined : `winner is ${winner}, but the lives ran out, so player 1 won`;
  }

  #checkForfeit({ fault, guesses, winner, setup }: GameRow): string | undefined {
    if (!this.isUnfinished) {
      return `fault is ${fault}, but the game was played to its end`;
    }
    const isSolo = setup.player3 === null;
    // A game of a withdrawn bot is not played, and either guesser may be that bot, or both.
    if (!isSolo && guesses === 0 && fault === 'timeout') return undefined;
    const rightWinner = isSolo ? 1 : this.#toMove ^ 1;
    if (winner === rightWinner) return undefined;
    return `winner is ${winner}, but player ${this.#toMove} forfeited, so player ${rightWinner} won`;
  }

  #checkStrategy(row: GameRow): string | undefined {
    const strategy = strategyOf(row.winner, row) ?? '';
    if (strategy === row.winnerStrategy) return undefined;
    return `winner_strategy is ${quoted(row.winnerStrategy)}, but player ${row.winner} is ${quoted(strategy)}`;
  }
}
