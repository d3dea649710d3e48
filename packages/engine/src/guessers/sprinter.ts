// Plays for the shortest game: the fewest guesses where words may be named, else the fewest misses.
import type { Candidates } from '../candidates/candidates.ts';
import type { Move } from '../game.ts';
import type { GuesserStrategy } from '../guesser.ts';
import { Cache, keyOf } from '../search/cache.ts';
import { perGroup } from '../search/solo-search.ts';
import { FewestGuesses, FewestMisses } from '../search/sprint.ts';
import { topLetters, WordIndex } from '../search/word-index.ts';
import type { Turn } from '../turn.ts';
import { fromCandidates, likeliestMove } from './candidate.ts';

export const sprinter: GuesserStrategy = {
  name: 'sprinter',
  description: 'Searches ahead for the fewest guesses.',
  traits: { isRandom: false, ignoresBoard: false, searches: true },
  parameters: {
    width: { meaning: 'letters tried at each step', default: 3, most: Number.POSITIVE_INFINITY },
  },
  create(known, { width }) {
    const missSearchOf = perGroup((index) => new FewestMisses(index, width));
    const guessSearchOf = perGroup((index) => new FewestGuesses(index, width));
    const moves = new Cache<Move>();

    function forFewestMisses(candidates: Candidates, { board, rules }: Turn): Move {
      const search = missSearchOf(WordIndex.of(candidates.group));
      const plan = search.plan(candidates.members, 0, rules);
      return plan?.move ?? candidates.likeliestLetter(board);
    }

    function forFewestGuesses(candidates: Candidates, { board, rules }: Turn): Move {
      const { group, members } = candidates;
      const index = WordIndex.of(group);
      const plan = guessSearchOf(index).plan(members, board.hidden, rules);
      if (plan === undefined) return topLetters(index.information(members), 1)[0];
      if (plan.move < group.alphabet.size) return plan.move;
      // A lost game is no way to save guesses.
      if (rules.wrongWordCost >= board.livesLeft) return candidates.likeliestLetter(board);
      return group.words[plan.move - group.alphabet.size];
    }

    return fromCandidates(known, (candidates, turn) => {
      if (candidates.size === 1) return likeliestMove(candidates, turn);
      const choose = turn.wordsLeft > 0 ? forFewestGuesses : forFewestMisses;
      return moves.get(keyOf(turn), () => choose(candidates, turn));
    });
  },
};
