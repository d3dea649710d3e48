// Decides which strategies of which runs are set against each other.
import { entryOf } from '../tally/counts.ts';
import type { Place } from '../tally/deals.ts';
import type { RecordedRules } from '../tally/section.ts';
import type { Tally } from '../tally/tally.ts';
import { opponentsIn, placesByStrategy } from './strategies.ts';

/** One strategy in one run, under one set of rules. */
export interface StrategyInRun {
  /** The run's place among those compared, from 0. */
  readonly run: number;
  readonly rules: RecordedRules;
  readonly strategy: string;
  readonly places: readonly Place[];
}

export interface Pairing {
  readonly from: StrategyInRun;
  readonly to: StrategyInRun;
}

/** An opponent's name, or `null` for playing alone. */
type Opponent = string | null;

function strategiesInRun(tally: Tally, run: number): StrategyInRun[] {
  return tally.sections.flatMap((section) =>
    [...placesByStrategy(section)].map(([strategy, places]) => ({
      run,
      rules: section.rules,
      strategy,
      places,
    })),
  );
}

function opponentsOf({ rules, places }: StrategyInRun): Opponent[] {
  return rules.mode === 'solo' ? [null] : opponentsIn(places);
}

function against(side: StrategyInRun, opponents: readonly Opponent[]): StrategyInRun {
  const places = side.places.filter(({ rival }) => opponents.includes(rival?.strategy ?? null));
  return { ...side, places };
}

/** Those of the earliest run. Where that run has several sets of rules, the same ones if it can. */
function earliest(strategies: readonly StrategyInRun[], { lives }: RecordedRules): StrategyInRun[] {
  const first = strategies.filter(({ run }) => run === strategies[0].run);
  const alike = first.filter(({ rules }) => rules.lives === lives);
  return alike.length > 0 ? alike : first;
}

/** A win alone and a win in a duel are different things, so they are compared only for want of better. */
function withItself(to: StrategyInRun, earlier: readonly StrategyInRun[]): Pairing[] {
  const same = earlier.filter(({ strategy }) => strategy === to.strategy);
  const sameMode = same.filter(({ rules }) => rules.mode === to.rules.mode);
  return earliest(sameMode.length > 0 ? sameMode : same, to.rules).map((from) => ({ from, to }));
}

/** Other strategies that met one of its opponents, over all the opponents that they share. */
function withOthers(
  to: StrategyInRun,
  earlier: readonly StrategyInRun[],
  own: readonly StrategyInRun[],
): Pairing[] {
  const shared = new Map<StrategyInRun, Opponent[]>();
  for (const opponent of opponentsOf(to)) {
    const met = (side: StrategyInRun): boolean => opponentsOf(side).includes(opponent);
    // A tournament already sets its own strategies against each other.
    const inOwnRun = own.filter(met).map(({ strategy }) => strategy);
    const others = earlier.filter((side) => met(side) && !inOwnRun.includes(side.strategy));
    for (const from of earliest(others, to.rules)) {
      entryOf(shared, from, (): Opponent[] => []).push(opponent);
    }
  }
  return [...shared].map(([from, opponents]) => ({
    from: against(from, opponents),
    to: against(to, opponents),
  }));
}

export function pairingsOf(runs: readonly Tally[]): Pairing[] {
  const strategies = runs.map(strategiesInRun);
  return strategies.flatMap((own, run) => {
    const earlier = strategies.slice(0, run).flat();
    return [
      ...own.flatMap((to) => withOthers(to, earlier, own)),
      ...own.flatMap((to) => withItself(to, earlier)),
    ];
  });
}
