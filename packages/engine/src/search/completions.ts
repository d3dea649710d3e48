// Estimates each letter's chance of being on a board, from the ways that a character model fills it.
//
// Fillings grow from left to right, and about `beam` of them are kept at each step. The likely ones
// all stay, and the unlikely ones are thinned evenly rather than dropped, so that their weight still
// counts. The thinning looks ahead to what the board shows further right.
import { BLANK, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Lexicon } from '../lexicon.ts';
import { ContextModel, NOTHING_READ, type Token } from './context-model.ts';

/** Games are mostly lost on short words. One with more letters than this gets less of the beam. */
const SHORT_WORD = 6;

/** The first guesses get so many times the beam. They are the closest calls, and games share them. */
const OPENING_BOOST = [16, 4, 2];

/** No step keeps more fillings than this, which bounds the work and the memory of a move. */
export const WIDEST_BEAM = 10_000;

function shareOfBeam({ places, guessedCount }: BoardView): number {
  return (OPENING_BOOST[guessedCount] ?? 1) * Math.min(1, (SHORT_WORD / places) ** 2);
}

export interface Estimate {
  /** For each letter, the chance that it is in a hidden place. */
  readonly chances: number[];
  /** The letters of the likeliest filling, and its chance of being the secret. */
  readonly word: string;
  readonly wordChance: number;
}

/** The fillings that are alive after one character of the board. */
class Step {
  size = 0;
  readonly weights: Float64Array;
  readonly contexts: Int32Array;
  readonly tokens: Uint8Array;
  /** Which filling of the step before each one continues. */
  readonly parents: Int32Array;
  /** What may stand at this character, and how well the rest of the board could follow each. */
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
}

export class Completions {
  readonly #model: ContextModel;
  readonly #beam: number;
  readonly #room: number;
  /** The first is before the board, and the last in use is the end of the word. */
  readonly #steps: Step[] = [];
  #last = 0;
  /** The weight of every way to continue every filling by one token. */
  readonly #offers: Float64Array;

  constructor(known: Lexicon, order: number, beam: number) {
    this.#model = new ContextModel(known, order);
    this.#beam = beam;
    this.#room = Math.min(WIDEST_BEAM, beam * OPENING_BOOST[0]);
    this.#offers = new Float64Array((this.#room + 2) * this.#model.tokens);
  }

  /** `effort`, up to 1, is the share of the beam to use. */
  estimate(board: BoardView, effort = 1): Estimate {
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
    for (let index = 0; index < this.#last; index++) {
      // After the last blank the fillings cannot multiply, so thinning would only add noise.
      this.#advance(
        steps[index],
        steps[index + 1],
        index < lastBlank ? beam : Number.POSITIVE_INFINITY,
      );
    }
    return this.#tally(board);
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
    for (let index = 0; index <= this.#last; index++) {
      this.#steps[index] ??= new Step(this.#room, model.tokens);
      this.#steps[index].allowed = allowed[index];
      this.#steps[index].outlook[0] = 1;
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
        chance *= model.chances[context * model.tokens + token];
        context = model.after(context, token);
      }
      const next = steps[index];
      const row = context * model.tokens;
      let sum = 0;
      for (let option = 0; option < next.allowed.length; option++) {
        sum += model.chances[row + next.allowed[option]] * next.outlook[option];
      }
      outlook[at] = chance * sum;
    }
  }

  /** Fills `#offers`, and gives their total. */
  #offer(from: Step, { allowed, outlook }: Step): number {
    const { chances, tokens } = this.#model;
    const { contexts, weights, size } = from;
    const offers = this.#offers;
    let total = 0;
    for (let parent = 0, offer = 0; parent < size; parent++) {
      const row = contexts[parent] * tokens;
      const weight = weights[parent];
      for (let at = 0; at < allowed.length; at++) {
        const offered = weight * chances[row + allowed[at]] * outlook[at];
        offers[offer++] = offered;
        total += offered;
      }
    }
    return total;
  }

  #advance(from: Step, to: Step, beam: number): void {
    const total = this.#offer(from, to);
    const offers = this.#offers;
    const { allowed, outlook, weights, tokens, parents } = to;
    const share = total / beam;
    let owed = share / 2;
    let size = 0;
    for (let parent = 0, offer = 0; parent < from.size; parent++) {
      for (let at = 0; at < allowed.length; at++) {
        let weight = offers[offer++];
        if (weight < share) {
          owed += weight;
          if (owed < share) continue;
          owed -= share;
          weight = share;
        }
        weights[size] = weight / (total * outlook[at]);
        tokens[size] = allowed[at];
        parents[size++] = parent;
      }
    }
    to.size = size;
    const model = this.#model;
    if (allowed[0] === model.edge) return;
    for (let filling = 0; filling < size; filling++) {
      to.contexts[filling] = model.after(from.contexts[parents[filling]], tokens[filling]);
    }
  }

  #tally(board: BoardView): Estimate {
    const steps = this.#steps;
    const { size, weights } = steps[this.#last];
    const { tokens, edge } = this.#model;
    const sums = new Array<number>(tokens).fill(0);
    const lastFilling = new Array<number>(tokens).fill(-1);
    let best = 0;
    for (let filling = 0; filling < size; filling++) {
      if (board.wrongWords.length > 0 && board.wrongWords.includes(this.#spell(filling, board))) {
        weights[filling] = 0;
      }
      if (weights[filling] > weights[best]) best = filling;
      for (let step = this.#last, at = filling; step > 0; at = steps[step--].parents[at]) {
        const token = steps[step].tokens[at];
        if (lastFilling[token] !== filling) sums[token] += weights[filling];
        lastFilling[token] = filling;
      }
    }
    // Wrong words may have ruled out every filling that was kept.
    const total = sums[edge] || 1;
    return {
      chances: board.alphabet.letters.map((_, letter) =>
        board.isGuessed(letter) ? 0 : sums[letter] / total,
      ),
      word: this.#spell(best, board),
      wordChance: weights[best] / total,
    };
  }

  #spell(filling: number, { alphabet }: BoardView): string {
    const steps = this.#steps;
    let word = '';
    for (let step = this.#last, at = filling; step > 0; at = steps[step--].parents[at]) {
      const token = steps[step].tokens[at];
      if (token < alphabet.size) word = alphabet.letters[token] + word;
    }
    return word;
  }
}
