// Round after round for one person: what classic, tech and capitals have in common.
import { upperCase } from '@hangman-lab/text/letters';
import type { Board } from './board.ts';
import { type Outcome, quotedGuess, type Round } from './round.ts';
import { bad, good, type Message, type State, warning } from './state.ts';
import type { Seeded, SpellingSetup } from './words.ts';

export interface SoloSetup extends Seeded, SpellingSetup {
  readonly lives?: number;
  /** The seconds that a round may last, as the input `time` tells them. */
  readonly timeLimit?: number;
}

export type SoloInput =
  /** With `as: 'word'`, an entry of the wrong length is a wrong guess and no slip. */
  | { readonly type: 'guess'; readonly text: string; readonly as?: 'letter' | 'word' }
  /** Each costs a life. `reveal` shows a letter, and so does `hint` where the list has none. */
  | { readonly type: 'hint' | 'reveal' }
  | { readonly type: 'give-up' }
  /** How long this round has lasted. With a limit, send it before each guess and when time is up. */
  | { readonly type: 'time'; readonly seconds: number }
  /** Deals the next word, once the round is over. */
  | { readonly type: 'next' };

export interface SoloView {
  readonly board: Board;
  /** What came of the last input. */
  readonly news: readonly Message[];
  /** Once the round is over. The board then shows the whole word. */
  readonly outcome?: { readonly isWon: boolean; readonly verdict: readonly Message[] };
  /** `Infinity` where there is no limit. */
  readonly secondsLeft: number;
  readonly wins: number;
  readonly losses: number;
}

export const LAST_LIFE = 'A hint would take your last life. That costs nothing.';

export abstract class Solo<Current extends { readonly round: Round }>
  implements State<SoloInput, SoloView>
{
  protected current: Current;
  protected seconds = 0;
  readonly #noun: string;
  readonly #timeLimit: number;
  readonly #deal: () => Current;
  readonly #tally = { wins: 0, losses: 0 };
  #news: Message[] = [];

  /** `noun` is what the answer is, such as `word`. */
  constructor(noun: string, setup: SoloSetup, deal: () => Current) {
    this.#noun = noun;
    this.#timeLimit = setup.timeLimit ?? Number.POSITIVE_INFINITY;
    this.#deal = deal;
    this.current = deal();
  }

  /** For `coach`. It holds the secret. */
  get round(): Round {
    return this.current.round;
  }

  get view(): SoloView {
    const { board, game, isWon } = this.round;
    const outcome = game.isOver ? { isWon, verdict: this.verdict() } : undefined;
    const secondsLeft = Math.max(0, this.#timeLimit - this.seconds);
    return { board, news: this.#news, outcome, secondsLeft, ...this.#tally };
  }

  take(input: SoloInput): void {
    const { round } = this;
    if (input.type === 'guess') {
      this.#act(() => this.#commentOn(round.guess(input.text, input.as)));
    } else if (input.type === 'hint') this.#act(() => warning(this.hint()));
    else if (input.type === 'reveal') this.#act(() => warning(this.reveal()));
    else if (input.type === 'give-up') this.#lose('You gave up.');
    else if (input.type === 'time') {
      // A clock that is set back gives no time back.
      this.seconds = Math.max(this.seconds, input.seconds);
      if (this.seconds >= this.#timeLimit) this.#lose('Time is up.');
    } else if (input.type === 'next' && round.game.isOver) {
      this.current = this.#deal();
      this.seconds = 0;
      this.#news = [];
    }
  }

  protected abstract verdict(): Message[];

  protected hint(): string {
    return this.reveal();
  }

  protected reveal(): string {
    if (this.round.livesLeft === 1) return LAST_LIFE;
    return `You bought the letter ${upperCase(this.round.reveal())} for a life.`;
  }

  #lose(why: string): void {
    this.#act(() => {
      this.round.game.forfeit();
      return bad(why);
    });
  }

  /** Makes a move, unless the round is over. The move gives its news. */
  #act(move: () => Message): void {
    const { round } = this;
    if (round.game.isOver) return;
    this.#news = [move()];
    if (round.game.isOver) this.#tally[round.isWon ? 'wins' : 'losses']++;
  }

  #commentOn(outcome: Outcome): Message {
    const noun = this.#noun;
    const guess = upperCase(outcome.guess);
    switch (outcome.kind) {
      case 'hit':
        return good(`Yes, ${guess} is in the ${noun}.`);
      case 'miss':
        return bad(`No, ${guess} is not in the ${noun}.`);
      case 'right':
        return good(`Yes, that is the ${noun}.`);
      case 'wrong':
        return bad(`No, the ${noun} is not ${quotedGuess(guess)}.`);
      case 'refused':
        return warning(`${this.round.reasonFor(outcome.why, guess, noun)} That costs nothing.`);
    }
  }
}
