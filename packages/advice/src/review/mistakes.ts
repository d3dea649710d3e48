// Adds up the mistakes of a review as they come, and keeps the costliest.
import { BLANK, lettersOf } from '@hangman-lab/engine';
import {
  costOf,
  type Loss,
  type Measure,
  positionOf,
  type RatedMove,
  STAGES,
  type Totals,
} from './findings.ts';

/** Mistakes are gathered so many at a time before the lesser ones are dropped. */
const SLACK = 1000;

const NO_LOSS: Loss = { mistakes: 0, lost: 0 };

const plus = ({ mistakes, lost }: Loss, cost: number): Loss => ({
  mistakes: mistakes + 1,
  lost: lost + cost,
});

class Sums {
  #rated = 0;
  #all = NO_LOSS;
  #canBeHandedBack = false;
  #couldNotHit = NO_LOSS;
  readonly #byStage = STAGES.map(() => NO_LOSS);
  readonly #byLength = new Map<number, Loss>();

  add(move: RatedMove, couldNotHit: boolean): void {
    this.#rated++;
    this.#canBeHandedBack ||= move.expert === 'tactician';
    const cost = costOf(move);
    if (cost === 0) return;
    const length = [...lettersOf(move.word)].length;
    const hidden = move.pattern.split(BLANK).length - 1;
    const stage = Math.floor((STAGES.length * (length - hidden)) / length);
    this.#all = plus(this.#all, cost);
    this.#byStage[stage] = plus(this.#byStage[stage], cost);
    this.#byLength.set(length, plus(this.#byLength.get(length) ?? NO_LOSS, cost));
    if (couldNotHit) this.#couldNotHit = plus(this.#couldNotHit, cost);
  }

  totals(measure: Measure): Totals {
    return {
      measure,
      rated: this.#rated,
      ...this.#all,
      byStage: STAGES.map((stage, index) => ({ stage, ...this.#byStage[index] })),
      byLength: Array.from(this.#byLength, ([length, loss]) => ({ length, ...loss })).sort(
        (a, b) => a.length - b.length,
      ),
      couldNotHit: this.#couldNotHit,
      canBeHandedBack: this.#canBeHandedBack,
    };
  }
}

/** Of two that cost the same, the one with more words at stake teaches more. */
function costliestFirst(a: RatedMove, b: RatedMove): number {
  return costOf(b) - costOf(a) || b.fitting - a.fitting || a.game - b.game || a.turn - b.turn;
}

export class Mistakes {
  readonly #top: number;
  readonly #sums = new Map<Measure, Sums>();
  #kept: RatedMove[] = [];

  constructor(top: number) {
    this.#top = top;
  }

  add(move: RatedMove, couldNotHit: boolean): void {
    const sums = this.#sums.get(move.measure) ?? new Sums();
    this.#sums.set(move.measure, sums);
    sums.add(move, couldNotHit);
    if (costOf(move) > 0) this.#kept.push(move);
    if (this.#kept.length > 2 * this.#top + SLACK) this.#kept = this.costliest();
  }

  /** Each position is listed once, with the worst move that was made in it. */
  costliest(): RatedMove[] {
    const seen = new Set<string>();
    const isNew = (position: string): boolean => seen.size < seen.add(position).size;
    return this.#kept
      .toSorted(costliestFirst)
      .filter((move) => isNew(positionOf(move)))
      .slice(0, this.#top);
  }

  /** Those of the chance to win come first. */
  totals(): Totals[] {
    return (['win', 'hit'] as const).flatMap(
      (measure) => this.#sums.get(measure)?.totals(measure) ?? [],
    );
  }
}
