// Finds a bot that seems to have been edited between runs that are pooled. A row has only its name,
// so the sign is that it did otherwise against the same opponents, under the same settings.
import { traitsOf } from '@hangman-lab/results/traits';
import { decimal, percent } from '../figures.ts';
import { entryOf } from '../tally/counts.ts';
import type { Place } from '../tally/deals.ts';
import type { RecordedRules } from '../tally/section.ts';
import { type Contrast, contrast, type Metric } from './contrast.ts';
import { type Caution, unlikeBetween } from './fairness.ts';
import { gamesPlayedOut, opponentsIn, type PlacesByStrategy } from './strategies.ts';

/** How often luck alone may make some bot look changed. */
const FALSE_ALARMS = 0.01;

const BOTS_NAMED = 3;

/** One bot in two runs, over the opponents that it met in both. */
interface Rerun {
  readonly name: string;
  readonly sides: readonly [readonly Place[], readonly Place[]];
  readonly opponents: readonly string[];
  readonly result: Contrast;
}

function runOf([{ matchup }]: readonly Place[]): string {
  return matchup.setup.run;
}

/** Each run is set against the first one in which the bot met any of the same opponents. */
function runsToCompare(places: readonly Place[]): [Place[], Place[]][] {
  const firsts = new Map<string | undefined, Place>();
  const sides = new Map<string, [Place[], Place[]]>();
  for (const place of places) {
    const first = entryOf(firsts, place.rival?.strategy, () => place);
    if (runOf([first]) === runOf([place])) continue;
    const key = `${runOf([first])} ${runOf([place])}`;
    const [before, after] = entryOf(sides, key, (): [Place[], Place[]] => [[], []]);
    before.push(first);
    after.push(place);
  }
  return [...sides.values()];
}

function rerunsOf(name: string, places: readonly Place[], rules: RecordedRules): Rerun[] {
  return runsToCompare(places).flatMap((sides) => {
    const [before, after] = sides;
    if (unlikeBetween({ rules, places: before }, { rules, places: after }).length > 0) return [];
    const hasMisses = rules.mode === 'solo' && sides.every((side) => gamesPlayedOut(side) > 0);
    const metrics: Metric[] = hasMisses ? ['winRate', 'meanMisses'] : ['winRate'];
    const opponents = opponentsIn(before);
    return metrics.map((metric) => ({
      name,
      sides,
      opponents,
      result: contrast(metric, ...sides),
    }));
  });
}

/**
 * On the same deals no test is needed, for a bot that is left alone plays them the same. But an
 * opponent that guesses at random does not: its luck depends on its place in the tournament.
 */
function replaysOtherwise({ sides, result }: Rerun): boolean {
  if (!result.paired || result.isIdentical) return false;
  const [before, after] = sides.map((places) =>
    places.filter(({ rival }) => !(rival && traitsOf(rival.strategy)?.isRandom)),
  );
  if (before.length === 0) return false;
  const { from, to, isIdentical } = contrast(result.metric, before, after);
  return from.games === to.games && !isIdentical;
}

/** The one that changed against most opponents and by most. Player 2 is the one under test as a rule. */
function bySuspicion(a: Rerun, b: Rerun): number {
  const size = ({ result }: Rerun): number =>
    result.metric === 'winRate' ? Math.round(1e6 * Math.abs(result.difference)) : 0;
  const seat = ({ sides }: Rerun): number => sides[1][0].seat.player;
  return b.opponents.length - a.opponents.length || size(b) - size(a) || seat(a) - seat(b);
}

function cautionFor({ name, sides, opponents, result: { metric, from, to } }: Rerun): Caution {
  const [before, after] = [from, to].map(({ value }) =>
    metric === 'winRate' ? `won ${percent(value)}` : `took ${decimal(value)} misses a game`,
  );
  // Of two bots that met only each other, either may be the one.
  const suspects = [name, ...(opponents.length === 1 ? opponents : [])];
  const who = suspects.filter((each) => traitsOf(each) === undefined).join(' or ');
  return {
    brief: `But ${who} may have been changed between runs, and its versions are counted as one.`,
    note: `${name} played differently in two runs with the same settings: it ${before} in ${runOf(sides[0])} and ${after} in ${runOf(sides[1])}. If ${who} was edited, these figures average its versions. To keep them apart, give each version its own label when it plays, as in v2=./bot.mjs, or give the files to "hangman-analyzer compare". To replace a bot in a tournament, play the whole tournament again.`,
    isUnfair: false,
  };
}

export function changedBotCautions(places: PlacesByStrategy, rules: RecordedRules): Caution[] {
  const cautions: Caution[] = [];
  const named = new Set<string | undefined>();
  // A change in one bot changes its opponents' results too, so its games are then set aside.
  while (cautions.length < BOTS_NAMED) {
    const reruns = [...places].flatMap(([name, own]) => {
      if (named.has(name) || traitsOf(name) !== undefined) return [];
      const rest = own.filter(
        ({ rival }) => rival?.strategy !== name && !named.has(rival?.strategy),
      );
      return rerunsOf(name, rest, rules);
    });
    const [changed] = reruns
      .filter((rerun) => rerun.result.p * reruns.length < FALSE_ALARMS || replaysOtherwise(rerun))
      .sort(bySuspicion);
    if (changed === undefined) break;
    named.add(changed.name);
    cautions.push(cautionFor(changed));
  }
  return cautions;
}
