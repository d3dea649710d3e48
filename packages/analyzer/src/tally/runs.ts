// The tallies that a command asks for: one of all the games, one for each run, or both.
import type { GameRow } from '@hangman-lab/results';
import type { Play } from '../referee/play.ts';
import { OneGame, type PlayedGames } from '../referee/played-games.ts';
import type { TallyOptions } from './section.ts';
import { Tally, type TallyData } from './tally.ts';

export interface TalliedRun {
  /** The file that holds the run, or the first of them. */
  readonly file: string;
  readonly tally: Tally;
}

export interface TallyPlan extends TallyOptions {
  /** Whether all games are counted together. They are unless this says otherwise. */
  readonly isPooled?: boolean;
  /** How many runs also get a tally of their own: the first that are met. */
  readonly runsKeptApart?: number;
}

export interface TalliesData {
  readonly pooled: TallyData;
  readonly byRun: ReadonlyMap<string, { readonly tally: TallyData }>;
  readonly passedOver: ReadonlySet<string>;
}

export class Tallies {
  readonly plan: TallyPlan;
  readonly pooled: Tally;
  /** By run id, in the order in which they were met. */
  readonly byRun = new Map<string, TalliedRun>();
  /** The guessers of the games that were not the strategy's. */
  readonly passedOver = new Set<string>();

  constructor(plan: TallyPlan = {}) {
    this.plan = plan;
    this.pooled = new Tally(plan);
  }

  add(row: GameRow, play: Play, file: string): void {
    this.addAll(new OneGame(row, play), file);
  }

  addAll(played: PlayedGames, file: string): void {
    const { isPooled = true, runsKeptApart, strategy } = this.plan;
    const { player2, player3, run } = played.setup;
    if (strategy !== undefined && strategy !== player2 && strategy !== player3) {
      this.passedOver.add(player2).add(player3 ?? player2);
      return;
    }
    if (isPooled) this.pooled.addAll(played);
    if (runsKeptApart) this.#tallyOf(run, file)?.addAll(played);
  }

  /** Adds the games that another thread counted in a part of this file. */
  merge({ pooled, byRun, passedOver }: TalliesData, file: string): void {
    this.pooled.merge(pooled);
    for (const guesser of passedOver) this.passedOver.add(guesser);
    for (const [run, { tally }] of byRun) this.#tallyOf(run, file)?.merge(tally);
  }

  #tallyOf(run: string, file: string): Tally | undefined {
    if (!this.byRun.has(run) && this.byRun.size < (this.plan.runsKeptApart ?? 0)) {
      this.byRun.set(run, { file, tally: new Tally() });
    }
    return this.byRun.get(run)?.tally;
  }
}
