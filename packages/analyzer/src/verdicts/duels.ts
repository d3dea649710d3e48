// The verdict on duels: between two strategies by their games, and among more by their ratings.
import { counted, grouped, listed } from '@hangman-lab/messages';
import { luckSentence, percent, rateWithRange, someOf } from '../figures.ts';
import { ALPHA, type Interval } from '../inference/distributions.ts';
import { gamesNeeded, rulesOut } from '../inference/power.ts';
import { LEAST_GAP } from '../statistics/contrast.ts';
import type { HeadToHead } from '../statistics/head-to-head.ts';
import type { RankedField } from '../statistics/ranked-field.ts';
import { bestOf } from '../statistics/standings.ts';
import { total } from '../statistics/strategies.ts';
import { boundClause } from './gaps.ts';
import { fewWordsSentence } from './notes.ts';
import { overlapSentence } from './overlap.ts';

/** The least lead in rating that matters. It stands for winning 51.4% of the games. */
const LEAST_ELO = 10;

function pairAdvice(pair: HeadToHead, winShare: number, field: RankedField): string {
  const isEvenThroughout = field.pairs.some(
    ({ a, b, test }) => a === pair.strategy && b === pair.opponent && test.leads.squares === 0,
  );
  if (isEvenThroughout) return ' On every word, each won as often as the other.';
  if (field.cautions.length > 0) return '';
  const standardError = 0.5 / Math.sqrt(pair.effectiveGames);
  const seen = { games: pair.games, gap: winShare - 0.5, standardError };
  const { games, gap } = gamesNeeded(seen, LEAST_GAP.winRate);
  return ` About ${counted(games, 'game')} would settle it, if that share is ${percent(0.5 + gap)}.`;
}

function pairVerdict(pair: HeadToHead, field: RankedField): string {
  const { strategy, opponent, games, chooserWins, winShare, shownInterval, pAdjusted } = pair;
  if (winShare === null || shownInterval === null) {
    return `The games cannot tell ${strategy} and ${opponent} apart: neither won any of ${counted(games, 'game')}.`;
  }
  const [share, ends] = rateWithRange(winShare, shownInterval);
  const decided = counted(games - chooserWins, 'game');
  const won = `won ${share} of ${chooserWins === 0 ? decided : `the ${decided} that a guesser won`}`;
  const chooser =
    chooserWins === 0
      ? ''
      : ` The chooser won the other ${grouped(chooserWins)}, ${percent(chooserWins / games)} of all.`;
  if (!field.isFair) return `Against ${opponent}, ${strategy} ${won}.${chooser}`;
  const figures = `${won}. ${luckSentence('its true share', ends)}`;
  if (pAdjusted < ALPHA) return `${strategy} beats ${opponent}: it ${figures}${chooser}`;
  const fromEven: Interval = [shownInterval[0] - 0.5, shownInterval[1] - 0.5];
  if (rulesOut(fromEven, LEAST_GAP.winRate)) {
    return `${strategy} and ${opponent} are level: ${boundClause('winRate', fromEven)}, measured from 50%. ${strategy} ${figures}${chooser}`;
  }
  return `The games cannot tell ${strategy} and ${opponent} apart: ${strategy} ${figures}${pairAdvice(pair, winShare, field)}${chooser}`;
}

/** What more games would do for a first place that is in doubt. */
function fieldAdvice(best: string, rivals: readonly string[], field: RankedField): string {
  const [closest] = rivals.toSorted((a, b) => field.testLead(best, b) - field.testLead(best, a));
  const group = field.groupOf(best, closest);
  if (group === undefined || field.cautions.length > 0) return '';
  const lead = group.lead(best, closest);
  if (rulesOut(lead.interval, LEAST_ELO)) {
    return ` ${best} and ${closest} are level: any gap is under ${Math.floor(lead.interval[1]) + 1} rating points.`;
  }
  const games = total(field.pairs, (pair) => pair.games);
  const seen = { games, gap: lead.elo, standardError: group.errorOfLead(best, closest) };
  const needed = gamesNeeded(seen, LEAST_ELO);
  return ` About ${counted(needed.games, 'game')} in all would settle it, if its true lead over ${closest} is ${Math.round(needed.gap)} rating points.`;
}

function fieldVerdict(
  names: readonly string[],
  pairs: readonly HeadToHead[],
  field: RankedField,
): string {
  const [best, ...rivals] = bestOf(names, field.testLead);
  const [first, second] = names.slice(0, 2).map((name) => field.figuresOf(name));
  const [rate, ends] = rateWithRange(first.winRate, first.shownInterval);
  const record = `won ${rate} of its ${counted(first.games, 'game')}, and ${second.name}, ranked next, won ${percent(second.winRate)}.`;
  if (!field.isFair) return `${best} is ranked first of ${names.length} strategies: it ${record}`;
  const overlap = overlapSentence(
    names,
    [best, ...rivals],
    (name) => field.figuresOf(name).shownInterval,
  );
  const luck = luckSentence(`the true win rate of ${best}`, ends) + overlap;
  const verdict =
    rivals.length === 0
      ? `${best} is the strongest of ${names.length} strategies: it ${record} ${luck}`
      : `The games cannot tell which of ${names.length} strategies is the strongest: it may be ${someOf([best, ...rivals], 'or')}. ${best} ${record} ${luck}${fewWordsSentence(field) || fieldAdvice(best, rivals, field)}`;
  const beatenBy = pairs
    .filter(({ opponent, pAdjusted }) => opponent === best && pAdjusted < ALPHA)
    .map(({ strategy }) => strategy);
  if (beatenBy.length === 0) return verdict;
  return `${verdict} Head to head, though, ${best} loses to ${someOf(beatenBy)}.`;
}

/** One verdict from those on each group of strategies that games link. */
export function groupsVerdict(verdicts: readonly string[]): string {
  if (verdicts.length === 1) return verdicts[0];
  return `The strategies fall into ${verdicts.length} groups that never met, so there is no one ranking. ${verdicts.join(' ')}`;
}

export function duelVerdict(field: RankedField, pairs: readonly HeadToHead[]): string {
  const { ranking } = field;
  if (pairs.length === 0) {
    return `${listed(ranking)} ${ranking.length === 1 ? 'played' : 'each played'} only itself, so there is no verdict.`;
  }
  if (pairs.length === 1) return pairVerdict(pairs[0], field);
  if (field.rated.ratingGroups.length === 0) {
    return 'The games cannot tell the strategies apart: none won a game against another.';
  }
  const verdicts = field.ratedGroups.map((names) => {
    if (names.length > 2) return fieldVerdict(names, pairs, field);
    const [pair] = pairs.filter(
      ({ strategy, opponent }) => names.includes(strategy) && names.includes(opponent),
    );
    return pairVerdict(pair, field);
  });
  return groupsVerdict(verdicts);
}
