// The summary: every figure about a tally, in the shape of its JSON.
import type { PlayerNumber } from '@hangman-lab/formats/results';
import { listed } from '@hangman-lab/messages';
import { sum } from 'simple-statistics';
import type { RecordedRules, SectionTally } from '../tally/section.ts';
import type { Tally } from '../tally/tally.ts';
import { type Contrast, contrast } from './contrast.ts';
import {
  type GuessFigures,
  guessFigures,
  type LetterHighlights,
  letterHighlights,
  type WordHighlights,
  wordHighlights,
} from './guesses.ts';
import { type HeadToHead, headToHead, type Ratings, ratingsOf } from './head-to-head.ts';
import { poolingNotes, type RunFacts, runFacts } from './runs.ts';
import {
  type FirstGuesserFigures,
  firstGuesserFigures,
  type PlayerFigures,
  placesByStrategy,
  playerFigures,
  type StrategyFigures,
  strategyFigures,
} from './strategies.ts';
import { duelVerdict, soloVerdict } from './verdict.ts';
import { difficultyByLength, type LengthDifficulty } from './words.ts';

/** The ratings are there for duels among three or more guessers. */
export interface Section extends Partial<Ratings> {
  readonly verdict: string;
  /** What a reader must know to take the figures rightly. */
  readonly notes: readonly string[];
  readonly rules: RecordedRules;
  readonly games: number;
  readonly guesses: GuessFigures;
  readonly players: readonly PlayerFigures[];
  /** More than one player on a tie. */
  readonly mostWins: readonly PlayerNumber[];
  readonly firstGuesser: FirstGuesserFigures | null;
  readonly strategies: readonly StrategyFigures[];
  readonly headToHead: readonly HeadToHead[];
  readonly byLength: readonly LengthDifficulty[];
  readonly letters: LetterHighlights;
  readonly words: WordHighlights;
}

/** The figures of a lone section stand at the top too. With several they are `null` there. */
type TopLevel = { readonly [Key in keyof Section]: Section[Key] | null };

export interface TallyFigures extends TopLevel {
  readonly games: number;
  readonly sections: readonly Section[];
  readonly runs: readonly RunFacts[];
}

/** What was amiss in the input. Every command's result ends with it. */
export interface InputProblems {
  /** How many invalid rows were left out. */
  readonly skipped: number;
  readonly warnings: readonly string[];
}

export interface Summary extends TallyFigures, InputProblems {}

/** Win rates decide, unless they are the same word for word, as they are with no limit on lives. */
function soloLead(tally: SectionTally, ranked: readonly StrategyFigures[]): Contrast | undefined {
  if (ranked.length < 2) return undefined;
  const places = placesByStrategy(tally);
  const [best, second] = ranked.map(({ name }) => places.get(name) ?? []);
  const byWins = contrast('winRate', second, best);
  const isLevel = byWins.isIdentical || tally.rules.lives === null;
  return isLevel ? contrast('meanMisses', second, best) : byWins;
}

function ratingNotes(strategies: readonly StrategyFigures[], rated: Ratings): string[] {
  const unrated = strategies
    .map(({ name }) => name)
    .filter((name) => !rated.ratings.some((rating) => rating.name === name));
  const notes: string[] = [];
  if (rated.ratingGroups.some(({ isPadded }) => isPadded)) {
    notes.push(
      'Some strategies won or lost every game against the rest. Half a win each way is added to each pair to keep the ratings finite, so the true gaps may be wider.',
    );
  }
  if (unrated.length > 0) {
    notes.push(`No rating for ${listed(unrated)}: no game against another strategy was decided.`);
  }
  return notes;
}

function sectionOf(tally: SectionTally, runs: readonly RunFacts[]): Section {
  const { rules } = tally;
  const strategies = strategyFigures(tally);
  const players = playerFigures(tally);
  const pairs = headToHead(tally);
  const rated = rules.mode === 'duel' && strategies.length >= 3 ? ratingsOf(tally) : undefined;
  const mostWins = Math.max(...players.map(({ wins }) => wins));
  return {
    verdict:
      rules.mode === 'duel'
        ? duelVerdict(strategies, pairs, rated ?? {})
        : soloVerdict(strategies, rules.lives, soloLead(tally, strategies)),
    notes: [...poolingNotes(runs), ...(rated ? ratingNotes(strategies, rated) : [])],
    rules,
    games: players[0].games,
    guesses: guessFigures(tally),
    players,
    mostWins: players.filter(({ wins }) => wins === mostWins).map(({ player }) => player),
    firstGuesser: firstGuesserFigures(tally),
    strategies,
    ...rated,
    headToHead: pairs,
    byLength: difficultyByLength(tally),
    letters: letterHighlights(tally),
    words: wordHighlights(tally),
  };
}

function topLevel(sections: readonly Section[]): TopLevel {
  if (sections.length === 1) return sections[0];
  return Object.fromEntries(sections.flatMap(Object.keys).map((key) => [key, null])) as TopLevel;
}

export function tallyFigures(tally: Tally): TallyFigures {
  const runs = tally.runs.map(runFacts);
  const sections = tally.sections.map((section) =>
    sectionOf(
      section,
      runs.filter(({ rules }) => rules === section.rules),
    ),
  );
  return { ...topLevel(sections), games: sum(sections.map(({ games }) => games)), sections, runs };
}

export function summarise(input: InputProblems & { readonly tally: Tally }): Summary {
  return { ...tallyFigures(input.tally), skipped: input.skipped, warnings: input.warnings };
}
