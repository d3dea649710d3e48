// The sentence that opens a summary: which strategy is better, and how sure that is.
import { counted, grouped, listed } from '@hangman-lab/messages';
import { decimal, livesPhrase, pClause, percent, range, rateWithRange } from '../figures.ts';
import { ALPHA } from '../inference/distributions.ts';
import { gamesNeeded } from '../inference/power.ts';
import { type Contrast, gamesToSettle, isGain, LEAST_GAP } from './contrast.ts';
import { gamesNeededSentence, gapPhrase } from './gaps.ts';
import type { HeadToHead, RatingGroup, Ratings } from './head-to-head.ts';
import type { StrategyFigures } from './strategies.ts';

function pairVerdict(pair: HeadToHead): string {
  const { strategy, opponent, games, chooserWins, winShare, interval, p } = pair;
  if (winShare === null || interval === null) {
    return `The games cannot tell ${strategy} and ${opponent} apart: neither won any of ${counted(games, 'game')}, as the lives always ran out.`;
  }
  const [share, ends] = rateWithRange(winShare, interval);
  const decided = counted(games - chooserWins, 'game');
  const basis = chooserWins === 0 ? decided : `the ${decided} that a guesser won`;
  const figures = `won ${share} of ${basis}, 95% interval ${ends}`;
  const chooser =
    chooserWins === 0
      ? ''
      : ` The chooser won the other ${grouped(chooserWins)}, ${percent(chooserWins / games)} of all.`;
  if (p < ALPHA) return `${strategy} beats ${opponent}: it ${figures}.${chooser}`;
  const standardError = 0.5 / Math.sqrt(pair.effectiveGames);
  const needed = gamesNeeded({ games, gap: winShare - 0.5, standardError }, LEAST_GAP.winRate);
  return `The games cannot tell ${strategy} and ${opponent} apart: ${strategy} ${figures} (${pClause(p)}).${chooser} About ${counted(needed.games, 'game')} would show a true share of ${percent(0.5 + needed.gap)}.`;
}

function groupVerdict(group: RatingGroup, size: number, pairs: readonly HeadToHead[]): string {
  const { best, second, lead } = group;
  const own = pairs.filter(({ strategy, opponent }) => [strategy, opponent].includes(best));
  const decided = own.filter(({ wins }) => wins > 0);
  if (size === 2) return pairVerdict(decided[0]);
  const figures = `${decimal(lead.elo, 0)} Elo ahead of ${second}, 95% interval ${range(lead.interval, (end) => decimal(end, 0))}`;
  const verdict =
    lead.interval[0] > 0
      ? `${best} is the strongest of ${size} strategies: it is rated ${figures}.`
      : `The games cannot tell the best of ${size} strategies: ${best} is rated ${figures}.`;
  const beatenBy = own
    .filter(({ opponent, pAdjusted }) => opponent === best && pAdjusted < ALPHA)
    .map(({ strategy }) => strategy);
  if (beatenBy.length === 0) return verdict;
  return `${verdict} Head to head, though, it loses to ${listed(beatenBy)}.`;
}

export function duelVerdict(
  strategies: readonly StrategyFigures[],
  pairs: readonly HeadToHead[],
  { ratings = [], ratingGroups = [] }: Partial<Ratings>,
): string {
  if (pairs.length === 0) {
    const names = listed(strategies.map(({ name }) => name));
    return `${names} ${strategies.length === 1 ? 'played' : 'each played'} only itself, so there is no verdict.`;
  }
  if (pairs.length === 1) return pairVerdict(pairs[0]);
  if (ratingGroups.length === 0) {
    return 'The games cannot tell the strategies apart: none won a game against another.';
  }
  const verdicts = ratingGroups.map((each) =>
    groupVerdict(each, ratings.filter(({ group }) => group === each.group).length, pairs),
  );
  if (verdicts.length === 1) return verdicts[0];
  return `The strategies fall into ${verdicts.length} groups that never met, so there is no one ranking. ${verdicts.join(' ')}`;
}

function soloRecord(strategy: StrategyFigures, lives: number | null): string {
  const { games, winRate, interval, meanMisses, meanMissesInterval } = strategy;
  if (lives !== null) {
    const [rate, ends] = rateWithRange(winRate, interval);
    return `won ${rate} of ${counted(games, 'game')} with ${livesPhrase(lives)}, 95% interval ${ends}`;
  }
  const ends = meanMissesInterval ? `, 95% interval ${range(meanMissesInterval, decimal)}` : '';
  return `took ${decimal(meanMisses)} misses a game over ${counted(games, 'game')}${ends}`;
}

/** `lead` sets the best strategy against the second, if there is one. */
export function soloVerdict(
  strategies: readonly StrategyFigures[],
  lives: number | null,
  lead: Contrast | undefined,
): string {
  const [best, second] = strategies;
  const record = soloRecord(best, lives);
  if (lead === undefined) return `${best.name}, playing alone, ${record}.`;
  const { metric, difference, interval, p } = lead;
  const gap = gapPhrase(metric, difference, interval);
  // On the deals that both played, the order may be the other way round.
  if (p < ALPHA && isGain(lead)) {
    return `${best.name} is the best of ${strategies.length} strategies playing alone: it ${record}. It leads ${second.name} by ${gap}.`;
  }
  if (p < ALPHA) {
    return `${best.name} ${record}, but on the words that both played ${second.name} leads it by ${gap}.`;
  }
  const detail = lead.isIdentical
    ? 'The two did the same on every word.'
    : `The gap is ${gap} (${pClause(p)}). ${gamesNeededSentence(metric, gamesToSettle(lead, 1))}`;
  return `The games cannot tell ${best.name} and ${second.name} apart: ${best.name} ${record}. ${detail}`;
}
