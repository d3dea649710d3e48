// For words that it may never have seen: weighs the known words that fit against unseen ones.
import { type Letter, lettersOf, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { Move } from '../game.ts';
import type { GuesserStrategy } from '../guesser.ts';
import type { Lexicon } from '../lexicon.ts';
import { Cache, keyOf } from '../search/cache.ts';
import { WordIndex } from '../search/word-index.ts';
import type { Turn } from '../turn.ts';
import { WIDEST_BEAM } from '../unseen/completions.ts';
import { type Estimate, UnseenWords } from '../unseen/unseen-words.ts';

const ORDER = 6;
const BEAM = 100;

/** A duel turns on who finishes the word, and little on which letter is a shade likelier. */
const EFFORT_IN_DUEL = 1 / 4;

/** The chance at which it names a word: to be ahead of a rival, to save a guess, and at a risk. */
const NAMING = { inDuel: 0.2, alone: 0.3, atRisk: 0.9 };

/** Alone, it stakes lives on a word only if this many would be left. Letters are never riskier. */
const LIVES_TO_SPARE = 2;

/** Gives each letter's chance of being hidden on a board, if the secret is not a known word. */
export function ngramChances(known: Lexicon): (board: BoardView) => number[] {
  const unseen = new UnseenWords(known, ORDER, BEAM);
  return (board) => {
    const { byLetter, total } = unseen.estimate(board);
    return Array.from(byLetter, (weight, letter) =>
      board.isGuessed(letter) || total === 0 ? 0 : weight / total,
    );
  };
}

/** The candidates, where all the known words together weigh `whole`. There must be one. */
function estimateOf(candidates: Candidates, whole: number): Estimate {
  const { group, members } = candidates;
  // Its weights are never 0, so even words that the list never counted are told apart.
  const index = WordIndex.of(group);
  const total = candidates.weight() / whole || Number.EPSILON;
  const unit = total / index.weightOf(members);
  const heaviest = index.heaviest(members);
  return {
    total,
    byLetter: Float64Array.from(index.hits(members)).map((weight) => weight * unit),
    word: group.words[heaviest],
    wordWeight: index.weightOfWord(heaviest) * unit,
  };
}

function mixed(known: Estimate, unseen: Estimate, knownShare: number): Estimate {
  const mix = (ifKnown: number, ifUnseen: number): number =>
    knownShare * ifKnown + (1 - knownShare) * ifUnseen;
  const [ofKnown, ofUnseen] = [mix(known.wordWeight, 0), mix(0, unseen.wordWeight)];
  return {
    total: mix(known.total, unseen.total),
    byLetter: unseen.byLetter.map((weight, letter) => mix(known.byLetter[letter], weight)),
    word: (ofKnown >= ofUnseen ? known : unseen).word,
    wordWeight: Math.max(ofKnown, ofUnseen),
  };
}

function likeliest({ byLetter }: Estimate, board: BoardView): Letter {
  let best = NO_LETTER;
  for (let letter = 0; letter < board.alphabet.size; letter++) {
    if (board.isGuessed(letter)) continue;
    if (best === NO_LETTER || byLetter[letter] > byLetter[best]) best = letter;
  }
  return best;
}

/** The least chance at which naming a word serves its aim. */
function chanceToName({ board, rules }: Turn): number {
  const livesAfter = board.livesLeft - rules.wrongWordCost;
  if (!rules.solo) return livesAfter > 0 ? NAMING.inDuel : NAMING.atRisk;
  if (livesAfter === Number.POSITIVE_INFINITY) return NAMING.alone;
  return livesAfter >= LIVES_TO_SPARE ? NAMING.atRisk : Number.POSITIVE_INFINITY;
}

function shouldName({ word, wordWeight, total }: Estimate, turn: Turn): boolean {
  if (turn.wordsLeft === 0 || !(wordWeight / total >= chanceToName(turn))) return false;
  const { board } = turn;
  const isHidden = (letter: string): boolean => !board.isGuessed(board.alphabet.indexOf(letter));
  // A last letter wins as soon as the word does, and tells more if it is wrong.
  return [...new Set(lettersOf(word))].filter(isHidden).length > 1;
}

export const ngram: GuesserStrategy = {
  name: 'ngram',
  description: 'For unseen words: learns how the known ones are built and spelt.',
  traits: { isRandom: false, ignoresBoard: false, searches: true },
  parameters: {
    order: { meaning: 'the longest run of characters learnt', default: ORDER, most: 12 },
    beam: { meaning: 'fillings of the board that it weighs', default: BEAM, most: WIDEST_BEAM },
    assume: { meaning: 'the percentage of secrets known, if not the true one', most: 100 },
  },
  create(known, { order, beam, assume }) {
    const knownShare = assume === undefined ? known.knownShare : assume / 100;
    const whole = known.weights?.reduce((sum, weight) => sum + weight, 0) ?? known.size;
    let unseen: UnseenWords | undefined;
    // Games open alike, and an empty board is the dearest to fill.
    const moves = new Cache<Move>();

    function estimate(turn: Turn): Estimate {
      const candidates = knownShare > 0 ? turn.candidates() : undefined;
      const ifKnown = candidates?.size ? estimateOf(candidates, whole) : undefined;
      if (ifKnown && knownShare === 1) return ifKnown;
      unseen ??= new UnseenWords(known, order, beam);
      const ifUnseen = unseen.estimate(turn.board, turn.rules.solo ? 1 : EFFORT_IN_DUEL);
      return ifKnown ? mixed(ifKnown, ifUnseen, knownShare) : ifUnseen;
    }

    function choose(turn: Turn): Move {
      const words = estimate(turn);
      return shouldName(words, turn) ? words.word : likeliest(words, turn.board);
    }

    return { guess: (turn) => moves.get(keyOf(turn), () => choose(turn)) };
  },
};
