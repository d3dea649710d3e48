// Picks the expert that can judge a game. The engine has those that play to win; those that play to
// hit are here.
import {
  duelExpert,
  type Expert,
  type Lexicon,
  lettersOf,
  type Move,
  type MoveRating,
  ngramChances,
  type Rules,
  soloExpert,
  type Turn,
} from '@hangman-lab/engine';
import type { ExpertName, Measure } from './findings.ts';

export interface NamedExpert extends Expert {
  readonly name: ExpertName;
  readonly measure: Measure;
}

/** The width at which the solo expert looks at the likeliest letter alone, as `candidate` does. */
const NO_SEARCH = 0;

/** The share of the fitting words, by weight, that the move would hit. */
function chanceToHit(turn: Turn, move: Move): number {
  const candidates = turn.candidates();
  if (typeof move !== 'string') return candidates.letterWeights()[move] / candidates.weight();
  const index = candidates.words().findIndex((word) => lettersOf(word) === move);
  return index < 0 ? 0 : candidates.weights()[index] / candidates.weight();
}

/** A move beside the letter that is likeliest to hit. Some word must fit. */
export function likeliestHit(turn: Turn, played: Move): MoveRating {
  const best = turn.candidates().likeliestLetter(turn.board);
  return { chance: chanceToHit(turn, played), best, bestChance: chanceToHit(turn, best) };
}

function ngramExpert(known: Lexicon): Expert {
  let chancesOn: ReturnType<typeof ngramChances> | undefined;
  return {
    rate({ board }, played) {
      if (typeof played === 'string') return undefined;
      chancesOn ??= ngramChances(known);
      const chances = chancesOn(board);
      const best = [...chances.keys()]
        .filter((letter) => !board.isGuessed(letter))
        .reduce((leader, letter) => (chances[letter] > chances[leader] ? letter : leader));
      return { chance: chances[played], best, bestChance: chances[best] };
    },
  };
}

/**
 * The experts for games of one rule set on one list. They remember what they have worked out.
 * `isHurried` asks for a quicker one, where there is one.
 */
export function expertsFor(
  known: Lexicon,
  rules: Rules,
  width: number | undefined,
): (secret: string, isHurried: boolean) => NamedExpert {
  const words = new Set(known.words);
  const onUnknown: NamedExpert = { name: 'ngram', measure: 'hit', ...ngramExpert(known) };
  let onKnown: NamedExpert = { name: 'candidate', measure: 'hit', rate: likeliestHit };
  let quick: NamedExpert | undefined;
  if (!rules.solo) onKnown = { name: 'tactician', measure: 'win', ...duelExpert() };
  else if (Number.isFinite(rules.lives)) {
    onKnown = { name: 'survivor', measure: 'win', ...soloExpert(width) };
    if (width === undefined)
      quick = { name: 'candidate', measure: 'win', ...soloExpert(NO_SEARCH) };
  }
  return (secret, isHurried) => {
    if (!words.has(secret)) return onUnknown;
    return (isHurried && quick) || onKnown;
  };
}
