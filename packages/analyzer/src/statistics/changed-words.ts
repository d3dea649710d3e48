// The words on which one side did better than the other, and worse, over the deals that they share.
import { dealPages, type Place } from '../tally/deals.ts';
import { isGain, type Metric, RATIOS } from './contrast.ts';
import { alphabetically, firstOf } from './ranking.ts';

const WORDS_LISTED = 10;

export interface ChangedWords {
  /** How many different words. */
  readonly count: number;
  /** Some of them, the largest changes first. */
  readonly words: readonly string[];
}

export function changedWords(
  metric: Metric,
  from: readonly Place[],
  to: readonly Place[],
): Record<'gained' | 'lost', ChangedWords> {
  const [before, after] = [from, to].map(RATIOS[metric]);
  const changes = new Map<string, number>();
  for (const pages of dealPages(before.amount, before.games, after.amount, after.games)) {
    const [fromAmounts, fromGames, toAmounts, toGames] = pages;
    for (let deal = 0; deal < fromGames.length; deal++) {
      if (fromGames[deal] === 0 || toGames[deal] === 0) continue;
      const change = toAmounts[deal] / toGames[deal] - fromAmounts[deal] / fromGames[deal];
      if (change === 0) continue;
      const word = pages.wordAt(deal);
      changes.set(word, (changes.get(word) ?? 0) + change);
    }
  }
  const those = (areGains: boolean): ChangedWords => {
    const words = [...changes].filter(
      ([, difference]) =>
        Math.abs(difference) > 1e-9 && isGain({ metric, difference }) === areGains,
    );
    const listed = firstOf(
      words,
      WORDS_LISTED,
      (a, b) => Math.abs(b[1]) - Math.abs(a[1]) || alphabetically(a[0], b[0]),
    );
    return { count: words.length, words: listed.map(([word]) => word) };
  };
  return { gained: those(true), lost: those(false) };
}
