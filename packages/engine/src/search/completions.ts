// Estimates each letter's chance of being on a board, from the ways that a character model fills it.
//
// Fillings grow from left to right, and about `beam` of them are kept at each step. The likely ones
// all stay, and the unlikely ones are thinned evenly rather than dropped, so that their weight still
// counts. The thinning looks ahead, by pairs of tokens, to what the board shows further right.
import { NO_LETTER } from '../alphabet.ts';
import { BLANK, type BoardView } from '../board.ts';
import type { Lexicon } from '../lexicon.ts';
import { ContextModel, type Token } from './context-model.ts';

/** The fillings that are alive after one character of the board. */
class Step {
  size = 0;
  readonly weights: Float64Array;
  readonly contexts: Int32Array;
  readonly tokens: Uint8Array;
  /** Which filling of the step before each one continues. */
  readonly parents: Int32Array;

  constructor(room: number) {
    this.weights = new Float64Array(room);
    this.contexts = new Int32Array(room);
    this.tokens = new Uint8Array(room);
    this.parents = new Int32Array(room);
  }
}

export class Completions {
  readonly #model: ContextModel;
  readonly #beam: number;
  readonly #steps: Step[] = [];
  /** The weight of every way to continue every filling by one token. */
  readonly #offers: Float64Array;

  constructor(known: Lexicon, order: number, beam: number) {
    this.#model = new ContextModel(known, order);
    this.#beam = beam;
    this.#offers = new Float64Array((beam + 2) * this.#model.tokens);
  }

  /** For each letter, the chance that it is in a hidden place. */
  letterChances(board: BoardView): number[] {
    const allowed = this.#allowedTokens(board);
    const origin = this.#step(0);
    origin.size = 1;
    origin.weights[0] = 1;
    origin.contexts[0] = this.#model.begin();
    const outlooks = this.#outlooks(allowed);
    for (let index = 0; index < allowed.length; index++) {
      this.#advance(this.#step(index), this.#step(index + 1), allowed[index], outlooks[index]);
    }
    return this.#tally(allowed.length, board);
  }

  #step(index: number): Step {
    this.#steps[index] ??= new Step(this.#beam + 2);
    return this.#steps[index];
  }

  /** What may stand at each character of the board, and then the end of the word. */
  #allowedTokens(board: BoardView): Token[][] {
    const { alphabet } = board;
    const unguessed = [...alphabet.letters.keys()].filter((letter) => !board.isGuessed(letter));
    const allowed = Array.from(board.pattern(), (character) => {
      if (character === BLANK) return unguessed;
      const letter = alphabet.indexOf(character);
      return [letter === NO_LETTER ? this.#model.other : letter];
    });
    return [...allowed, [this.#model.edge]];
  }

  /** For each allowed token at each character, how well the rest of the board could follow it. */
  #outlooks(allowed: readonly Token[][]): number[][] {
    const model = this.#model;
    const outlooks: number[][] = new Array(allowed.length);
    outlooks[allowed.length - 1] = [1];
    for (let index = allowed.length - 2; index >= 0; index--) {
      const next = allowed[index + 1];
      const later = outlooks[index + 1];
      outlooks[index] = allowed[index].map((token, _, { length }) => {
        if (length === 1) return 1;
        const row = model.afterOnly(token) * model.tokens;
        let sum = 0;
        for (let at = 0; at < next.length; at++) sum += model.chances[row + next[at]] * later[at];
        return sum;
      });
    }
    return outlooks;
  }

  #advance(from: Step, to: Step, tokens: readonly Token[], outlook: readonly number[]): void {
    const model = this.#model;
    const { chances } = model;
    const offers = this.#offers;
    let total = 0;
    for (let parent = 0, offer = 0; parent < from.size; parent++) {
      const row = from.contexts[parent] * model.tokens;
      const weight = from.weights[parent];
      for (let at = 0; at < tokens.length; at++, offer++) {
        offers[offer] = weight * chances[row + tokens[at]] * outlook[at];
        total += offers[offer];
      }
    }

    const fitsWhole = from.size * tokens.length <= this.#beam;
    const share = fitsWhole ? 0 : total / this.#beam;
    let owed = share / 2;
    let size = 0;
    for (let parent = 0, offer = 0; parent < from.size; parent++) {
      for (let at = 0; at < tokens.length; at++, offer++) {
        let weight = offers[offer];
        if (weight < share) {
          owed += weight;
          if (owed < share) continue;
          owed -= share;
          weight = share;
        }
        to.weights[size] = weight / total / outlook[at];
        to.tokens[size] = tokens[at];
        to.parents[size++] = parent;
      }
    }
    to.size = size;
    if (tokens[0] === model.edge) return;
    for (let filling = 0; filling < size; filling++) {
      to.contexts[filling] = model.after(from.contexts[to.parents[filling]], to.tokens[filling]);
    }
  }

  #tally(steps: number, board: BoardView): number[] {
    const { size, weights } = this.#steps[steps];
    const chances: number[] = new Array(this.#model.tokens).fill(0);
    const lastFilling: number[] = new Array(this.#model.tokens).fill(-1);
    for (let filling = 0; filling < size; filling++) {
      for (let step = steps, at = filling; step > 0; at = this.#steps[step--].parents[at]) {
        const token = this.#steps[step].tokens[at];
        if (lastFilling[token] !== filling) chances[token] += weights[filling];
        lastFilling[token] = filling;
      }
    }
    const total = chances[this.#model.edge];
    return board.alphabet.letters.map((_, letter) =>
      board.isGuessed(letter) ? 0 : chances[letter] / total,
    );
  }
}
