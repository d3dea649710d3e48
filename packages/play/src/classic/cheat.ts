// The engine's `evil` chooser, with a conscience: it counts its changes of word, to own up to them.
import {
  type Candidates,
  type Chooser,
  Draws,
  findChooser,
  type Lexicon,
  type Move,
} from '@hangman-lab/engine';
import { counted } from '@hangman-lab/messages';
import { upperCase } from '@hangman-lab/text/letters';

export class Cheat implements Chooser {
  readonly #evil: Chooser;
  readonly #first: string;
  #word: string;
  #changes = 0;
  #isCommitted = false;

  /** It begins with `word`, and may change to any other of `dictionary` that fits. */
  constructor(word: string, dictionary: Lexicon) {
    this.#evil = findChooser('evil').create({ dictionary, draws: new Draws(0, 'chooser') });
    this.#first = word;
    this.#word = word;
  }

  deal(): string {
    return this.#first;
  }

  dodge(fitting: Candidates, move: Move): string {
    const word = (!this.#isCommitted && this.#evil.dodge?.(fitting, move)) || this.#word;
    if (word !== this.#word) this.#changes++;
    this.#word = word;
    return word;
  }

  /** Keeps the present word from now on, so that a hint about it stays true. */
  commit(): void {
    this.#isCommitted = true;
  }

  confession(): string {
    if (this.#changes === 0) return 'I was ready to cheat, but I never changed my word.';
    const times = ['once', 'twice'][this.#changes - 1] ?? counted(this.#changes, 'time');
    return `I cheated: I began with ${upperCase(this.#first)}, and changed my word ${times} to dodge your guesses.`;
  }
}
