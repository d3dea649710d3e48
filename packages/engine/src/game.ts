// The one state of a game, for simulations and for people: who is to move, what a move does, who won.
import { type Alphabet, type Letter, lettersOf } from './alphabet.ts';
import type { BlindGuesser } from './blind-play.ts';
import { Board } from './board.ts';
import { MAX_WORD_GUESSES, type Rules } from './rules.ts';
import type { Spellings } from './spellings.ts';

/** Player 1 chooses the word. Players 2 and 3 guess. */
export type PlayerNumber = 1 | 2 | 3;
export type GuesserNumber = 2 | 3;

/** A letter, or a guess at the whole word, of which only the letters count. */
export type Move = Letter | string;

export type IllegalMove =
  | 'game-over'
  | 'not-a-letter'
  | 'repeated-letter'
  | 'words-not-allowed'
  | 'wrong-length'
  | 'repeated-word'
  | 'too-many-words';

function rivalOf(player: GuesserNumber): GuesserNumber {
  return player === 2 ? 3 : 2;
}

export class Game {
  readonly rules: Rules;
  /** To be read. It is changed through the game. */
  readonly board: Board;
  /** Undefined until a word is guessed: till then the board's letters are the moves. */
  #moves: Move[] | undefined;
  #player: GuesserNumber = 2;
  #winner: PlayerNumber | undefined;
  #wordsOfPlayer2 = 0;

  constructor(alphabet: Alphabet, rules: Rules) {
    this.rules = rules;
    this.board = new Board(alphabet);
  }

  /**
   * Begins a game. Where the secret is in someone's head, `word` has a `BLANK` for each letter, and
   * `swapWord` fills in what a move will reveal.
   */
  start(word: string, first: GuesserNumber = 2): this {
    this.board.start(word, this.rules.lives);
    return this.#open(first);
  }

  /** As `start`, for a word of a list, which is quicker. */
  startListed(list: Spellings, word: number, first: GuesserNumber): this {
    this.board.startListed(list, word, this.rules.lives);
    return this.#open(first);
  }

  #open(first: GuesserNumber): this {
    this.#moves = undefined;
    this.#player = first;
    this.#winner = undefined;
    this.#wordsOfPlayer2 = 0;
    return this;
  }

  /** Changes the secret for another, which must fit the board as it stands. */
  swapWord(word: string): void {
    this.board.swapWord(word);
  }

  get word(): string {
    return this.board.word;
  }

  /** Who is to move; once the game is over, who ended it. */
  get player(): GuesserNumber {
    return this.#player;
  }

  /** Undefined until the game is over. */
  get winner(): PlayerNumber | undefined {
    return this.#winner;
  }

  get isOver(): boolean {
    return this.#winner !== undefined;
  }

  /** How many moves have been made. */
  get guesses(): number {
    return this.#moves?.length ?? this.board.guessedCount;
  }

  /** How many more words the player to move may name. */
  get wordsLeft(): number {
    if (!this.rules.wholeWord) return 0;
    const ofPlayer3 = this.board.wrongWords.length - this.#wordsOfPlayer2;
    return MAX_WORD_GUESSES - (this.#player === 2 ? this.#wordsOfPlayer2 : ofPlayer3);
  }

  /** The move of a turn, counted from 0. A word is just its letters. */
  moveAt(turn: number): Move {
    return this.#moves === undefined ? this.board.guessAt(turn) : this.#moves[turn];
  }

  moves(): Move[] {
    const moves: Move[] = [];
    for (let turn = 0; turn < this.guesses; turn++) moves.push(this.moveAt(turn));
    return moves;
  }

  /** The moves as the results file writes them: `e`, `s`, `[able]`. */
  movesAsText(): string[] {
    const { letters } = this.board.alphabet;
    return this.moves().map((move) => (typeof move === 'string' ? `[${move}]` : letters[move]));
  }

  /** Undefined if the move is legal. */
  whyIllegal(move: Move): IllegalMove | undefined {
    if (this.isOver) return 'game-over';
    const { board } = this;
    if (typeof move !== 'string') {
      if (board.alphabet.letters[move] === undefined) return 'not-a-letter';
      return board.isGuessed(move) ? 'repeated-letter' : undefined;
    }
    if (!this.rules.wholeWord) return 'words-not-allowed';
    const letters = lettersOf(move);
    if ([...letters].length !== board.positions) return 'wrong-length';
    if (board.wrongWords.includes(letters)) return 'repeated-word';
    return this.wordsLeft > 0 ? undefined : 'too-many-words';
  }

  /** Makes the move of the player to move, and tells whether it hit. An illegal move throws. */
  play(move: Move): boolean {
    if (typeof move === 'string') return this.#playWord(move);
    if (this.#winner !== undefined) throw new RangeError('Illegal move: game-over');
    const isHit = this.board.guess(move) > 0;
    this.#moves?.push(move);
    this.#endTurn(this.rules.hitAgain && isHit);
    return isHit;
  }

  /** Plays a game that has just begun to its end. Its rules must be among `BLIND_RULES`. */
  playBlindly(player2: BlindGuesser, player3: BlindGuesser): void {
    const { board } = this;
    const first = this.#player === 2 ? player2 : player3;
    const second = this.#player === 2 ? player3 : player2;
    board.guessBlindly(first, this.rules.solo ? first : second);
    // This swaps 2 and 3 after an even number of guesses. A branch would be a coin toss.
    if (!this.rules.solo) this.#player ^= ~board.guessedCount & 1;
    this.#endTurn(false);
  }

  /** Counts a word as a wrong guess, legal or not: a person may be held to one of any length. */
  playWrongWord(word: string): void {
    const letters = lettersOf(word);
    this.board.missWord(letters, this.rules.wrongWordCost);
    if (this.#player === 2) this.#wordsOfPlayer2++;
    this.#recordWord(letters);
    this.#endTurn(false);
  }

  /** Takes lives without a move, as for a hint. */
  spendLives(count: number): void {
    this.board.spendLives(count);
    this.#endTurn(true);
  }

  /** The guesser loses: to the other, or in solo to the chooser, who also wins if both give up. */
  forfeit(loser: GuesserNumber | 'both' = this.#player): void {
    this.#winner = this.rules.solo || loser === 'both' ? 1 : rivalOf(loser);
  }

  #playWord(word: string): boolean {
    const why = this.whyIllegal(word);
    if (why !== undefined) throw new RangeError(`Illegal move: ${why}`);
    const letters = lettersOf(word);
    if (!this.board.isSecret(letters)) {
      this.playWrongWord(letters);
      return false;
    }
    this.board.reveal();
    this.#recordWord(letters);
    this.#winner = this.#player;
    return true;
  }

  #recordWord(letters: string): void {
    this.#moves ??= this.moves();
    this.#moves.push(letters);
  }

  #endTurn(goesAgain: boolean): void {
    const { board } = this;
    if (board.isOver) this.#winner = board.isSolved ? this.#player : 1;
    else if (!goesAgain && !this.rules.solo) this.#player = rivalOf(this.#player);
  }
}
