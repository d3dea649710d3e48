// Decides which strategies of which runs are set against each other.
import { entryOf } from '../tally/counts.ts';
import type { Tally } from '../tally/tally.ts';
import type { SideGames } from './fairness.ts';
import { opponentsIn, placesByStrategy } from './strategies.ts';

/** One strategy in one run, under one set of rules. */
export interface StrategyInRun extends SideGames {
  /** The run's place among those compared, from 1. */
  readonly run: number;
  readonly strategy: string;
  readonly opponents: readonly string[];
}

export interface Pairing {
  readonly from: StrategyInRun;
  readonly to: StrategyInRun;
}

/** An opponent's name, or `null` for playing alone. */
type Opponent = string | null;

function strategiesIn(tally: Tally, run: number): StrategyInRun[] {
  return tally.sections.flatMap((section) =>
    [...placesByStrategy(section)].map(([strategy, places]) => ({
      run,
      rules: section.rules,
      strategy,
      places,
      opponents: opponentsIn(places),
    })),
  );
}

function opponentsOf({ rules, opponents }: StrategyInRun): readonly Opponent[] {
  return rules.mode === 'solo' ? [null] : opponents;
}

function against(side: StrategyInRun, opponents: readonly Opponent[]): StrategyInRun {
  const places = side.places.filter(({ rival }) => opponents.includes(rival?.strategy ?? null));
  return { ...side, places, opponents: opponentsIn(places) };
}

function houseRules({ rules }: SideGames): string {
  return JSON.stringify({ ...rules, mode: undefined });
}

/** Those of the earliest run. Where that run has several sets of rules, those of `to` if it can. */
function earliest(sides: readonly StrategyInRun[], to: StrategyInRun): StrategyInRun[] {
  const first = sides.filter(({ run }) => run === sides[0].run);
  const alike = first.filter((side) => houseRules(side) === houseRules(to));
  return alike.length > 0 ? alike : first;
}

/** A win alone and a win in a duel are different things, so they are compared only for want of better. */
function withItself(to: StrategyInRun, earlier: readonly StrategyInRun[]): Pairing[] {
  const same = earlier.filter(({ strategy }) => strategy === to.strategy);
  const sameMode = same.filter(({ rules }) => rules.mode === to.rules.mode);
  return earliest(sameMode.length > 0 ? sameMode : same, to).map((from) => ({ from, to }));
}

/** Other strategies that met one of its opponents, over all the opponents that they share. */
function withOthers(
  to: StrategyInRun,
  strangersTo: (opponent: Opponent) => readonly StrategyInRun[],
): Pairing[] {
  const shared = new Map<StrategyInRun, Opponent[]>();
  for (const opponent of opponentsOf(to)) {
    for (const from of earliest(strangersTo(opponent), to)) {
      entryOf(shared, from, (): Opponent[] => []).push(opponent);
    }
  }
  return [...shared].map(([from, opponents]) => ({
    from: against(from, opponents),
    to: against(to, opponents),
  }));
}

function pairingsWith(own: readonly StrategyInRun[], earlier: readonly StrategyInRun[]): Pairing[] {
  const strangers = new Map<Opponent, StrategyInRun[]>();
  const strangersTo = (opponent: Opponent): StrategyInRun[] =>
    entryOf(strangers, opponent, () => {
      const met = (side: StrategyInRun): boolean => opponentsOf(side).includes(opponent);
      // A tournament already sets its own strategies against each other.
      const inOwnRun = new Set(own.filter(met).map(({ strategy }) => strategy));
      return earlier.filter((side) => !inOwnRun.has(side.strategy) && met(side));
    });
  return [
    ...own.flatMap((to) => withOthers(to, strangersTo)),
    ...own.flatMap((to) => withItself(to, earlier)),
  ];
}

function keyOf({ from, to }: Pairing): string {
  return JSON.stringify([from, to].map(({ run, rules, strategy }) => [run, rules, strategy]));
}

/** Each run against the earliest that allows it, and then against the run before it. */
export function pairingsOf(tallies: readonly Tally[]): Pairing[] {
  const runs = tallies.map((tally, index) => strategiesIn(tally, index + 1));
  return runs.flatMap((own, index) => {
    const withEarliest = pairingsWith(own, runs.slice(0, index).flat());
    const taken = new Set(withEarliest.map(keyOf));
    const withPrevious = index > 1 ? pairingsWith(own, runs[index - 1]) : [];
    return [...withEarliest, ...withPrevious.filter((pairing) => !taken.has(keyOf(pairing)))];
  });
}

/** Whether a change in this opponent's results is only the other side of the pairing. */
function accountsFor({ from, to }: Pairing, opponent: string): boolean {
  const isSwap = from.strategy !== to.strategy;
  return [from, to].every(
    ({ opponents }) => opponents.includes(opponent) && (isSwap || opponents.length === 1),
  );
}

/**
 * When a strategy wins more against an opponent, that opponent wins less: one finding, seen from
 * both sides. This maps each second sighting to the pairing that is to state it.
 */
export function mirrorsAmong(pairings: readonly Pairing[]): Map<Pairing, Pairing> {
  const mirrors = new Map<Pairing, Pairing>();
  // Player 2 is the one under test as a rule, so player 3 gives way first.
  const seatOf = ({ to }: Pairing): number => to.places[0].seat.player;
  for (const pairing of pairings.toSorted((a, b) => seatOf(b) - seatOf(a))) {
    const { from, to } = pairing;
    if (from.strategy !== to.strategy) continue;
    const stated = pairings.find(
      (other) =>
        other !== pairing &&
        !mirrors.has(other) &&
        other.from.run === from.run &&
        other.to.run === to.run &&
        other.from.rules === from.rules &&
        other.to.rules === to.rules &&
        accountsFor(other, to.strategy),
    );
    if (stated) mirrors.set(pairing, stated);
  }
  return mirrors;
}
