// The verdict when the reading stopped as soon as it was known, under --until-sure.
import { counted } from '@hangman-lab/messages';
import { decimal, percent } from '../figures.ts';
import { ALPHA } from '../inference/distributions.ts';
import type { RankedField } from '../statistics/ranked-field.ts';
import type { Sequential } from '../statistics/result.ts';
import { gapRange, MEASURES } from './gaps.ts';

/** Where neither is ahead, and yet a summary of the same games would name a winner. */
function usualVerdict(field: RankedField): string {
  const [first, second] = field.ranking;
  if (field.testLead(first, second) >= ALPHA) return '';
  const metric = field.rules.mode === 'solo' ? field.soloLead(first, second).metric : 'winRate';
  return ` --until-sure asks for more proof than the usual test, which puts ${first} ahead on ${MEASURES[metric]}.`;
}

export function earlyStopVerdict(field: RankedField, sequential: Sequential): string {
  const { outcome, strategy, opponent, difference, interval, margin } = sequential;
  const [own, other] = [strategy, opponent].map((name) => field.figuresOf(name));
  const record = `won ${percent(own.winRate)} of ${counted(own.games, 'game')}, and ${opponent} won ${percent(other.winRate)}.`;
  if (!field.isFair) return `${strategy} ${record}`;
  const ends = gapRange({ metric: 'winRate', difference: Math.abs(difference), interval });
  const luck = `Allowing for luck, the true gap is likely ${ends} percentage points (a 95% interval that holds wherever the reading stops).`;
  if (outcome === 'ahead') return `${strategy} beats ${opponent}: it ${record} ${luck}`;
  if (outcome === 'level') {
    const points = Number(decimal(100 * margin, 4));
    return `${strategy} and ${opponent} are level: any gap is within ${counted(points, 'point')}. ${strategy} ${record} ${luck}${usualVerdict(field)}`;
  }
  return `The games ran out before they could tell ${strategy} and ${opponent} apart: ${strategy} ${record} ${luck}${usualVerdict(field)}`;
}
