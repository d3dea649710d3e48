// What a reader must know to take a section's figures rightly.
import { counted, grouped, listed } from '@hangman-lab/messages';
import { someOf } from '../figures.ts';
import { LEAST_DEALS } from '../inference/rated-group.ts';
import { hasFalseTwins, varyingSettings, versionRemark } from '../statistics/fairness.ts';
import type { RankedField } from '../statistics/ranked-field.ts';

/** A verdict, followed by whatever limits it. */
export function withCautions(verdict: string, { cautions }: RankedField): string {
  return [verdict, ...cautions.map(({ brief }) => brief)].join(' ');
}

/** Why no lead can be clear, where that is the reason. */
export function fewWordsSentence({ strategies }: RankedField): string {
  const deals = Math.max(...strategies.map((strategy) => strategy.deals));
  return deals < LEAST_DEALS ? ` No lead can be clear after only ${counted(deals, 'word')}.` : '';
}

export function poolingNotes({ tally: { matchups }, cautions }: RankedField): string[] {
  const runs = new Set(matchups.map(({ setup }) => setup.run)).size;
  const unlike = varyingSettings(matchups);
  const notes: string[] = [];
  if (unlike.length > 0) {
    const remark = versionRemark(unlike, matchups);
    const isSaid = cautions.some(({ brief }) => brief.endsWith(remark));
    notes.push(
      `These figures pool ${counted(runs, 'run')} that differ in ${listed(unlike)}. "hangman-analyzer compare" keeps them apart.${isSaid ? '' : remark}`,
    );
  }
  if (hasFalseTwins(matchups)) {
    notes.push(
      'Some runs have the same seed but were dealt different words, so their games are not paired.',
    );
  }
  return notes;
}

export function forfeitNotes({ strategies }: RankedField, forfeits: number): string[] {
  if (forfeits === 0) return [];
  const culprits = strategies
    .filter(({ faults }) => faults > 0)
    .sort((a, b) => b.faults - a.faults)
    .map(({ name, faults }) => `${name} (${grouped(faults)})`);
  return [
    `${counted(forfeits, 'game was', 'games were')} forfeited, by ${someOf(culprits)}. A forfeit counts as a loss, and is left out of the figures on guesses.`,
  ];
}

export function ratingNotes({ ranking, rated }: RankedField): string[] {
  const unrated = ranking.slice(rated.ratings.length);
  const notes: string[] = [];
  if (rated.ratingGroups.some(({ isPadded }) => isPadded)) {
    notes.push(
      'Some strategies won or lost every game against the rest, which no rating can express. Each pair is given one extra drawn game, so the true gaps may be wider than the ratings show.',
    );
  }
  if (unrated.length > 0) {
    notes.push(`No rating for ${someOf(unrated)}: no game against another strategy was decided.`);
  }
  return notes;
}
