// Ranks the choosers, by how often the guessers lost to them.
import { listed } from '@hangman-lab/messages';
import { percent, someOf } from '../figures.ts';
import { differenceOf } from '../inference/difference.ts';
import type { Interval } from '../inference/distributions.ts';
import { estimate, rateInterval, shownRateInterval } from '../inference/estimate.ts';
import { entryOf } from '../tally/counts.ts';
import { chooserWinsPerGame, placesOf } from '../tally/deals.ts';
import type { Matchup } from '../tally/matchup.ts';
import type { SectionTally } from '../tally/section.ts';
import { unlikeBetweenChoosers, versionRemark } from './fairness.ts';
import { alphabetically } from './ranking.ts';
import { repetitionCautions } from './repetition.ts';
import { bestOf, type LeadTest, tiesWithAbove } from './standings.ts';
import type { WinRate } from './strategies.ts';

export interface ChooserFigures extends WinRate {
  readonly name: string;
  readonly interval: Interval;
  readonly shownInterval: Interval;
  readonly deals: number;
  /** Whether the games cannot tell it from the chooser before it. */
  readonly tiedWithAbove: boolean;
}

export interface ChooserRanking {
  /** Best first. */
  readonly choosers: readonly ChooserFigures[];
  readonly chooserVerdict: string;
}

function verdictOn(
  choosers: readonly ChooserFigures[],
  matchupsOf: (name: string) => readonly Matchup[],
  test: LeadTest,
): string {
  const names = choosers.map(({ name }) => name);
  const [best, ...rivals] = bestOf(names, test);
  const samples = choosers.map((each) => ({ ...each, places: placesOf(matchupsOf(each.name)) }));
  const unlike = unlikeBetweenChoosers(samples.map(({ places }) => places));
  const record = `won ${percent(choosers[0].winRate)} of its games`;
  const repeats = repetitionCautions(samples).map(({ brief }) => ` ${brief}`);
  if (unlike.length > 0) {
    const remark = versionRemark(unlike, names.flatMap(matchupsOf));
    return `The chooser ${best} ${record}. But the choosers' games differ in ${listed(unlike)}, so this is no fair test.${remark}${repeats}`;
  }
  return rivals.length === 0
    ? `${best} is the hardest of ${names.length} choosers to beat: it ${record}.${repeats}`
    : `The chooser ${best} ${record}, but the games cannot tell it from ${someOf(rivals)}.${repeats}`;
}

/** There is one only where lives are limited and there are several choosers. */
export function chooserRanking({ rules, matchups }: SectionTally): ChooserRanking | undefined {
  const byName = new Map<string, Matchup[]>();
  for (const each of matchups) entryOf(byName, each.setup.chooser, (): Matchup[] => []).push(each);
  if (rules.lives === null || byName.size < 2) return undefined;
  const matchupsOf = (name: string): readonly Matchup[] => byName.get(name) ?? [];
  const ranked = [...byName]
    .map(([name, own]) => {
      const rate = estimate(chooserWinsPerGame(own));
      const { games, amount: wins, value: winRate, deals } = rate;
      return {
        name,
        games,
        wins,
        winRate,
        interval: rateInterval(rate),
        shownInterval: shownRateInterval(rate),
        deals,
      };
    })
    .sort((a, b) => b.winRate - a.winRate || alphabetically(a.name, b.name));
  const test: LeadTest = (higher, lower) => {
    const [from, to] = [lower, higher].map((name) => chooserWinsPerGame(matchupsOf(name)));
    return differenceOf('rate', from, to).p;
  };
  const ties = tiesWithAbove(
    ranked.map(({ name }) => name),
    test,
  );
  const choosers = ranked.map((each, index) => ({ ...each, tiedWithAbove: ties[index] }));
  return { choosers, chooserVerdict: verdictOn(choosers, matchupsOf, test) };
}
