// Which games of one run have been read, at about a byte each, and what to say of those that have not.

import { counted, grouped, listed, printable } from '@hangman-lab/messages';
import type { GameSetup } from '@hangman-lab/results';
import { type Data, withRoomFor } from '../tally/counts.ts';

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
  /** How many have been read, and the highest number among them. */
  games = 0;
  lastGame = 0;
  /** By page number, where that page starts in `marks`. */
  readonly pages = new Map<number, number>();
  /** For each game, its mark from 1 to 255, or 0 if it has not been read. */
  marks: Uint8Array = new Uint8Array(0);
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
    const earlier = this.marks[slot];
    if (earlier !== 0) return earlier;
    this.marks[slot] = mark;
    this.games++;
    if (game > this.lastGame) this.lastGame = game;
    return 0;
  }

  overlaps({ pages, marks }: Data<RunLedger>): boolean {
    for (const [number, start] of pages) {
      const own = this.pages.get(number);
      for (let offset = 0; own !== undefined && offset < PAGE_SIZE; offset++) {
        if (marks[start + offset] && this.marks[own + offset]) return true;
      }
    }
    return false;
  }

  /** The two must not overlap. */
  merge(other: Data<RunLedger>): void {
    const { pages, marks, planned, files } = other;
    this.games += other.games;
    this.lastGame = Math.max(this.lastGame, other.lastGame);
    this.planned = Math.max(this.planned, planned);
    for (const file of files) this.files.add(file);
    for (const [number, start] of pages) {
      const isNew = !this.pages.has(number);
      const own = this.#startOf(number);
      const page = marks.subarray(start, start + PAGE_SIZE);
      if (isNew) this.marks.set(page, own);
      else for (const [offset, mark] of page.entries()) this.marks[own + offset] += mark;
    }
  }

  /** `skipped` is how many invalid rows were left out, which may be the missing games. */
  gapWarning(skipped: number): string | undefined {
    if (this.games === this.lastGame && this.games >= this.planned) return undefined;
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
    const { planned, pages, marks } = this;
    let next = 1;
    for (const number of Float64Array.from(pages.keys()).sort()) {
      const start = pages.get(number) ?? 0;
      const length = Math.min(PAGE_SIZE, planned + 1 - number * PAGE_SIZE);
      for (let offset = 0; offset < length; offset++) {
        if (marks[start + offset] === 0) continue;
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
    const last = start + PAGE_SIZE - 1;
    if (last >= this.marks.length) this.marks = withRoomFor(last, this.marks);
    return start;
  }
}
