// Bradley-Terry ratings on the Elo scale, with intervals that respect shared deals.
import { entryOf } from '../tally/counts.ts';
import { dealPages, type Quantity, type Term } from '../tally/deals.ts';
import { type Interval, Z95 } from './distributions.ts';
import { dotProduct, type Matrix, solve, squareMatrix, transposed } from './linear-system.ts';

const ELO_PER_LOG_ODDS = 400 / Math.LN10;

/** The games that `a` and `b` won against each other. There is at least one. */
export interface Meeting {
  readonly a: string;
  readonly b: string;
  readonly aWins: number;
  readonly bWins: number;
  /** The same, deal by deal. */
  readonly aWinsByDeal: Quantity;
  readonly bWinsByDeal: Quantity;
}

export interface Elo {
  readonly elo: number;
  readonly interval: Interval;
}

/** By name, those that it leads to. */
type Links = Map<string, string[]>;

function linksOf(
  meetings: readonly Meeting[],
  leads: (won: number, lost: number) => boolean,
): Links {
  const links: Links = new Map();
  for (const { a, b, aWins, bWins } of meetings) {
    if (leads(aWins, bWins)) entryOf(links, a, (): string[] => []).push(b);
    if (leads(bWins, aWins)) entryOf(links, b, (): string[] => []).push(a);
  }
  return links;
}

function reachable(start: string, links: Links): Set<string> {
  const found = new Set([start]);
  for (const name of found) for (const other of links.get(name) ?? []) found.add(other);
  return found;
}

/** The best fit is finite only if a chain of wins leads from every strategy to every other. */
function hasFiniteFit(names: readonly string[], meetings: readonly Meeting[]): boolean {
  return [linksOf(meetings, (won) => won > 0), linksOf(meetings, (_, lost) => lost > 0)].every(
    (links) => reachable(names[0], links).size === names.length,
  );
}

function addSpring(matrix: Matrix, i: number, j: number, weight: number): void {
  matrix[i][i] += weight;
  matrix[j][j] += weight;
  matrix[i][j] -= weight;
  matrix[j][i] -= weight;
}

function eloOf(strength: number, variance: number): Elo {
  const elo = ELO_PER_LOG_ODDS * strength;
  const reach = ELO_PER_LOG_ODDS * Z95 * Math.sqrt(variance);
  return { elo, interval: [elo - reach, elo + reach] };
}

/** The ratings of strategies that are linked by games. They average 0. */
export class RatedGroup {
  readonly names: readonly string[];
  /** Whether half a win each way was added to every meeting, to keep the ratings finite. */
  readonly isPadded: boolean;
  /** In log odds, in the order of the names. */
  readonly #strengths: Float64Array;
  readonly #covariance: Matrix;
  readonly #meetings: readonly { i: number; j: number; meeting: Meeting }[];

  constructor(names: readonly string[], meetings: readonly Meeting[]) {
    const indexes = new Map(names.map((name, index) => [name, index]));
    this.names = names;
    this.isPadded = !hasFiniteFit(names, meetings);
    this.#strengths = new Float64Array(names.length);
    this.#meetings = meetings.map((meeting) => ({
      i: indexes.get(meeting.a) ?? 0,
      j: indexes.get(meeting.b) ?? 0,
      meeting,
    }));
    // Newton's method, with its steps kept short enough not to overshoot.
    for (let round = 0; round < 200; round++) {
      const [score, information] = this.#derivatives();
      const [step] = solve(information, [score]);
      const longest = Math.max(...step.map(Math.abs));
      for (const [index, move] of step.entries()) {
        this.#strengths[index] += move / Math.max(1, longest);
      }
      if (longest < 1e-8) break;
    }
    // The sandwich estimator.
    const [, information] = this.#derivatives();
    this.#covariance = solve(information, transposed(solve(information, this.#scatter())));
  }

  ratingOf(name: string): Elo {
    const i = this.names.indexOf(name);
    return eloOf(this.#strengths[i], this.#covariance[i][i]);
  }

  /** By how much one is rated above another. */
  lead(name: string, other: string): Elo {
    const [i, j] = [this.names.indexOf(name), this.names.indexOf(other)];
    const covariance = this.#covariance;
    const variance = covariance[i][i] + covariance[j][j] - 2 * covariance[i][j];
    return eloOf(this.#strengths[i] - this.#strengths[j], variance);
  }

  #chance(i: number, j: number): number {
    return 1 / (1 + Math.exp(this.#strengths[j] - this.#strengths[i]));
  }

  /** The score, and Fisher's information, whose 1 in every cell holds the mean strength at 0. */
  #derivatives(): [Float64Array, Matrix] {
    const padding = this.isPadded ? 0.5 : 0;
    const score = new Float64Array(this.names.length);
    const information = squareMatrix(this.names.length, 1);
    for (const { i, j, meeting } of this.#meetings) {
      const chance = this.#chance(i, j);
      const games = meeting.aWins + meeting.bWins + 2 * padding;
      const surplus = meeting.aWins + padding - games * chance;
      score[i] += surplus;
      score[j] -= surplus;
      addSpring(information, i, j, games * chance * (1 - chance));
    }
    return [score, information];
  }

  /** How the strategies' wins above expectation vary together, from deal to deal. */
  #scatter(): Matrix {
    const scatter = squareMatrix(this.names.length);
    const surpluses = this.names.map((): Term[] => []);
    for (const { i, j, meeting } of this.#meetings) {
      const chance = this.#chance(i, j);
      const count = (wins: Quantity, weight: number): void => {
        for (const { matchup, counts } of wins) {
          // With the keys in their usual order, V8 would convert all the whole-numbered terms too.
          surpluses[i].push({ weight, matchup, counts });
          surpluses[j].push({ weight: -weight, matchup, counts });
        }
      };
      count(meeting.aWinsByDeal, 1 - chance);
      count(meeting.bWinsByDeal, -chance);
      // Half a game won each way, so that a one-sided or tiny sample is not taken as certain.
      addSpring(scatter, i, j, (chance ** 2 + (1 - chance) ** 2) / 2);
    }
    for (const pages of dealPages(...surpluses)) {
      for (let i = 0; i < pages.length; i++) {
        for (let j = 0; j < pages.length; j++) scatter[i][j] += dotProduct(pages[i], pages[j]);
      }
    }
    return scatter;
  }
}

/** Rates each group of strategies that games link, the largest group first. */
export function rate(meetings: readonly Meeting[]): RatedGroup[] {
  const links = linksOf(meetings, () => true);
  const groups: Set<string>[] = [];
  for (const name of links.keys()) {
    if (!groups.some((group) => group.has(name))) groups.push(reachable(name, links));
  }
  return groups
    .sort((a, b) => b.size - a.size)
    .map(
      (group) =>
        new RatedGroup(
          [...group].sort(),
          meetings.filter(({ a }) => group.has(a)),
        ),
    );
}
