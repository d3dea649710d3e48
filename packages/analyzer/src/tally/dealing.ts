// The word of each deal of a run, and from that, which runs were dealt the same words.

import type { GameSetup } from '@hangman-lab/results';
import { traitsOf } from '@hangman-lab/results/traits';
import { countIn, type Data, entryOf, type Histogram } from './counts.ts';
import { DealIndex } from './deal-index.ts';
import type { DealtWord } from './words.ts';

/** Lengths that luck would match less often than this show that two runs had the same deals. */
const TOO_RARE_FOR_LUCK = 1e-6;

/** Comparing two shorter runs again is cheaper than remembering the answer. */
const DEALS_WORTH_REMEMBERING = 256;

const NO_IDS = new Uint16Array(0);

/** A word list is its words, whatever its file is called. */
export function wordListId(label: string): string {
  return label.slice(label.lastIndexOf('@') + 1).toLowerCase();
}

export function dealingKey({ seed, dictionary, chooser }: GameSetup): string {
  return JSON.stringify([seed, wordListId(dictionary), chooser]);
}

interface Likeness {
  readonly isSame: boolean;
  readonly sharedDeals: number;
}

export class Dealing {
  /** Runs with different keys are never dealt alike. Those with one key mostly are. */
  readonly key: string;
  readonly setup: GameSetup;
  index = new DealIndex();
  /** By slot, one more than the word's id. Where a deal had several, the first alphabetically. */
  wordIds: Uint16Array | Uint32Array = NO_IDS;
  /** Whether the chooser can end one deal on several words, as `evil` does under any label. */
  changesWords: boolean;
  readonly #words: readonly DealtWord[];
  readonly #likenesses = new Map<Dealing, Likeness>();

  /** `words` is by id. */
  constructor(setup: GameSetup, words: readonly DealtWord[]) {
    this.key = dealingKey(setup);
    this.setup = setup;
    this.changesWords = traitsOf(setup.chooser)?.cheats ?? false;
    this.#words = words;
  }

  add(deal: number, wordId: number): void {
    const slot = this.index.enter(deal);
    if (slot >= this.wordIds.length || wordId >= 0xffff) this.#makeRoom(slot);
    this.#put(slot, wordId);
  }

  /** `ids` turns the other's word ids into those of this one. */
  merge(other: Data<Dealing>, ids: readonly number[]): void {
    const { size } = this.index;
    this.index.append(other.index);
    this.#makeRoom(this.index.size - 1);
    const [own, others] = [this.wordIds, other.wordIds];
    for (let slot = other.index.size - 1; slot >= 0; slot--)
      own[size + slot] = ids[others[slot] - 1] + 1;
    this.changesWords ||= other.changesWords;
  }

  wordWithId(id: number): string {
    return this.#words[id].word;
  }

  wordOf(deal: number): DealtWord | undefined {
    const slot = this.#sorted().slotOf(deal);
    return slot < 0 ? undefined : this.#words[this.wordIds[slot] - 1];
  }

  /** Whether each deal that both played had the same word, for two dealings with one key. */
  likenessTo(other: Dealing): Likeness {
    if (this.index.size < DEALS_WORTH_REMEMBERING) return this.#compare(other);
    return entryOf(this.#likenesses, other, () => this.#compare(other));
  }

  get deals(): number {
    return this.#sorted().size;
  }

  #compare(other: Dealing): Likeness {
    const index = this.#sorted();
    const changedByLength: Histogram = [];
    let sharedDeals = 0;
    for (let slot = 0; slot < index.size; slot++) {
      const own = this.#words[this.wordIds[slot] - 1];
      const others = other.wordOf(index.dealAt(slot));
      if (others === undefined) continue;
      sharedDeals++;
      if (own.length !== others.length) return { isSame: false, sharedDeals };
      if (own.word !== others.word) countIn(changedByLength, own.length);
    }
    // A chooser that changes its word cannot change the length.
    const changed = changedByLength.reduce((sum, deals) => sum + deals, 0);
    const luck = changedByLength.reduce((chance, deals) => chance * (deals / changed) ** deals, 1);
    const mayDiffer = this.changesWords || other.changesWords || luck < TOO_RARE_FOR_LUCK;
    return { isSame: changed === 0 || mayDiffer, sharedDeals };
  }

  /** For this slot, and for the id of any word that has been met. */
  #makeRoom(slot: number): void {
    const { wordIds } = this;
    const Ids = this.#words.length <= 0xffff ? Uint16Array : Uint32Array;
    if (slot < wordIds.length && wordIds instanceof Ids) return;
    this.wordIds = new Ids(
      slot < wordIds.length ? wordIds.length : Math.max(slot + 1, 2 * wordIds.length),
    );
    this.wordIds.set(wordIds);
  }

  #put(slot: number, wordId: number): void {
    const earlier = this.wordIds[slot] - 1;
    if (earlier === wordId) return;
    if (earlier >= 0) this.changesWords = true;
    if (earlier < 0 || this.#words[wordId].word < this.#words[earlier].word) {
      this.wordIds[slot] = wordId + 1;
    }
  }

  #sorted(): DealIndex {
    const { index } = this;
    if (index.isSorted) return index;
    this.index = DealIndex.union([index]);
    const ids = this.wordIds.slice();
    this.wordIds.fill(0);
    index.forEachSlot(this.index, (from, to) => this.#put(to, ids[from] - 1));
    return this.index;
  }
}

function belongsWith(dealing: Dealing, [longest, ...others]: readonly Dealing[]): boolean {
  const { isSame, sharedDeals } = dealing.likenessTo(longest);
  if (!isSame || sharedDeals === dealing.deals) return isSame;
  return others.every((other) => dealing.likenessTo(other).isSame);
}

/** Sorts dealings into groups, within each of which one deal number means one word. */
export function groupDealings(dealings: readonly Dealing[]): Dealing[][] {
  const byKey = new Map<string, Dealing[]>();
  for (const dealing of dealings) entryOf(byKey, dealing.key, (): Dealing[] => []).push(dealing);
  return [...byKey.values()].flatMap((alike) => {
    const groups: Dealing[][] = [];
    for (const dealing of alike.sort((a, b) => b.deals - a.deals)) {
      const group = groups.find((each) => belongsWith(dealing, each));
      if (group) group.push(dealing);
      else groups.push([dealing]);
    }
    return groups;
  });
}
