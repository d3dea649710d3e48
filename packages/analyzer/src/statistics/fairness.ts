// The one place that says whether a comparison is fair: whether the two sides differ in anything
// but the strategy. Every verdict, ranking and difference between runs asks here.
import { counted, grouped, listed, quoted } from '@hangman-lab/messages';
import { sum } from 'simple-statistics';
import { entryOf } from '../tally/counts.ts';
import { wordListId } from '../tally/dealing.ts';
import { dealtOtherWords, type Place } from '../tally/deals.ts';
import type { Matchup } from '../tally/matchup.ts';
import type { RecordedRules } from '../tally/section.ts';
import type { Pair } from './head-to-head.ts';

/** What makes two sets of games unlike. Another seed does not: it is only another sample. */
export const CONDITIONS = [
  'dictionary',
  'known words',
  'chooser',
  'words',
  'rules',
  'version',
  'who went first',
  'opponents',
] as const;

export type Condition = (typeof CONDITIONS)[number];

/** A reason not to take a verdict at its word. */
export interface Caution {
  /** A sentence for the verdict itself. */
  readonly brief: string;
  /** The same with its reason, for the notes. */
  readonly note: string;
  /** If so, the verdict names no winner. */
  readonly isUnfair: boolean;
}

/** The games of one side of a comparison. */
export interface SideGames {
  readonly rules: RecordedRules;
  readonly places: readonly Place[];
}

/** What the simulator records as the chooser under `--word`. */
const ONE_WORD_CHOOSER = 'fixed';

/** The conditions that stay the same throughout a run. */
const SETTINGS = new Map<Condition, (matchup: Matchup) => string | null>([
  ['dictionary', ({ setup }) => wordListId(setup.dictionary)],
  ['known words', ({ setup }) => wordListId(setup.known ?? '')],
  ['chooser', ({ setup }) => setup.chooser],
  [
    'words',
    ({ setup, distinctWords }) =>
      setup.chooser === ONE_WORD_CHOOSER ? [...distinctWords.items].sort().join() : null,
  ],
  ['version', ({ setup }) => setup.version],
]);

/** How many games were played under each value of a condition. */
type Mix = Map<unknown, number>;

function mixOf(places: readonly Place[], valueAt: (place: Place) => unknown): Mix {
  const mix: Mix = new Map();
  for (const place of places) {
    const value = valueAt(place);
    mix.set(value, (mix.get(value) ?? 0) + place.matchup.games);
  }
  return mix;
}

/** One odd game is forgiven, and so is a difference that is small beside the luck of so many. */
function sharesDiffer([a, ofA]: number[], [b, ofB]: number[]): boolean {
  const games = Math.min(ofA, ofB);
  return Math.abs(a / ofA - b / ofB) > 1 / games + 0.25 / Math.sqrt(games);
}

function mixesDiffer(a: Mix, b: Mix): boolean {
  const [ofA, ofB] = [a, b].map((mix) => sum([...mix.values()]));
  return (
    a.size !== b.size ||
    [...a].some(([value, games]) => {
      const others = b.get(value);
      return others === undefined || sharesDiffer([games, ofA], [others, ofB]);
    })
  );
}

/** The matchups of a run share their dealing, and all their settings with it. */
function oneForEachRun(matchups: readonly Matchup[]): Matchup[] {
  const runs = new Map<Matchup['dealing'], Matchup>();
  for (const matchup of matchups) runs.set(matchup.dealing, matchup);
  return [...runs.values()];
}

/** The settings that are not the same in all of these games. */
export function varyingSettings(matchups: readonly Matchup[]): Condition[] {
  const runs = oneForEachRun(matchups);
  return [...SETTINGS]
    .filter(([, settingOf]) => new Set(runs.map(settingOf)).size > 1)
    .map(([condition]) => condition);
}

/** The settings in which some of these sides differ from the first. */
export function unlikeSettings(sides: readonly (readonly Place[])[]): Condition[] {
  const runs = sides.flatMap((places) => oneForEachRun(places.map(({ matchup }) => matchup)));
  return varyingSettings(runs).filter((condition) => {
    const [first, ...others] = sides.map((places) =>
      mixOf(places, ({ matchup }) => SETTINGS.get(condition)?.(matchup)),
    );
    return others.some((other) => mixesDiffer(first, other));
  });
}

export function inOrder(conditions: readonly Condition[]): Condition[] {
  return CONDITIONS.filter((condition) => conditions.includes(condition));
}

function timesFirst({ places }: SideGames): number[] {
  return [
    sum(places.map(({ seat }) => seat.wentFirst)),
    sum(places.map(({ matchup }) => matchup.games)),
  ];
}

/** For two sides that did not play each other, such as one strategy in two runs. */
export function unlikeBetween(a: SideGames, b: SideGames): Condition[] {
  const unlike = unlikeSettings([a.places, b.places]);
  if (JSON.stringify(a.rules) !== JSON.stringify(b.rules)) unlike.push('rules');
  if (a.rules.mode === 'duel' && b.rules.mode === 'duel') {
    if (sharesDiffer(timesFirst(a), timesFirst(b))) unlike.push('who went first');
    const [met, others] = [a, b].map(({ places }) => mixOf(places, ({ rival }) => rival?.strategy));
    if (mixesDiffer(met, others)) unlike.push('opponents');
  }
  return inOrder(unlike);
}

/** Choosers must have faced the same guessers, under the same settings. */
export function unlikeBetweenChoosers(sides: readonly (readonly Place[])[]): Condition[] {
  const [first, ...others] = sides.map((places) => mixOf(places, ({ seat }) => seat.strategy));
  const unlike = unlikeSettings(sides).filter((each) => each !== 'chooser' && each !== 'words');
  return others.some((other) => mixesDiffer(first, other)) ? [...unlike, 'opponents'] : unlike;
}

/** Whether some runs look as if they had the same deals, and had not. */
export function hasFalseTwins(matchups: readonly Matchup[]): boolean {
  const firsts = new Map<string, Matchup>();
  return oneForEachRun(matchups).some((matchup) =>
    dealtOtherWords(
      entryOf(firsts, matchup.dealing.key, () => matchup),
      matchup,
    ),
  );
}

/** As the simulator writes one. A spreadsheet takes 1.1.1 for the first of January 2001. */
const VERSION = /^(0|[1-9]\d{0,2})(\.(0|[1-9]\d{0,2})){2}([-+].*)?$/;

/** A sentence to follow one which says that these games are `unlike`, if their versions are. */
export function versionRemark(unlike: readonly Condition[], matchups: readonly Matchup[]): string {
  if (!unlike.includes('version')) return '';
  const versions = [...new Set(matchups.map(({ setup }) => setup.version))].sort();
  const cells = versions.map((version) => (version === null ? 'nothing' : quoted(version)));
  const fact = ` The version column says ${listed(cells)}.`;
  const spoilt = versions.find((version) => version !== null && !VERSION.test(version));
  return spoilt
    ? `${fact} A spreadsheet has probably turned a version into the date ${quoted(spoilt)}: use the file that the simulator wrote, or make that column text and type the version back in.`
    : fact;
}

/** The strategies of one ranking must have played under the same settings. */
export function settingCautions(sides: readonly (readonly Place[])[]): Caution[] {
  const conditions = unlikeSettings(sides);
  if (conditions.length === 0) return [];
  const unlike = listed(conditions);
  const matchups = sides.flat().map(({ matchup }) => matchup);
  const remark = versionRemark(conditions, matchups);
  return [
    {
      brief: `But their games differ in ${unlike}, so this is no fair test.${remark}`,
      note: `The strategies played games that differ in ${unlike}, and a gap between them may come from that. Play them in one tournament.`,
      isUnfair: true,
    },
  ];
}

/** Extra turns at going first matter once they could be a real part of the lead, or of its luck. */
function isLopsided({ games, aFirst, test: { leads } }: Pair): boolean {
  const extra = Math.abs(2 * aFirst - games);
  return extra > 1 && extra > Math.max(Math.abs(leads.sum) / 4, Math.sqrt(leads.squares) / 2);
}

export function seatCautions(pairs: readonly Pair[]): Caution[] {
  const lopsided = pairs.filter(isLopsided);
  if (lopsided.length === 0) return [];
  const [{ a, b, games, aFirst }] = lopsided;
  const [name, other, times] = 2 * aFirst < games ? [a, b, games - aFirst] : [b, a, aFirst];
  const how =
    times === games
      ? 'always went second'
      : `went second in ${grouped(times)} of ${counted(games, 'game')}`;
  const fact = `${name} ${how}${pairs.length > 1 ? ` against ${other}` : ''}`;
  const more =
    lopsided.length > 1
      ? ` The turns were uneven in ${counted(lopsided.length - 1, 'other pair')} too.`
      : '';
  return [
    {
      brief: `But ${fact}, so this is no fair test: play again with --first both.`,
      note: `${fact}, so this is no fair test: who goes first can decide a game by itself.${more} With --first both, each word is played both ways.`,
      isUnfair: true,
    },
  ];
}

/** In a ranking of three or more, everyone should have met everyone, about as often. */
export function opponentCautions(names: readonly string[], pairs: readonly Pair[]): Caution[] {
  if (names.length < 3 || pairs.length === 0) return [];
  const possible = (names.length * (names.length - 1)) / 2;
  if (pairs.length < possible) {
    return [
      {
        brief: 'Not every pair met, so this is not the whole picture.',
        note: `Only ${grouped(pairs.length)} of the ${grouped(possible)} pairs met, so the strategies faced different opponents and their win rates cannot be compared. Ratings allow for that only roughly, and only where games link the strategies. If this is a gauntlet, give the file of the first run too.`,
        isUnfair: false,
      },
    ];
  }
  const games = pairs.map((pair) => pair.games).sort((x, y) => x - y);
  const [fewest, most] = [games[0], games[games.length - 1]];
  if (!sharesDiffer([fewest + 1, most], [most, most])) return [];
  return [
    {
      brief: 'Some pairs played more games than others.',
      note: `Some pairs played ${counted(fewest, 'game')} and some ${grouped(most)}, which tilts the win rates. The ratings allow for that.`,
      isUnfair: false,
    },
  ];
}
