// The likely ways to fill a board, as a character model judges them.
//
// Fillings grow from one end to the other, and about `beam` of them are kept at each step. The likely ones
// all stay, and the unlikely ones are thinned evenly rather than dropped, so that their weight still
// counts. The thinning looks ahead to what the board shows further on.
import { BLANK, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Lexicon } from '../lexicon.ts';
import { type Context, ContextModel, NOTHING_READ } from './context-model.ts';
import type { Visit } from './derived-words.ts';
import type { Token } from './histories.ts';

/** Games are mostly lost on short words. One with more letters than this gets less of the beam. */
const SHORT_WORD = 6;

/** The first guesses get so many times the beam. They are the closest calls, and games share them. */
const OPENING_BOOST = [16, 4, 2];

/** No step keeps more fillings than this, which bounds the work and the memory of a move. */
export const WIDEST_BEAM = 10_000;

function shareOfBeam({ positions, guessedCount }: BoardView): number {
  return (OPENING_BOOST[guessedCount] ?? 1) * Math.min(1, (SHORT_WORD / positions) ** 2);
}

/** The fillings that are alive after one character of the board. */
class Step {
  size = 0;
  readonly weights: Float64Array;
  readonly contexts: Int32Array;
  readonly tokens: Uint8Array;
  /** Which filling of the step before each one continues. */
  readonly parents: Int32Array;
  /** What may stand at this character; and by token, how well the rest of the board could follow. */
  allowed: readonly Token[] = [];
  readonly outlook: Float64Array;

  constructor(beam: number, tokens: number) {
    // Rounding may let one or two more through.
    this.weights = new Float64Array(beam + 2);
    this.contexts = new Int32Array(beam + 2);
    this.tokens = new Uint8Array(beam + 2);
    this.parents = new Int32Array(beam + 2);
    this.outlook = new Float64Array(tokens);
  }

  allow(tokens: readonly Token[]): void {
    const { outlook } = this;
    for (let at = 0; at < this.allowed.length; at++) outlook[this.allowed[at]] = 0;
    outlook[tokens[0]] = 1;
    this.allowed = tokens;
  }
}

export class Completions {
  readonly #model: ContextModel;
  readonly #isBackward: boolean;
  readonly #beam: number;
  readonly #room: number;
  /** The first is before the board, and the last in use is the end of the word. */
  readonly #steps: Step[] = [];
  #last = 0;
  /** For each filling, the weight of all the ways to continue it by one token. */
  readonly #offers: Float64Array;

  constructor(known: Lexicon, order: number, beam: number, isBackward: boolean) {
    this.#model = new ContextModel(known, order, isBackward);
    this.#isBackward = isBackward;
    this.#beam = beam;
    this.#room = Math.min(WIDEST_BEAM, beam * OPENING_BOOST[0]);
    this.#offers = new Float64Array(this.#room + 2);
  }

  /** A filling weighs its chance among all words. `effort`, up to 1, is the share of the beam to use. */
  eachFilling(board: BoardView, effort: number, visit: Visit): void {
    this.#layOut(board);
    const steps = this.#steps;
    const beam = Math.min(this.#room, Math.ceil(this.#beam * effort * shareOfBeam(board)));
    const lastBlank = steps.findLastIndex(
      ({ allowed }, at) => at < this.#last && allowed.length > 1,
    );
    steps[0].size = 1;
    steps[0].weights[0] = 1;
    steps[0].contexts[0] = this.#model.begin();
    for (let index = this.#last - 1; index > 0; index--) {
      if (steps[index].allowed.length > 1) this.#lookAhead(index);
    }
    let scale = 1;
    for (let index = 0; index < this.#last; index++) {
      // After the last blank the fillings cannot multiply, so thinning would only add noise.
      const kept = index < lastBlank ? beam : Number.POSITIVE_INFINITY;
      scale *= this.#thin(steps[index], steps[index + 1], kept);
      if (index + 1 < this.#last) this.#findContexts(steps[index], steps[index + 1]);
    }
    const { size, weights } = steps[this.#last];
    const letters = new Uint8Array(board.positions);
    for (let filling = 0; filling < size; filling++) {
      let position = 0;
      for (let step = this.#last, at = filling; step > 0; at = steps[step--].parents[at]) {
        const token = steps[step].tokens[at];
        if (token < this.#model.other) letters[position++] = token;
      }
      visit(this.#isBackward ? letters : letters.reverse(), 0, weights[filling] * scale);
    }
  }

  #layOut(board: BoardView): void {
    const { alphabet } = board;
    const model = this.#model;
    const unguessed: Token[] = [];
    for (let letter = 0; letter < alphabet.size; letter++) {
      if (!board.isGuessed(letter)) unguessed.push(letter);
    }
    const allowed: Token[][] = [[model.edge]];
    for (const character of board.pattern()) {
      const letter = alphabet.indexOf(character);
      if (character === BLANK) allowed.push(unguessed);
      else allowed.push([letter === NO_LETTER ? model.other : letter]);
    }
    this.#last = allowed.push([model.edge]) - 1;
    if (this.#isBackward) allowed.reverse();
    for (let index = 0; index <= this.#last; index++) {
      this.#steps[index] ??= new Step(this.#room, model.tokens);
      this.#steps[index].allow(allowed[index]);
    }
  }

  /** Reads each token that a blank allows with what shows on either side, and then the next blank. */
  #lookAhead(blank: number): void {
    const model = this.#model;
    const steps = this.#steps;
    const shows = (index: number): boolean => steps[index].allowed.length === 1;
    let start = blank;
    while (start > 0 && shows(start - 1)) start--;
    let before = NOTHING_READ;
    for (; start < blank; start++) before = model.after(before, steps[start].allowed[0]);

    const { allowed, outlook } = steps[blank];
    for (let at = 0; at < allowed.length; at++) {
      let context = model.after(before, allowed[at]);
      let chance = 1;
      let index = blank + 1;
      for (; index < this.#last && shows(index); index++) {
        const token = steps[index].allowed[0];
        chance *= model.chances[context + token];
        context = model.after(context, token);
      }
      outlook[allowed[at]] = chance * this.#promiseOf(context, steps[index]);
    }
  }

  /** How well the rest of the board, from this step on, could follow the context. */
  #promiseOf(context: Context, { allowed, outlook }: Step): number {
    const model = this.#model;
    if (allowed.length === 1) return model.chances[context + allowed[0]];
    return model.expectation(context, outlook);
  }

  /** Fills `#offers`, and gives their total. */
  #offer({ contexts, weights, size }: Step, to: Step): number {
    const offers = this.#offers;
    let total = 0;
    for (let parent = 0; parent < size; parent++) {
      const offered = weights[parent] * this.#promiseOf(contexts[parent], to);
      offers[parent] = offered;
      total += offered;
    }
    return total;
  }

  /**
   * Keeps each continuation that has a share of the weight, and one in every share of the others. So
   * that the weights do not dwindle to nothing, it divides them by their total, which it gives.
   */
  #thin(from: Step, to: Step, beam: number): number {
    const total = this.#offer(from, to);
    const offers = this.#offers;
    const { chances } = this.#model;
    const { allowed, outlook, weights, tokens, parents } = to;
    const share = total / beam;
    let owed = share / 2;
    let size = 0;
    for (let parent = 0; parent < from.size; parent++) {
      const context = from.contexts[parent];
      const before = from.weights[parent];
      let left = offers[parent];
      // Mostly this stops early, since what the filling has left could not make up a share.
      for (let at = 0; at < allowed.length && owed + left >= share; at++) {
        const token = allowed[at];
        let weight = before * chances[context + token] * outlook[token];
        left -= weight;
        if (weight < share) {
          owed += weight;
          if (owed < share) continue;
          owed -= share;
          weight = share;
        }
        weights[size] = weight / (total * outlook[token]);
        tokens[size] = token;
        parents[size++] = parent;
      }
      owed += left;
    }
    to.size = size;
    return total;
  }

  #findContexts(from: Step, { size, contexts, parents, tokens }: Step): void {
    const model = this.#model;
    for (let filling = 0; filling < size; filling++) {
      contexts[filling] = model.after(from.contexts[parents[filling]], tokens[filling]);
    }
  }
}
