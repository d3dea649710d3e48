// The strategies of one set of rules, ranked and tested. The summary and the leaderboard share it.
import type { RatedGroup } from '../inference/rated-group.ts';
import type { Place } from '../tally/deals.ts';
import type { RecordedRules, SectionTally } from '../tally/section.ts';
import type { Tally } from '../tally/tally.ts';
import { changedBotCautions } from './changed-bots.ts';
import { type Contrast, contrast, isGain } from './contrast.ts';
import { type Caution, opponentCautions, seatCautions, settingCautions } from './fairness.ts';
import { type Pair, pairsIn, type Ratings, ratedGroups, ratingsOf } from './head-to-head.ts';
import { repetitionCautions } from './repetition.ts';
import type { LeadTest } from './standings.ts';
import {
  gamesPlayedOut,
  type PlacesByStrategy,
  placesByStrategy,
  type StrategyFigures,
  strategyFigures,
  tieBreaker,
} from './strategies.ts';

interface Fit {
  readonly groups: readonly RatedGroup[];
  readonly rated: Ratings;
}

export function rankedFieldsIn({ sections }: Tally): RankedField[] {
  return sections.map((section) => new RankedField(section));
}

export class RankedField {
  readonly tally: SectionTally;
  readonly rules: RecordedRules;
  readonly places: PlacesByStrategy;
  /** By win rate. */
  readonly strategies: readonly StrategyFigures[];
  readonly pairs: readonly Pair[];
  /** Best first: in duels by group and rating, and then those with no rating. */
  readonly ranking: readonly string[];
  readonly cautions: readonly Caution[];
  #fit: Fit | undefined;

  constructor(tally: SectionTally) {
    this.tally = tally;
    this.rules = tally.rules;
    this.places = placesByStrategy(tally);
    this.strategies = strategyFigures(this.places, tally);
    this.pairs = pairsIn(this.places);
    this.ranking = [...new Set([...this.#byRating(), ...this.strategies.map(({ name }) => name)])];
    this.cautions = [
      ...seatCautions(this.pairs),
      ...settingCautions([...this.places.values()]),
      ...changedBotCautions(this.places, this.rules),
      ...opponentCautions(this.ranking, this.pairs),
      ...repetitionCautions(
        this.strategies.map(({ name, deals }) => ({ name, deals, places: this.#placesOf(name) })),
        [tally],
      ),
    ];
  }

  get rated(): Ratings {
    return this.#fitted.rated;
  }

  get isFair(): boolean {
    return !this.cautions.some(({ isUnfair }) => isUnfair);
  }

  /** The names of each group that games link, best first. */
  get ratedGroups(): string[][] {
    return this.#fitted.groups.map(({ names }) =>
      this.ranking.filter((name) => names.includes(name)),
    );
  }

  figuresOf(name: string): StrategyFigures {
    return this.strategies.filter((strategy) => strategy.name === name)[0];
  }

  /** In solo. Wins decide, unless they are the same word for word, as with no limit on lives. */
  soloLead(higher: string, lower: string): Contrast {
    const [from, to] = [this.#placesOf(lower), this.#placesOf(higher)];
    const byWins = contrast('winRate', from, to);
    const isEven = byWins.isIdentical || (byWins.from.value === 1 && byWins.to.value === 1);
    const hasGuesses = gamesPlayedOut(from) > 0 && gamesPlayedOut(to) > 0;
    return isEven && hasGuesses ? contrast(tieBreaker(this.rules), from, to) : byWins;
  }

  /** In duels, where games link the two. */
  groupOf(...members: readonly string[]): RatedGroup | undefined {
    return this.#fitted.groups.find(({ names }) => members.every((name) => names.includes(name)));
  }

  readonly testLead: LeadTest = (higher, lower) => {
    if (this.rules.mode === 'solo') {
      const lead = this.soloLead(higher, lower);
      return isGain(lead) ? lead.p : 1;
    }
    const group = this.groupOf(higher, lower);
    if (group === undefined) return 1;
    if (group.names.length === 2) {
      return this.pairs.find(({ a, b }) => a === higher && b === lower)?.test.p ?? 1;
    }
    return group.testLead(higher, lower);
  };

  /** The fit goes through every deal, and the summary of two strategies does without it. */
  get #fitted(): Fit {
    if (this.#fit) return this.#fit;
    const groups = ratedGroups(this.pairs, (name) => this.figuresOf(name).deals);
    this.#fit = { groups, rated: ratingsOf(groups) };
    return this.#fit;
  }

  #byRating(): string[] {
    if (this.pairs.length <= 1) {
      return this.pairs.flatMap(({ a, b, wins }) => (wins[0].count > 0 ? [a, b] : []));
    }
    return this.rated.ratings.toSorted((a, b) => a.group - b.group).map(({ name }) => name);
  }

  #placesOf(name: string): readonly Place[] {
    return this.places.get(name) ?? [];
  }
}
