// Decides which strategies of which runs are set against each other.
import { entryOf } from '../tally/counts.ts';
import type { Place } from '../tally/deals.ts';
import type { Rules } from '../tally/section.ts';
import type { Tally } from '../tally/tally.ts';
import { opponentsIn, placesByStrategy } from './strategies.ts';

/** One strategy in one run, under one set of rules. */
export interface Entrant {
  /** The run's place among those compared, from 0. */
  readonly run: number;
  readonly rules: Rules;
  readonly strategy: string;
  readonly places: readonly Place[];
}

export interface Pairing {
  readonly from: Entrant;
  readonly to: Entrant;
}

/** An opponent's name, or `null` for playing alone. */
type Opponent = string | null;

function entrantsOf(tally: Tally, run: number): Entrant[] {
  return tally.sections.flatMap((section) =>
    [...placesByStrategy(section)].map(([strategy, places]) => ({
      run,
      rules: section.rules,
      strategy,
      places,
    })),
  );
}

function opponentsOf({ rules, places }: Entrant): Opponent[] {
  return rules.mode === 'solo' ? [null] : opponentsIn(places);
}

function against(entrant: Entrant, opponents: readonly Opponent[]): Entrant {
  const places = entrant.places.filter(({ rival }) => opponents.includes(rival?.strategy ?? null));
  return { ...entrant, places };
}

/** Those of the earliest run. Where that run has several sets of rules, the same ones if it can. */
function earliest(entrants: readonly Entrant[], { lives }: Rules): Entrant[] {
  const first = entrants.filter(({ run }) => run === entrants[0].run);
  const alike = first.filter(({ rules }) => rules.lives === lives);
  return alike.length > 0 ? alike : first;
}

/** A win alone and a win in a duel are different things, so they are compared only for want of better. */
function withItself(to: Entrant, earlier: readonly Entrant[]): Pairing[] {
  const same = earlier.filter(({ strategy }) => strategy === to.strategy);
  const sameMode = same.filter(({ rules }) => rules.mode === to.rules.mode);
  return earliest(sameMode.length > 0 ? sameMode : same, to.rules).map((from) => ({ from, to }));
}

/** Other strategies that met one of its opponents, over all the opponents that they share. */
function withOthers(to: Entrant, earlier: readonly Entrant[], own: readonly Entrant[]): Pairing[] {
  const shared = new Map<Entrant, Opponent[]>();
  for (const opponent of opponentsOf(to)) {
    const met = (entrant: Entrant): boolean => opponentsOf(entrant).includes(opponent);
    // A tournament already sets its own strategies against each other.
    const inOwnRun = own.filter(met).map(({ strategy }) => strategy);
    const others = earlier.filter(
      (entrant) => met(entrant) && !inOwnRun.includes(entrant.strategy),
    );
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
  const entrants = runs.map(entrantsOf);
  return entrants.flatMap((own, run) => {
    const earlier = entrants.slice(0, run).flat();
    return [
      ...own.flatMap((to) => withOthers(to, earlier, own)),
      ...own.flatMap((to) => withItself(to, earlier)),
    ];
  });
}
