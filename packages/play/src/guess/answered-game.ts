// A game whose secret is in a person's head: the engine's game, played from their answers.
import { Game, type Lexicon, type Rules, type Turn, turnIn } from '@hangman-lab/engine';
import { boardAfter, type Clue } from './clues.ts';

export class AnsweredGame {
  readonly game: Game;
  readonly turn: Turn;
  #blank = '';
  #clues: readonly Clue[] = [];

  constructor(known: Lexicon, rules: Rules) {
    this.game = new Game(known.alphabet, rules);
    this.turn = turnIn(this.game, known);
  }

  /** The board before any guess. */
  get blank(): string {
    return this.#blank;
  }

  get clues(): readonly Clue[] {
    return this.#clues;
  }

  start(blank: string): void {
    this.#blank = blank;
    this.#clues = [];
    this.game.start(blank);
  }

  add(clue: Clue): void {
    this.#clues = [...this.#clues, clue];
    const { game } = this;
    if ('letter' in clue) {
      game.swapWord(boardAfter(this.#clues, this.blank));
      game.play(game.board.alphabet.indexOf(clue.letter));
    } else {
      if (clue.isRight) game.swapWord(clue.word);
      game.play(clue.word);
    }
  }

  /** Takes back the last answer, if there is one, and gives it. */
  undo(): Clue | undefined {
    const clues = this.#clues;
    this.start(this.blank);
    for (const clue of clues.slice(0, -1)) this.add(clue);
    return clues.at(-1);
  }
}
