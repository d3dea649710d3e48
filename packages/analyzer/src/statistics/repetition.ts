// Finds results that rest on a few words, or a few games, played over and over.
import { counted, quoted } from '@hangman-lab/messages';
import { sum } from 'simple-statistics';
import { percent, someOf } from '../figures.ts';
import { FEW, type Few } from '../tally/counts.ts';
import type { Place } from '../tally/deals.ts';
import type { SectionTally } from '../tally/section.ts';
import type { Caution } from './fairness.ts';

/** With fewer different words than this, the words that came up may decide the result. */
const FEW_WORDS = 100;

/** How many different things there are, if they are fewer than `few` and came up twice over. */
function repeated(lists: readonly Few<unknown>[], few: number, deals: number): number {
  const all = new Set<unknown>();
  for (const list of lists) {
    for (const item of list.items) if (all.add(item).size >= few || 2 * all.size > deals) return 0;
  }
  return all.size;
}

export interface Sample {
  readonly name: string;
  readonly places: readonly Place[];
  readonly deals: number;
}

/** One word with this share of the games can decide the result, once it is no accident of a few deals. */
const DOMINANT = { share: 0.25, deals: 10 };

function dominanceCautions(sections: readonly SectionTally[], deals: number): Caution[] {
  for (const { words, matchups } of sections) {
    const all = sum(matchups.map(({ games }) => games));
    for (const { word, games } of words.values()) {
      const share = games / all;
      if (share < DOMINANT.share || share * deals < DOMINANT.deals) continue;
      const fact = `${quoted(word)} was the word in ${percent(share, 0)} of the games`;
      return [
        {
          brief: `The result rests on one word above all: ${fact}.`,
          note: `${fact}, so the figures say less about other words than their intervals suggest.`,
          isUnfair: false,
        },
      ];
    }
  }
  return [];
}

/** `sections` are those that the samples' games belong to. */
export function repetitionCautions(
  samples: readonly Sample[],
  sections: readonly SectionTally[] = [],
): Caution[] {
  const counts = samples.map(({ name, places, deals }) => {
    const matchups = places.map(({ matchup }) => matchup);
    const games = sum(matchups.map((each) => each.games));
    const playedOut = 1 - sum(matchups.map((each) => each.forfeits)) / games;
    const among = (key: 'distinctWords' | 'distinctGames', few: number): number =>
      repeated(
        matchups.map((each) => each[key]),
        few,
        deals * playedOut,
      );
    return { name, word: among('distinctWords', FEW_WORDS), game: among('distinctGames', FEW) };
  });
  const unit = counts.some(({ word }) => word > 0) ? 'word' : 'game';
  const mostDeals = Math.max(...samples.map(({ deals }) => deals));
  const dominance = unit === 'word' ? [] : dominanceCautions(sections, mostDeals);
  if (dominance.length > 0) return dominance;
  const thin = counts.filter((each) => each[unit] > 0);
  if (thin.length === 0) return [];
  const sizes = thin.map((each) => each[unit]);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const few = `only ${least < most ? `${least} to ` : ''}${counted(most, unit, `different ${unit}s`)}`;
  const names = [...new Set(thin.map(({ name }) => name))];
  const whose = thin.length < samples.length ? ` for ${someOf(names)}` : '';
  return [
    {
      brief: `The result${whose} rests on ${few}.`,
      note: `The figures${whose} rest on ${few}, played again and again. Repeats make the intervals narrow, but say nothing of how other words would go.`,
      isUnfair: false,
    },
  ];
}
