// Watches two strategies deal by deal, and ends the reading once the gap between them is known.

import { listed, quoted, UserError } from '@hangman-lab/messages';
import type { GameRow, GameSetup } from '@hangman-lab/results';
import { ALPHA } from '../inference/distributions.ts';
import { Leads } from '../inference/sign-test.ts';
import type { GameSink } from '../input/intake.ts';
import type { Origin } from '../input/origin.ts';
import type { Play } from '../referee/play.ts';
import type { Sequential } from '../statistics/result.ts';
import { cannotLose, rulesOf } from '../tally/section.ts';
import { Tally } from '../tally/tally.ts';
import { ConfidenceSequence } from './confidence-sequence.ts';
import { RowOrder } from './row-order.ts';

/** The games that make one sample, for each of the two strategies. */
class Sample {
  readonly games = [0, 0];
  readonly wins = [0, 0];
  readonly wentFirst = [0, 0];
  deals = 0;

  /** Where the first turn alternates from deal to deal, one deal would measure that, so it takes two. */
  get isWhole(): boolean {
    return this.deals > 1 || this.wentFirst[0] === this.wentFirst[1];
  }

  /** `undefined` unless both played. */
  get winRates(): [number, number] | undefined {
    const { games, wins } = this;
    return games.includes(0) ? undefined : [wins[0] / games[0], wins[1] / games[1]];
  }
}

function refuse(reason: string): never {
  throw new UserError(`--until-sure ${reason}`);
}

export class Watcher implements GameSink {
  readonly tally = new Tally();
  readonly #margin: number;
  readonly #gaps = new ConfidenceSequence();
  /** The same gaps, as shares of what was won at all. */
  readonly #gapsInWins = new ConfidenceSequence();
  readonly #leads = new Leads();
  readonly #order = new RowOrder();
  readonly #names: string[] = [];
  readonly #checked = new Set<GameSetup>();
  #sample = new Sample();
  #deals = 0;
  #lastDeal = 0;

  /** `margin` is a fraction. */
  constructor(margin: number) {
    this.#margin = margin;
  }

  /** Games that were passed over may yet come and undo a lead, so then all the rest are read. */
  stopsBefore(row: GameRow, origin: Origin): boolean {
    if (!this.#order.endsDeal(row, origin) || !this.#closeSample()) return false;
    return !this.#order.hasSkipped && this.#outcome() !== 'undecided';
  }

  add(row: GameRow, play: Play): void {
    const { setup, first, winner } = row;
    if (!this.#checked.has(setup)) this.#check(setup);
    const sample = this.#sample;
    if (row.deal !== this.#lastDeal) sample.deals++;
    this.#lastDeal = row.deal;
    this.tally.add(row, play);
    for (const [player, name] of [[2, setup.player2] as const, [3, setup.player3] as const]) {
      if (name === null) continue;
      const side = this.#names.indexOf(name);
      sample.games[side]++;
      sample.wins[side] += Number(winner === player);
      sample.wentFirst[side] += Number(first === player);
    }
  }

  /** To be called once the reading has ended. */
  conclude(): Sequential {
    this.#closeSample();
    if (this.#names.length < 2) {
      refuse(
        `compares two strategies, but only ${quoted(this.#names[0])} played. Play a duel, or a solo tournament of two.`,
      );
    }
    const { mean } = this.#gaps;
    const [low, high] = this.#gaps.interval();
    const [strategy, opponent] = mean < 0 ? this.#names.toReversed() : this.#names;
    return {
      outcome: this.#outcome(),
      strategy,
      opponent,
      difference: Math.abs(mean),
      interval: mean < 0 ? [-high, -low] : [low, high],
      margin: this.#margin,
      deals: this.#deals,
    };
  }

  /** Says whether there was a whole sample to close. */
  #closeSample(): boolean {
    const { isWhole, winRates, deals } = this.#sample;
    if (!isWhole || winRates === undefined) return false;
    const gap = winRates[0] - winRates[1];
    const won = Math.min(1, winRates[0] + winRates[1]);
    this.#gaps.add(gap);
    this.#leads.add(gap);
    if (won > 0) this.#gapsInWins.add(gap / won);
    this.#deals += deals;
    this.#sample = new Sample();
    return true;
  }

  #outcome(): Sequential['outcome'] {
    if (this.#gaps.isAbove(0) || this.#gaps.isBelow(0)) return 'ahead';
    // Where the chooser wins nearly every game, any two win rates are close.
    const isClose = [this.#gapsInWins, this.#gaps].every(
      (gaps) => gaps.isAbove(-this.#margin) && gaps.isBelow(this.#margin),
    );
    // Nor are two level while a summary of these games would say that one beats the other.
    return isClose && this.#leads.signTest() >= ALPHA ? 'level' : 'undecided';
  }

  #check(setup: GameSetup): void {
    const { player2, player3, run } = setup;
    const [first = setup] = this.#checked;
    if (run !== first.run || JSON.stringify(rulesOf(setup)) !== JSON.stringify(rulesOf(first))) {
      refuse(
        'follows one run, but these games are of several. Give one run, or leave the option out.',
      );
    }
    if (cannotLose(rulesOf(setup))) {
      refuse(
        'compares win rates, and alone with no limit on lives every game is won. Play with --lives, such as --lives 6.',
      );
    }
    if (player2 === player3) {
      refuse(
        `needs two names, but both guessers are ${quoted(player2)}. Label them, as in --player2 a=random --player3 b=random.`,
      );
    }
    for (const name of [player2, player3]) {
      if (name !== null && !this.#names.includes(name)) this.#names.push(name);
    }
    if (this.#names.length > 2) {
      refuse(
        `compares two strategies, but ${listed(this.#names.map((name) => quoted(name)))} play here. Play just two, or leave the option out.`,
      );
    }
    this.#checked.add(setup);
  }
}
