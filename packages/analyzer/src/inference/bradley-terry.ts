// Bradley-Terry ratings on the Elo scale, with intervals that respect shared deals.
import { sum } from 'simple-statistics';
import { dealPages, type Ratio, scaled } from '../tally/deals.ts';
import { type Interval, Z95 } from './distributions.ts';

const ELO_PER_LOG_ODDS = 400 / Math.LN10;

/** The games that `a` and `b` won against each other. There is at least one. */
export interface Meeting {
  readonly a: string;
  readonly b: string;
  readonly aWins: number;
  readonly bWins: number;
  /** The share that `a` won, deal by deal. */
  readonly share: Ratio;
}

export interface Elo {
  readonly elo: number;
  readonly interval: Interval;
}

/** The ratings of strategies that are linked by games. They average 0. */
export interface RatedGroup {
  /** Best first. */
  readonly ratings: readonly (Elo & { readonly name: string })[];
  /** By how much the best is ahead of the second. */
  readonly lead: Elo;
  /** Whether half a win each way was added to every meeting, to keep the ratings finite. */
  readonly isPadded: boolean;
}

type Link = readonly [from: string, to: string];

function reachable(start: string, links: readonly Link[]): Set<string> {
  const found = new Set([start]);
  for (const name of found) for (const [from, to] of links) if (from === name) found.add(to);
  return found;
}

/** The best fit is finite only if a chain of wins leads from every strategy to every other. */
function hasFiniteFit(names: readonly string[], meetings: readonly Meeting[]): boolean {
  const wins = meetings.flatMap(({ a, b, aWins, bWins }): Link[] => [
    ...(aWins > 0 ? [[a, b] as const] : []),
    ...(bWins > 0 ? [[b, a] as const] : []),
  ]);
  const losses = wins.map(([winner, loser]): Link => [loser, winner]);
  return [wins, losses].every((links) => reachable(names[0], links).size === names.length);
}

/** Gaussian elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: readonly (readonly number[])[], vector: readonly number[]): number[] {
  const rows = matrix.map((row, index) => [...row, vector[index]]);
  for (const [pivot, pivotRow] of rows.entries()) {
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[pivot] / pivotRow[pivot];
      for (let column = pivot; column < row.length; column++) {
        row[column] -= factor * pivotRow[column];
      }
    }
  }
  return rows.map((row, index) => row[vector.length] / row[index]);
}

class Model {
  /** In log odds, in the order of the names. */
  readonly strengths: number[];
  readonly #meetings: readonly (Meeting & { readonly i: number; readonly j: number })[];
  readonly #padding: number;

  constructor(names: readonly string[], meetings: readonly Meeting[], padding: number) {
    this.strengths = names.map(() => 0);
    this.#padding = padding;
    this.#meetings = meetings.map((meeting) => ({
      ...meeting,
      i: names.indexOf(meeting.a),
      j: names.indexOf(meeting.b),
    }));
    // Newton's method, with its steps kept short enough not to overshoot.
    for (let round = 0; round < 200; round++) {
      const step = solve(this.#information(), this.#score());
      const longest = Math.max(...step.map(Math.abs));
      for (const [index, move] of step.entries()) {
        this.strengths[index] += move / Math.max(1, longest);
      }
      if (longest < 1e-11) break;
    }
  }

  /** A weighted sum of the ratings, with the sandwich interval. The weights add up to 0. */
  contrast(weights: readonly number[]): Elo {
    const influence = solve(this.#information(), weights);
    let variance = 0;
    const residuals = this.#meetings.flatMap(({ i, j, share }) => {
      const pull = influence[i] - influence[j];
      const chance = this.#chance(i, j);
      // Half a game won each way, so that a one-sided or tiny sample is not taken as certain.
      variance += (pull ** 2 * (chance ** 2 + (1 - chance) ** 2)) / 2;
      return [...scaled(share.amount, pull), ...scaled(share.games, -pull * chance)];
    });
    for (const [page] of dealPages(residuals)) {
      for (let deal = 0; deal < page.length; deal++) variance += page[deal] ** 2;
    }
    const elo = ELO_PER_LOG_ODDS * sum(weights.map((weight, i) => weight * this.strengths[i]));
    const reach = ELO_PER_LOG_ODDS * Z95 * Math.sqrt(variance);
    return { elo, interval: [elo - reach, elo + reach] };
  }

  #chance(i: number, j: number): number {
    return 1 / (1 + Math.exp(this.strengths[j] - this.strengths[i]));
  }

  #score(): number[] {
    const score = this.strengths.map(() => 0);
    for (const { i, j, aWins, bWins } of this.#meetings) {
      const chance = this.#chance(i, j);
      const surplus = (aWins + this.#padding) * (1 - chance) - (bWins + this.#padding) * chance;
      score[i] += surplus;
      score[j] -= surplus;
    }
    return score;
  }

  /** Fisher's information. The 1 added to every cell holds the mean strength at 0. */
  #information(): number[][] {
    const matrix = this.strengths.map(() => this.strengths.map(() => 1));
    for (const { i, j, aWins, bWins } of this.#meetings) {
      const chance = this.#chance(i, j);
      const weight = (aWins + bWins + 2 * this.#padding) * chance * (1 - chance);
      matrix[i][i] += weight;
      matrix[j][j] += weight;
      matrix[i][j] -= weight;
      matrix[j][i] -= weight;
    }
    return matrix;
  }
}

function rateGroup(names: readonly string[], meetings: readonly Meeting[]): RatedGroup {
  const isPadded = !hasFiniteFit(names, meetings);
  const model = new Model(names, meetings, isPadded ? 0.5 : 0);
  const ratings = names
    .map((name) => ({
      name,
      ...model.contrast(names.map((other) => Number(other === name) - 1 / names.length)),
    }))
    .sort((a, b) => b.elo - a.elo);
  const [best, second] = ratings;
  const lead = names.map((name) => Number(name === best.name) - Number(name === second.name));
  return { ratings, lead: model.contrast(lead), isPadded };
}

/** Rates each group of strategies that games link, the largest group first. */
export function rate(meetings: readonly Meeting[]): RatedGroup[] {
  const links = meetings.flatMap(({ a, b }): Link[] => [
    [a, b],
    [b, a],
  ]);
  const groups: Set<string>[] = [];
  for (const [name] of links) {
    if (!groups.some((group) => group.has(name))) groups.push(reachable(name, links));
  }
  return groups
    .sort((a, b) => b.size - a.size)
    .map((group) =>
      rateGroup(
        [...group].sort(),
        meetings.filter(({ a }) => group.has(a)),
      ),
    );
}
