// Bradley-Terry ratings, with errors that respect shared deals. A chooser that won games is one more
// player in every game (Luce's model). So where all met equally often, more wins is a higher rating.
import { dealPages, type Term } from '../tally/deals.ts';
import { dotProduct, type Matrix, solve, squareMatrix, transposed } from './linear-system.ts';
import { type Meeting, reachable, type Wins } from './meetings.ts';

/** A figure for each strategy, and how their errors vary together. */
export interface Estimates {
  readonly values: Float64Array;
  readonly covariance: Matrix;
}

/** Those who could win the games of a meeting, by number, and the wins of each. */
interface Contest {
  readonly players: readonly number[];
  readonly wins: readonly Wins[];
}

/** Added to the wins of both strategies in every meeting, where the best fit would be infinite. */
const PADDING = 0.5;

/** How the wins that each player can expect in so many games change with each one's strength. */
function addSlopes(
  matrix: Matrix,
  players: readonly number[],
  chances: readonly number[],
  games: number,
): void {
  for (let i = 0; i < players.length; i++) {
    for (let j = 0; j < players.length; j++) {
      matrix[players[i]][players[j]] += games * chances[i] * (Number(i === j) - chances[j]);
    }
  }
}

/** The best fit is finite only if a chain of wins leads from every player to every other. */
function hasFiniteFit(size: number, contests: readonly Contest[]): boolean {
  const [beat, lostTo] = [0, 1].map(() => Array.from({ length: size }, (): number[] => []));
  for (const { players, wins } of contests) {
    for (let seat = 0; seat < players.length; seat++) {
      if (wins[seat].count === 0) continue;
      beat[players[seat]].push(...players);
      for (const loser of players) lostTo[loser].push(players[seat]);
    }
  }
  return [beat, lostTo].every((links) => reachable(0, (player) => links[player]).size === size);
}

/** The fit for strategies that games link. Its figures are in the order of their names. */
export class BradleyTerry {
  readonly isPadded: boolean;
  /** In log odds. They average 0. */
  readonly strengths: Estimates;
  readonly #strategies: number;
  /** Of the strategies, and then of the chooser if it won a game. */
  readonly #logOdds: Float64Array;
  readonly #covariance: Matrix;
  readonly #contests: readonly Contest[];

  constructor(names: readonly string[], meetings: readonly Meeting[]) {
    const numbers = new Map(names.map((name, index) => [name, index]));
    const chooser = meetings.some(({ wins }) => wins[2].count > 0) ? [names.length] : [];
    this.#strategies = names.length;
    this.#logOdds = new Float64Array(names.length + chooser.length);
    this.#contests = meetings.map(({ a, b, wins }) => ({
      players: [numbers.get(a) ?? 0, numbers.get(b) ?? 0, ...chooser],
      wins,
    }));
    this.isPadded = !hasFiniteFit(this.#logOdds.length, this.#contests);
    // Newton's method, with its steps kept short enough not to overshoot.
    for (let round = 0; round < 200; round++) {
      const [score, information] = this.#derivatives();
      const [step] = solve(information, [score]);
      const longest = Math.max(...step.map(Math.abs));
      for (const [index, move] of step.entries()) {
        this.#logOdds[index] += move / Math.max(1, longest);
      }
      if (longest < 1e-8) break;
    }
    // The sandwich estimator.
    const [, information] = this.#derivatives();
    this.#covariance = solve(information, transposed(solve(information, this.#scatter())));
    this.strengths = { values: this.#logOdds.slice(0, names.length), covariance: this.#covariance };
  }

  /**
   * The win rates that the ratings stand for, had all met equally often. They have the order of the
   * ratings, but stay well known for a strategy that hardly ever wins, as its rating does not.
   */
  winRates(): Estimates {
    const size = this.#strategies;
    const chooser = this.#logOdds.length > size ? [size] : [];
    const values = new Float64Array(size);
    const slopes = squareMatrix(this.#logOdds.length);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < i; j++) {
        const players = [i, j, ...chooser];
        const chances = this.#chances(players);
        values[i] += chances[0] / (size - 1);
        values[j] += chances[1] / (size - 1);
        addSlopes(slopes, players, chances, 1 / (size - 1));
      }
    }
    const covariance = slopes.map((slope) => {
      const spread = Float64Array.from(this.#covariance, (row) => dotProduct(row, slope));
      return Float64Array.from(slopes, (other) => dotProduct(other, spread));
    });
    return { values, covariance };
  }

  /** Of winning a game, for the two strategies and the chooser. */
  #chances(players: readonly number[]): number[] {
    const logOdds = this.#logOdds;
    const second = Math.exp(logOdds[players[1]] - logOdds[players[0]]);
    const chooser = players.length > 2 ? Math.exp(logOdds[players[2]] - logOdds[players[0]]) : 0;
    const first = 1 / (1 + second + chooser);
    return [first, first * second, first * chooser];
  }

  /** The score, and Fisher's information, whose 1 for every two strategies holds their mean at 0. */
  #derivatives(): [Float64Array, Matrix] {
    const padding = this.isPadded ? PADDING : 0;
    const score = new Float64Array(this.#logOdds.length);
    const information = squareMatrix(score.length);
    for (const row of information.slice(0, this.#strategies)) row.fill(1, 0, this.#strategies);
    for (const { players, wins } of this.#contests) {
      const chances = this.#chances(players);
      const games = wins[0].count + wins[1].count + wins[2].count + 2 * padding;
      for (let seat = 0; seat < players.length; seat++) {
        score[players[seat]] += wins[seat].count + (seat < 2 ? padding : 0) - games * chances[seat];
      }
      addSlopes(information, players, chances, games);
    }
    return [score, information];
  }

  /** How the players' wins above expectation vary together, from deal to deal. */
  #scatter(): Matrix {
    const scatter = squareMatrix(this.#logOdds.length);
    const surpluses = scatter.map((): Term[] => []);
    for (const { players, wins } of this.#contests) {
      const chances = this.#chances(players);
      for (let seat = 0; seat < players.length; seat++) {
        for (let winner = 0; winner < players.length; winner++) {
          const weight = Number(seat === winner) - chances[seat];
          for (const { matchup, counts } of wins[winner].byDeal) {
            // With the keys in their usual order, V8 would convert all the whole-numbered terms too.
            surpluses[players[seat]].push({ weight, matchup, counts });
          }
          if (winner === 2) continue;
          // Half a game won by each strategy, so that a one-sided sample is not taken as certain.
          for (let other = 0; other < players.length; other++) {
            const others = Number(other === winner) - chances[other];
            scatter[players[seat]][players[other]] += PADDING * weight * others;
          }
        }
      }
    }
    for (const pages of dealPages(...surpluses)) {
      for (let i = 0; i < pages.length; i++) {
        for (let j = 0; j < pages.length; j++) scatter[i][j] += dotProduct(pages[i], pages[j]);
      }
    }
    return scatter;
  }
}
