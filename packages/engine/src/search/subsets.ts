// The subsets of a few candidates that guesses can lead to, as a graph that is built as it is walked.
import type { Letter } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import { MISS } from '../candidates/answers.ts';
import type { Candidates } from '../candidates/candidates.ts';

/** A subset is a bit mask, and this many bits make a small integer. */
export const MAX_SUBSET = 30;

/** How a letter divides all the candidates: the words with it, and those by the places that it has. */
export interface Division {
  readonly letter: Letter;
  readonly hits: number;
  readonly families: readonly number[];
}

export interface Outcome {
  readonly subset: Subset;
  readonly isHit: boolean;
}

function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export class Subset {
  readonly mask: number;
  readonly size: number;
  /** The letters that tell these words apart. */
  readonly splitters: Division[] = [];
  /** How many of the letters that were unguessed at first all these words have, in the same places. */
  readonly shared: number;
  readonly #all: Map<number, Subset>;
  readonly #outcomes: (readonly Outcome[])[] = [];
  /** For a search to note what it knows of these words. */
  readonly notes = new Map<number, number>();

  private constructor(
    mask: number,
    divisions: readonly Division[],
    shared: number,
    all: Map<number, Subset>,
  ) {
    this.mask = mask;
    this.size = bitCount(mask);
    this.shared = shared;
    this.#all = all.set(mask, this);
    for (const division of divisions) {
      if ((mask & division.hits) === 0) continue;
      if (
        (mask & ~division.hits) === 0 &&
        division.families.some((family) => (mask & ~family) === 0)
      )
        this.shared++;
      else this.splitters.push(division);
    }
  }

  /** All of the candidates, which must number no more than `MAX_SUBSET`. */
  static of(candidates: Candidates, board: BoardView): Subset {
    const { group, members } = candidates;
    const divisions: Division[] = [];
    for (const [letter, count] of candidates.letterCounts().entries()) {
      if (count === 0 || board.isGuessed(letter)) continue;
      const families = group
        .split(members, letter)
        .filter(({ answer }) => answer !== MISS)
        .map((family) =>
          family.members.reduce((mask, word) => mask | (1 << members.indexOf(word)), 0),
        );
      divisions.push({ letter, hits: families.reduce((a, b) => a | b), families });
    }
    return new Subset(2 ** members.length - 1, divisions, 0, new Map());
  }

  /** Where the splitter with this index leads. */
  outcomes(index: number): readonly Outcome[] {
    let outcomes = this.#outcomes[index];
    if (outcomes === undefined) {
      const { hits, families } = this.splitters[index];
      const found: Outcome[] = [];
      if ((this.mask & ~hits) !== 0) found.push({ subset: this.#part(~hits), isHit: false });
      for (const family of families) {
        if ((this.mask & family) !== 0) found.push({ subset: this.#part(family), isHit: true });
      }
      outcomes = this.#outcomes[index] = found;
    }
    return outcomes;
  }

  #part(filter: number): Subset {
    const mask = this.mask & filter;
    return this.#all.get(mask) ?? new Subset(mask, this.splitters, this.shared, this.#all);
  }
}
