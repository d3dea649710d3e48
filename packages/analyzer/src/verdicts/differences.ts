// The sentences that say who is ahead in one difference between runs.
import { counted, grouped, listed } from '@hangman-lab/messages';
import type { Interval } from '../inference/distributions.ts';
import type { GamesNeeded } from '../inference/power.ts';
import { type Contrast, isGain, type Metric } from '../statistics/contrast.ts';
import type { Caution, Condition } from '../statistics/fairness.ts';
import type { Pairing, StrategyInRun } from '../statistics/pairings.ts';
import { total } from '../statistics/strategies.ts';
import { closeCall, gapSentences, MEASURES } from './gaps.ts';

interface Judgement {
  readonly shownInterval: Interval | null;
  readonly ahead: 'from' | 'to' | null;
  readonly needed: GamesNeeded | null;
  readonly unlike: readonly Condition[];
  readonly cautions: readonly Caution[];
}

const MERITS: Readonly<Record<Metric, string>> = {
  winRate: 'wins more',
  meanMisses: 'misses less',
  meanGuesses: 'takes fewer guesses',
};

function opposition({ opponents }: StrategyInRun): string {
  if (opponents.length === 0) return 'playing alone';
  return `against ${opponents.length > 3 ? `${opponents.length} opponents` : listed(opponents)}`;
}

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

function finding(pairing: Pairing, result: Contrast, judgement: Judgement): string {
  const { from, to } = pairing;
  const { shownInterval, ahead, needed, unlike } = judgement;
  const isAlike = JSON.stringify(from.opponents) === JSON.stringify(to.opponents);
  const setting = isAlike ? capitalised(opposition(to)) : 'With different opponents';
  const name = (side: StrategyInRun): string =>
    `${side.strategy} (run ${side.run}${isAlike ? '' : `, ${opposition(side)}`})`;
  if (ahead === null) {
    const better = `run ${(isGain(result) ? to : from).run}`;
    const { isLevel, evidence } = closeCall(result, shownInterval, needed, better);
    const measure = MEASURES[result.metric];
    return isLevel
      ? `${setting}, ${name(to)} and ${name(from)} are level in ${measure}: ${evidence}`
      : `${setting}, the games cannot tell ${name(to)} from ${name(from)} by their ${measure}: ${evidence}`;
  }
  const [leader, trailer] = (ahead === 'to' ? [to, from] : [from, to]).map(name);
  const gap = gapSentences({ ...result, interval: shownInterval });
  return unlike.length > 0 || forfeitSentences(pairing, result).length > 0
    ? `${setting}, ${leader} ${MERITS[result.metric]} than ${trailer}, by ${gap}`
    : `${setting}, ${leader} is ahead of ${trailer}: it ${MERITS[result.metric]}, by ${gap}`;
}

/** Misses and guesses are measured without the games that were forfeited. */
function forfeitSentences({ from, to }: Pairing, result: Contrast): string[] {
  const losses = [from, to].flatMap(({ run, places }) => {
    const forfeits = total(places, ({ matchup }) => matchup.forfeits);
    const games = total(places, ({ matchup }) => matchup.games);
    return forfeits > 0 ? `${grouped(forfeits)} of ${counted(games, 'game')} in run ${run}` : [];
  });
  if (result.metric === 'winRate' || losses.length === 0) return [];
  const games = counted(Math.min(result.from.games, result.to.games), 'game');
  return [
    `This is measured on ${games}, and leaves out those that were forfeited: ${listed(losses)}. So look at the wins first.`,
  ];
}

export function differenceSentence(
  pairing: Pairing,
  result: Contrast,
  judgement: Judgement,
): string {
  const { ahead, unlike, cautions } = judgement;
  const sentences = [finding(pairing, result, judgement)];
  if (unlike.length > 0) {
    sentences.push(`But this is not like for like: the runs differ in ${listed(unlike)}.`);
  }
  sentences.push(...forfeitSentences(pairing, result));
  if (ahead && result.metric === 'meanGuesses' && pairing[ahead].rules.lives !== null) {
    sentences.push('A lost game can be short, so look at the wins first.');
  }
  return [...sentences, ...cautions.map(({ brief }) => brief)].join(' ');
}
