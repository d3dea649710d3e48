// The summary: every figure about a tally, in the shape of its JSON.
import type { PlayerNumber } from '@hangman-lab/results';
import type { Interval } from '../inference/distributions.ts';
import { type ChooserRanking, chooserRanking } from '../statistics/choosers.ts';
import {
  type GuessFigures,
  guessFigures,
  type LetterHighlights,
  letterHighlights,
  type WordHighlights,
  wordHighlights,
} from '../statistics/guesses.ts';
import { type HeadToHead, headToHead, type Ratings } from '../statistics/head-to-head.ts';
import { type RankedField, rankedFieldsIn } from '../statistics/ranked-field.ts';
import {
  type InputProblems,
  type Sequential,
  type TopLevel,
  topLevel,
} from '../statistics/result.ts';
import { describeRun, type RunDescription } from '../statistics/runs.ts';
import {
  type FirstGuesserFigures,
  firstGuesserFigures,
  type PlayerFigures,
  playerFigures,
  type StrategyFigures,
  total,
} from '../statistics/strategies.ts';
import { difficultyByLength, type LengthDifficulty } from '../statistics/words.ts';
import type { RecordedRules } from '../tally/section.ts';
import type { Tally } from '../tally/tally.ts';
import { duelVerdict } from '../verdicts/duels.ts';
import { earlyStopVerdict } from '../verdicts/early-stop.ts';
import { forfeitNotes, poolingNotes, ratingNotes, withCautions } from '../verdicts/notes.ts';
import { soloVerdict } from '../verdicts/solo.ts';

/** The ratings are there for duels among three or more guessers. */
export interface Section extends Partial<Ratings>, Partial<ChooserRanking> {
  readonly verdict: string;
  /** What a reader must know to take the figures rightly. */
  readonly notes: readonly string[];
  readonly rules: RecordedRules;
  readonly games: number;
  /** How many of the games were lost by a fault. */
  readonly forfeits: number;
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

export interface TallyFigures extends TopLevel<Section> {
  readonly games: number;
  readonly sections: readonly Section[];
  readonly runs: readonly RunDescription[];
}

export interface Summary extends TallyFigures, InputProblems {
  /** Under `--until-sure`. */
  readonly sequential?: Sequential & { readonly isFair: boolean };
}

function verdictOn(
  field: RankedField,
  pairs: readonly HeadToHead[],
  sequential?: Sequential,
): string {
  if (sequential) return earlyStopVerdict(field, sequential);
  return field.rules.mode === 'duel' ? duelVerdict(field, pairs) : soloVerdict(field);
}

/** The usual interval does not hold for a run that stopped when it looked good. */
function withSequentialInterval(pair: HeadToHead, { strategy, interval }: Sequential): HeadToHead {
  if (pair.winShare === null) return pair;
  const decided = 1 - pair.chooserWins / pair.games;
  const [low, high] = strategy === pair.strategy ? interval : [-interval[1], -interval[0]];
  const shares: Interval = [
    Math.max(0, 0.5 + low / (2 * decided)),
    Math.min(1, 0.5 + high / (2 * decided)),
  ];
  return { ...pair, interval: shares, shownInterval: shares };
}

/** Where two strategies won all the games between them, their win rates are their shares. */
export function withIntervalsOfPair(
  strategies: readonly StrategyFigures[],
  [pair, ...others]: readonly HeadToHead[],
): readonly StrategyFigures[] {
  if (!pair?.shownInterval || others.length > 0 || pair.chooserWins > 0) return strategies;
  const [low, high] = pair.shownInterval;
  const intervals = new Map<string, Interval>([
    [pair.strategy, [low, high]],
    [pair.opponent, [1 - high, 1 - low]],
  ]);
  return strategies.map((each) => {
    const interval = each.games === pair.games ? intervals.get(each.name) : undefined;
    return interval ? { ...each, interval, shownInterval: interval } : each;
  });
}

function sectionOf(field: RankedField, sequential?: Sequential): Section {
  const { tally, strategies } = field;
  const { rules, matchups } = tally;
  const players = playerFigures(tally);
  const pairs = headToHead(field.pairs).map((pair) =>
    sequential ? withSequentialInterval(pair, sequential) : pair,
  );
  const isRated = rules.mode === 'duel' && strategies.length >= 3;
  const mostWins = Math.max(...players.map(({ wins }) => wins));
  const forfeits = total(matchups, (matchup) => matchup.forfeits);
  return {
    verdict: withCautions(verdictOn(field, pairs, sequential), field),
    notes: [
      ...field.cautions.map(({ note }) => note),
      ...poolingNotes(field),
      ...forfeitNotes(field, forfeits),
      ...(isRated ? ratingNotes(field) : []),
    ],
    rules,
    games: players[0].games,
    forfeits,
    guesses: guessFigures(tally),
    players,
    mostWins: players.filter(({ wins }) => wins === mostWins).map(({ player }) => player),
    firstGuesser: firstGuesserFigures(tally),
    strategies: withIntervalsOfPair(strategies, pairs).map((each, index) =>
      sequential ? each : { ...each, interval: strategies[index].interval },
    ),
    ...(isRated && field.rated),
    headToHead: pairs,
    ...chooserRanking(tally),
    byLength: difficultyByLength(tally),
    letters: letterHighlights(tally),
    words: wordHighlights(tally),
  };
}

export function tallyFigures(
  tally: Tally,
  fields: readonly RankedField[] = rankedFieldsIn(tally),
  sequential?: Sequential,
): TallyFigures {
  const sections = fields.map((field) => sectionOf(field, sequential));
  return {
    ...topLevel(sections),
    games: total(sections, ({ games }) => games),
    sections,
    runs: tally.runs.map(describeRun),
  };
}

function withFairness(sequential: Sequential, { isFair }: RankedField): Summary['sequential'] {
  return { ...sequential, outcome: isFair ? sequential.outcome : 'undecided', isFair };
}

export function summarise(
  input: InputProblems & { readonly tally: Tally; readonly sequential?: Sequential },
  fields: readonly RankedField[] = rankedFieldsIn(input.tally),
): Summary {
  const { tally, skipped, warnings } = input;
  const sequential = input.sequential && withFairness(input.sequential, fields[0]);
  return {
    ...tallyFigures(tally, fields, sequential),
    ...(sequential && { sequential }),
    skipped,
    warnings,
  };
}
