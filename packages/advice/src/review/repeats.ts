// Finds the positions in which a strategy goes wrong again and again.
import { costOf, positionOf, type RatedMove, type RepeatedMistake } from './findings.ts';

/** Beyond this the rarer half is forgotten. */
const MOST_POSITIONS = 50_000;

interface Repeat {
  /** As it was first made. */
  readonly move: RatedMove;
  times: number;
  lost: number;
}

const sumOf = (repeats: readonly Repeat[], key: 'times' | 'lost'): number =>
  repeats.reduce((sum, repeat) => sum + repeat[key], 0);

export class Repeats {
  /** For each position, the different mistakes that were made in it. */
  #positions = new Map<string, Repeat[]>();

  add(move: RatedMove): void {
    const lost = costOf(move);
    if (lost === 0) return;
    // A chance to hit and a chance to win cannot be added up.
    const key = `${move.measure} ${positionOf(move)}`;
    const repeats = this.#positions.get(key) ?? [];
    const same = repeats.find((repeat) => repeat.move.played === move.played);
    if (same === undefined) repeats.push({ move, times: 1, lost });
    else {
      same.times++;
      same.lost += lost;
    }
    this.#positions.set(key, repeats);
    if (this.#positions.size > MOST_POSITIONS) {
      this.#positions = new Map(this.#inOrder().slice(0, MOST_POSITIONS / 2));
    }
  }

  /** The commonest, which may be cheap, and then those that cost most in all. */
  listed(count: number): RepeatedMistake[] {
    const [commonest, ...others] = this.#inOrder()
      .filter(([, repeats]) => sumOf(repeats, 'times') > 1)
      .map(([, repeats]) => {
        const { move, times } = repeats.reduce((a, b) => (b.lost > a.lost ? b : a));
        return { ...move, times, mistakes: sumOf(repeats, 'times'), lost: sumOf(repeats, 'lost') };
      });
    return commonest ? [commonest, ...others.sort((a, b) => b.lost - a.lost)].slice(0, count) : [];
  }

  #inOrder(): [string, Repeat[]][] {
    return [...this.#positions].sort(
      ([, a], [, b]) =>
        sumOf(b, 'times') - sumOf(a, 'times') || sumOf(b, 'lost') - sumOf(a, 'lost'),
    );
  }
}
