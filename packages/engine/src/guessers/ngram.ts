// For words that it has never seen: guesses from how the known words are spelt, not from the words.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { GuesserStrategy } from '../guesser.ts';
import type { Lexicon } from '../lexicon.ts';
import { Completions } from '../search/completions.ts';

const ORDER = 7;
const BEAM = 200;
const MAX_REMEMBERED = 100_000;

/** Gives, for each letter, its chance of being in a hidden place, as `ngram` judges it. */
export function ngramChances(
  known: Lexicon,
  order = ORDER,
  beam = BEAM,
): (board: BoardView) => number[] {
  const completions = new Completions(known, order, beam);
  return (board) => completions.letterChances(board);
}

function likeliest(chances: readonly number[], board: BoardView): Letter {
  let best = NO_LETTER;
  for (const [letter, chance] of chances.entries()) {
    if (!board.isGuessed(letter) && (best === NO_LETTER || chance > chances[best])) best = letter;
  }
  return best;
}

export const ngram: GuesserStrategy = {
  name: 'ngram',
  description: 'For unseen words: a character model of the known ones.',
  parameters: {
    order: { meaning: 'the longest run of characters learnt', default: ORDER, most: 12 },
    beam: { meaning: 'fillings of the board that it weighs', default: BEAM, most: 10_000 },
  },
  create(known, { order, beam }) {
    const chancesOn = ngramChances(known, order, beam);
    // Games open alike, and an empty board is the dearest to fill.
    const remembered = new Map<string, Letter>();
    return {
      guess({ board }) {
        const guessed = known.alphabet.letters.filter((_, letter) => board.isGuessed(letter));
        const position = `${board.pattern()}\n${guessed.join('')}`;
        const letter = remembered.get(position) ?? likeliest(chancesOn(board), board);
        if (remembered.size < MAX_REMEMBERED) remembered.set(position, letter);
        return letter;
      },
    };
  },
};
