// The verdict on strategies that each played alone.
import { counted } from '@hangman-lab/messages';
import { decimal, livesPhrase, luckSentence, range, rateWithRange, someOf } from '../figures.ts';
import { ALPHA } from '../inference/distributions.ts';
import { gamesToSettle, isGain, shownIntervalOf } from '../statistics/contrast.ts';
import type { RankedField } from '../statistics/ranked-field.ts';
import { bestOf } from '../statistics/standings.ts';
import { type StrategyFigures, tieBreaker } from '../statistics/strategies.ts';
import type { RecordedRules } from '../tally/section.ts';
import { closeCall, gapSentences, MEASURES } from './gaps.ts';

/** What a strategy did, and a sentence on how sure that is. */
function recordOf(strategy: StrategyFigures, rules: RecordedRules): [string, string] {
  const games = counted(strategy.games, 'game');
  if (rules.lives !== null || strategy.faults > 0) {
    const [rate, ends] = rateWithRange(strategy.winRate, strategy.shownInterval);
    const record = `won ${rate} of ${games} with ${livesPhrase(rules.lives)}`;
    return [record, luckSentence('its true win rate', ends)];
  }
  const metric = tieBreaker(rules);
  const interval = strategy[`${metric}Interval`];
  return [
    `took ${decimal(strategy[metric])} ${MEASURES[metric]} a game over ${games}`,
    interval ? luckSentence('its true average', range(interval, decimal)) : '',
  ];
}

export function soloVerdict(field: RankedField): string {
  const { ranking, rules, strategies } = field;
  const [record, luck] = recordOf(strategies[0], rules);
  const [best, ...rivals] = bestOf(ranking, field.testLead);
  if (ranking.length === 1) return `${best}, playing alone, ${record}. ${luck}`.trimEnd();
  const scope = `${ranking.length} strategies playing alone`;
  if (!field.isFair) return `${best} is ranked first of ${scope}: it ${record}.`;

  const rival = rivals.find((name) => field.testLead(best, name) >= ALPHA) ?? ranking[1];
  const lead = field.soloLead(best, rival);
  const interval = shownIntervalOf(lead, lead.p);
  const gap = gapSentences({ ...lead, interval });
  if (rivals.length === 0) {
    return `${best} is the best of ${scope}: it ${record}. It leads ${rival} by ${gap}`;
  }
  // On the deals that both played, the order may be the other way round.
  if (lead.p < ALPHA && !isGain(lead)) {
    return `${best} ${record}, but on the words that both played ${rival} leads it by ${gap}`;
  }
  const needed = field.cautions.length > 0 ? null : gamesToSettle(lead, 1);
  const { isLevel, evidence } = closeCall(lead, interval, needed, isGain(lead) ? 'it' : rival);
  const call = isLevel
    ? `${best} and ${rival} are level in ${MEASURES[lead.metric]}`
    : `The games cannot tell ${best} and ${rival} apart`;
  const others = rivals.filter((name) => name !== rival);
  const more = others.length > 0 ? ` The best may also be ${someOf(others, 'or')}.` : '';
  return `${call}: ${best} ${record}, and ${evidence}${more}`;
}
