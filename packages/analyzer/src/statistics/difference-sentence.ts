// The sentence that says who is ahead in one difference between runs.
import { counted, listed } from '@hangman-lab/messages';
import { pClause } from '../figures.ts';
import type { GamesNeeded } from '../inference/power.ts';
import type { Contrast } from './contrast.ts';
import { gamesNeededSentence, gapPhrase } from './gaps.ts';
import type { Condition } from './runs.ts';

interface Contender {
  readonly strategy: string;
  readonly run: number;
  readonly opponents: readonly string[];
}

interface Judgement {
  readonly from: Contender;
  readonly to: Contender;
  readonly pAdjusted: number;
  readonly ahead: 'from' | 'to' | null;
  readonly needed: GamesNeeded | null;
  readonly unlike: readonly Condition[];
}

function opposition({ opponents }: Contender): string {
  if (opponents.length === 0) return 'playing alone';
  return `against ${opponents.length > 3 ? `${opponents.length} opponents` : listed(opponents)}`;
}

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

export function differenceSentence(result: Contrast, judgement: Judgement): string {
  const { metric, difference, interval } = result;
  const { from, to, pAdjusted, ahead, needed, unlike } = judgement;
  const isAlike = JSON.stringify(from.opponents) === JSON.stringify(to.opponents);
  const setting = isAlike ? capitalised(opposition(to)) : 'With different opponents';
  const name = (side: Contender): string =>
    `${side.strategy} (run ${side.run}${isAlike ? '' : `, ${opposition(side)}`})`;
  const evidence = `${gapPhrase(metric, difference, interval)} (${pClause(pAdjusted)})`;
  if (ahead !== null) {
    const [leader, trailer] = ahead === 'to' ? [to, from] : [from, to];
    const merit = metric === 'winRate' ? 'wins more' : 'misses less';
    const caveat = unlike.length > 0 ? ` But the runs differ in ${listed(unlike)}.` : '';
    return `${setting}, ${name(leader)} is ahead of ${name(trailer)}: it ${merit}, by ${evidence}.${caveat}`;
  }
  const detail = result.isIdentical
    ? `they did the same in each of ${counted(result.to.deals, 'shared deal')}.`
    : `the gap is ${evidence}. ${gamesNeededSentence(metric, needed)}`;
  const measure = metric === 'winRate' ? 'wins' : 'misses';
  return `${setting}, the games cannot tell ${name(to)} from ${name(from)} by their ${measure}: ${detail}`;
}
