// Lines counts by deal up, across matchups and runs. It costs in proportion to the deals played.
import { type Counts, entryOf } from './counts.ts';
import { DealIndex } from './deal-index.ts';
import { type Dealing, groupDealings } from './dealing.ts';
import type { Matchup } from './matchup.ts';

const PAGE_SIZE = 4096;
/** With fewer counts than this, a loop is quicker than a copy. */
const WORTH_COPYING = 64;

export interface Term {
  readonly matchup: Matchup;
  readonly counts: Counts;
  readonly weight: number;
}

/** Something that each deal has an amount of: a weighted sum of its counts. */
export type Quantity = readonly Term[];

/** For each quantity, its amounts in some deals. */
export type DealPage = readonly Float64Array[] & { wordAt(offset: number): string };

/** Adds terms into one page after another, for matchups that played the same deals of one run. */
class PageFiller {
  readonly matchup: Matchup;
  readonly #terms: Term[] = [];
  /** For each term, the number of its quantity. */
  readonly #numbers: number[] = [];
  #starts: readonly number[] | undefined;
  #stretch = 0;

  constructor(matchup: Matchup) {
    this.matchup = matchup;
  }

  suits(other: Matchup): boolean {
    const { matchup } = this;
    if (other === matchup) return true;
    return other.dealing === matchup.dealing && other.sortDeals().equals(matchup.sortDeals());
  }

  add(term: Term, number: number): void {
    this.#terms.push(term);
    this.#numbers.push(number);
  }

  /** The page holds the slots of the whole index from `start` up to `end`. */
  fill(
    page: readonly Float64Array[],
    whole: DealIndex,
    start: number,
    end: number,
    isEmpty: boolean,
  ): void {
    const { index } = this.matchup;
    this.#starts ??= index.startsIn(whole);
    const starts = this.#starts;
    for (let stretch = this.#stretch; stretch < starts.length && starts[stretch] < end; stretch++) {
      // The last stretch may go on into the next page.
      this.#stretch = stretch;
      const from = Math.max(start, starts[stretch]);
      const length = Math.min(end, starts[stretch] + index.lengthOf(stretch)) - from;
      const slot = index.slots[stretch] + from - starts[stretch];
      for (let term = 0; term < this.#terms.length; term++) {
        const number = this.#numbers[term];
        const isFirst = isEmpty && (term === 0 || number !== this.#numbers[term - 1]);
        const { counts, weight } = this.#terms[term];
        addCounts(page[number], from - start, counts, weight, slot, length, isFirst);
      }
    }
  }
}

/** `isFirst` says that nothing has been added to these totals yet. */
function addCounts(
  totals: Float64Array,
  at: number,
  { bytes, carried }: Counts,
  weight: number,
  slot: number,
  length: number,
  isFirst: boolean,
): void {
  const steps = Math.min(length, bytes.length - slot);
  if (isFirst && weight === 1 && steps >= WORTH_COPYING) {
    totals.set(bytes.subarray(slot, slot + steps), at);
  } else for (let step = 0; step < steps; step++) totals[at + step] += weight * bytes[slot + step];
  if (carried) addCounts(totals, at, carried, 256 * weight, slot, length, false);
}

/** In groups that were dealt the same words. One filler does for all the pairings of a tournament. */
function fillersFor(quantities: readonly Quantity[]): PageFiller[][] {
  const fillers = new Map<Matchup, PageFiller>();
  let filler: PageFiller | undefined;
  for (let number = 0; number < quantities.length; number++) {
    for (const term of quantities[number]) {
      const { matchup } = term;
      if (!filler?.suits(matchup))
        filler = entryOf(fillers, matchup, () => new PageFiller(matchup));
      filler.add(term, number);
    }
  }
  const all = [...fillers.values()];
  if (filler && all.every(({ matchup }) => matchup.dealing === filler.matchup.dealing))
    return [all];
  const byDealing = new Map<Dealing, PageFiller[]>();
  for (const each of all)
    entryOf(byDealing, each.matchup.dealing, (): PageFiller[] => []).push(each);
  return groupDealings([...byDealing.keys()]).map((group) =>
    group.flatMap((dealing) => byDealing.get(dealing) ?? []),
  );
}

function wordOf(deal: number, fillers: readonly PageFiller[]): string {
  for (const { matchup } of fillers) {
    const tally = matchup.dealing.wordOf(deal);
    if (tally) return tally.word;
  }
  throw new RangeError(`Nobody played deal ${deal}`);
}

/**
 * Goes through the deals in order, a page at a time, giving each quantity's amount in each deal.
 * Games of different runs share a deal only if they were dealt the same words.
 * The arrays of a page are reused for the next.
 */
export function* dealPages(...quantities: readonly Quantity[]): Generator<DealPage> {
  for (const fillers of fillersFor(quantities)) {
    const whole = DealIndex.union(fillers.map(({ matchup }) => matchup.sortDeals()));
    let totals: Float64Array[] = [];
    for (let start = 0; start < whole.size; start += PAGE_SIZE) {
      const size = Math.min(PAGE_SIZE, whole.size - start);
      totals =
        totals[0]?.length === size
          ? totals.map((each) => each.fill(0))
          : quantities.map(() => new Float64Array(size));
      for (const filler of fillers) {
        filler.fill(totals, whole, start, start + size, filler === fillers[0]);
      }
      const wordAt = (offset: number): string => wordOf(whole.dealAt(start + offset), fillers);
      yield Object.assign(totals, { wordAt });
    }
  }
}
