// Round after round for one person: what classic, tech and capitals have in common.
import { upperCase } from '@hangman-lab/text/letters';
import type { Board } from './board.ts';
import { type Outcome, quotedGuess, type Round } from './round.ts';
import { bad, good, type Message, type State, warning } from './state.ts';
import type { Seeded, SpellingSetup } from './words.ts';

export interface SoloSetup extends Seeded, SpellingSetup {
  readonly lives?: number;
}

export type SoloInput =
  /** With `as: 'word'`, an entry of the wrong length is a wrong guess and no slip. */
  | { readonly type: 'guess'; readonly text: string; readonly as?: 'letter' | 'word' }
  /** How long this round has lasted. */
  | { readonly type: 'time'; readonly seconds: number }
  /** Deals the next word, once the round is over. */
  | { readonly type: 'next' };

export interface SoloView {
  readonly board: Board;
  /** What came of the last input. */
  readonly news: readonly Message[];
  /** Once the round is over. The board then shows the whole word. */
  readonly outcome?: { readonly isWon: boolean; readonly verdict: readonly Message[] };
  readonly wins: number;
  readonly losses: number;
}

export abstract class Solo<Current extends { readonly round: Round }>
  implements State<SoloInput, SoloView>
{
  protected current: Current;
  protected seconds = 0;
  readonly #noun: string;
  readonly #deal: () => Current;
  readonly #tally = { wins: 0, losses: 0 };
  #news: Message[] = [];

  /** `noun` is what the answer is, such as `word`. */
  constructor(noun: string, deal: () => Current) {
    this.#noun = noun;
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
    return { board, news: this.#news, outcome, ...this.#tally };
  }

  take(input: SoloInput): void {
    const { round } = this;
    if (input.type === 'time') this.seconds = Math.max(0, Math.round(input.seconds));
    else if (input.type === 'guess')
      this.act(() => this.#commentOn(round.guess(input.text, input.as)));
    else if (round.game.isOver) {
      this.current = this.#deal();
      this.seconds = 0;
      this.#news = [];
    }
  }

  protected abstract verdict(): Message[];

  /** Makes a move, unless the round is over. The move gives its news. */
  protected act(move: () => Message): void {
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
