// Which games of one run have been read, at about a byte each, and what to say of those that have not.

import { counted, grouped, listed, printable } from '@hangman-lab/messages';
import type { GameSetup } from '@hangman-lab/results';
import { Counts, type Data } from '../tally/counts.ts';

/** Small, so that games numbered far apart cost little. */
const PAGE_SIZE = 128;
const GAPS_SHOWN = 3;
/** With more, nearly any short run would look like a first shard. */
const USUAL_SHARDS = 32;

/** A stretch of missing games: its first and its last. */
type Gap = readonly [number, number];

const GIVE_ALL_SHARDS = 'If it was played in shards, give all their files.';
const RESUME = 'run the same simulator command again with --resume';

export class RunLedger {
  /** The first that was met. */
  readonly setup: GameSetup;
  /** The files that hold its games. */
  readonly files: Set<string>;
  /** How many games the run was to have. */
  planned = 0;
  /** By page number, where that page starts in `marks`. */
  readonly pages = new Map<number, number>();
  /** For each game, its mark from 1 to 255, or 0 if it has not been read. */
  readonly marks = new Counts();
  #pageNumber = -1;
  #pageStart = 0;

  constructor(setup: GameSetup, file: string) {
    this.setup = setup;
    this.files = new Set([file]);
  }

  /** Marks a game, unless it has a mark already. Gives that earlier mark, or 0. */
  enter(game: number, mark: number): number {
    const number = Math.floor(game / PAGE_SIZE);
    if (number !== this.#pageNumber) {
      this.#pageNumber = number;
      this.#pageStart = this.#startOf(number);
    }
    const slot = this.#pageStart + game - number * PAGE_SIZE;
    const earlier = this.marks.at(slot);
    if (earlier === 0) this.marks.set(slot, mark);
    return earlier;
  }

  overlaps({ pages, marks }: Data<RunLedger>): boolean {
    for (const [number, start] of pages) {
      const own = this.pages.get(number);
      for (let offset = 0; own !== undefined && offset < PAGE_SIZE; offset++) {
        if (marks.values[start + offset] && this.marks.at(own + offset)) return true;
      }
    }
    return false;
  }

  merge({ pages, marks: { values }, planned, files }: Data<RunLedger>): void {
    this.planned = Math.max(this.planned, planned);
    for (const file of files) this.files.add(file);
    for (const [number, start] of pages) {
      const own = this.#startOf(number);
      const length = Math.min(PAGE_SIZE, values.length - start);
      for (let offset = 0; offset < length; offset++)
        this.marks.add(own + offset, values[start + offset]);
    }
  }

  /** `skipped` is how many invalid rows were left out, which may be the missing games. */
  gapWarning(skipped: number): string | undefined {
    const gaps: Gap[] = [];
    let missing = 0;
    this.#forEachGap((first, last) => {
      missing += last - first + 1;
      if (gaps.length <= GAPS_SHOWN) gaps.push([first, last]);
    });
    if (missing === 0) return undefined;
    const shown = gaps.map(([first, last], index) => {
      if (index === GAPS_SHOWN) return 'others';
      return first === last ? grouped(first) : `${grouped(first)} to ${grouped(last)}`;
    });
    const [file] = this.files;
    const advice =
      missing <= skipped ? 'Invalid rows were left out.' : this.#adviceOn(gaps, missing);
    return `${printable(this.setup.run)} (${printable(file)}) is missing ${grouped(missing)} of its ${counted(this.planned, 'game')}: ${listed(shown)}. ${advice}`;
  }

  #adviceOn(gaps: readonly Gap[], missing: number): string {
    const { planned, files } = this;
    const isSharded = files.size > 1 || [...files].some((file) => /shard|\d-?of-?\d/i.test(file));
    if (!isSharded && gaps.length > GAPS_SHOWN) {
      return `Rows seem to have been deleted or filtered out. ${GIVE_ALL_SHARDS}`;
    }
    if (isSharded || gaps.length > 1 || gaps[0][1] < planned) {
      return `${GIVE_ALL_SHARDS} To finish one that was stopped, ${RESUME}.`;
    }
    // A first shard looks like a run that was stopped just at a half, a third and so on.
    const shards = Math.floor(planned / (planned - missing));
    return shards <= USUAL_SHARDS && Math.floor(planned / shards) === planned - missing
      ? `If it was stopped early, ${RESUME}. ${GIVE_ALL_SHARDS}`
      : `It seems to have been stopped early. To finish it, ${RESUME}.`;
  }

  #forEachGap(visit: (first: number, last: number) => void): void {
    const { planned, pages } = this;
    const { values } = this.marks;
    let next = 1;
    for (const number of Float64Array.from(pages.keys()).sort()) {
      const start = pages.get(number) ?? 0;
      const length = Math.min(PAGE_SIZE, values.length - start, planned + 1 - number * PAGE_SIZE);
      for (let offset = 0; offset < length; offset++) {
        if (values[start + offset] === 0) continue;
        const game = number * PAGE_SIZE + offset;
        if (game > next) visit(next, game - 1);
        next = game + 1;
      }
    }
    if (next <= planned) visit(next, planned);
  }

  #startOf(number: number): number {
    const start = this.pages.get(number) ?? this.pages.size * PAGE_SIZE;
    this.pages.set(number, start);
    return start;
  }
}
