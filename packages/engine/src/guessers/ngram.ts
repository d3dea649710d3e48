// For words that it has never seen: guesses from how the known words are spelt, not from the words.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Move } from '../game.ts';
import type { GuesserStrategy } from '../guesser.ts';
import type { Lexicon } from '../lexicon.ts';
import { Cache, keyOf } from '../search/cache.ts';
import { Completions, type Estimate, WIDEST_BEAM } from '../search/completions.ts';
import type { Turn } from '../turn.ts';

const ORDER = 7;
const BEAM = 300;

/** A duel turns on who finishes the word, and little on which letter is a shade likelier. */
const EFFORT_IN_DUEL = 1 / 4;

/** The chance at which it names a word: to be ahead of a rival, to save a guess, and at a risk. */
const NAMING = { inDuel: 0.2, alone: 0.3, atRisk: 0.9 };

/** Alone, it stakes lives on a word only if this many would be left. Letters are never riskier. */
const LIVES_TO_SPARE = 2;

/** Gives, for each letter, its chance of being in a hidden position, as `ngram` judges it. */
export function ngramChances(known: Lexicon): (board: BoardView) => number[] {
  const completions = new Completions(known, ORDER, BEAM);
  return (board) => completions.estimate(board).chances;
}

function likeliest(chances: readonly number[], board: BoardView): Letter {
  let best = NO_LETTER;
  for (let letter = 0; letter < chances.length; letter++) {
    if (board.isGuessed(letter)) continue;
    if (best === NO_LETTER || chances[letter] > chances[best]) best = letter;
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

function shouldName({ word, wordChance }: Estimate, turn: Turn): boolean {
  if (turn.wordsLeft === 0 || wordChance < chanceToName(turn)) return false;
  const { board } = turn;
  const isHidden = (letter: string): boolean => !board.isGuessed(board.alphabet.indexOf(letter));
  // A last letter wins as soon as the word does, and tells more if it is wrong.
  return [...new Set(word)].filter(isHidden).length > 1;
}

export const ngram: GuesserStrategy = {
  name: 'ngram',
  description: 'For unseen words: a character model of the known ones.',
  traits: { isRandom: false, ignoresBoard: false, searches: true },
  parameters: {
    order: { meaning: 'the longest run of characters learnt', default: ORDER, most: 12 },
    beam: { meaning: 'fillings of the board that it weighs', default: BEAM, most: WIDEST_BEAM },
  },
  create(known, { order, beam }) {
    const completions = new Completions(known, order, beam);
    // Games open alike, and an empty board is the dearest to fill.
    const moves = new Cache<Move>();

    function choose(turn: Turn): Move {
      const { board } = turn;
      const estimate = completions.estimate(board, turn.rules.solo ? 1 : EFFORT_IN_DUEL);
      return shouldName(estimate, turn) ? estimate.word : likeliest(estimate.chances, board);
    }

    return { guess: (turn) => moves.get(keyOf(turn), () => choose(turn)) };
  },
};
