// Plays classic hangman to win: it minimises the chance of running out of lives.
import { lettersOf } from '../alphabet.ts';
import { MISS } from '../candidates/answers.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { Move } from '../game.ts';
import type { Expert, GuesserStrategy } from '../guesser.ts';
import type { Rules } from '../rules.ts';
import { Cache, Key, keyOf } from '../search/cache.ts';
import { perGroup, type SearchPlan } from '../search/solo-search.ts';
import { SurvivalSearch } from '../search/survival.ts';
import { WordIndex, type WordSet } from '../search/word-index.ts';
import type { Turn } from '../turn.ts';
import { fromCandidates, likeliestMove } from './candidate.ts';

/** Where there is no limit, it plays as if the game had begun with this many lives. */
const CLASSIC_LIVES = 6;

export const WIDTH = 4;

function livesOn({ board }: Turn): number {
  return Number.isFinite(board.livesLeft) ? board.livesLeft : CLASSIC_LIVES - board.misses;
}

class Planner {
  readonly #searchOf: (index: WordIndex) => { search: SurvivalSearch; id: number };
  readonly #plans = new Cache<Partial<SearchPlan>>();
  readonly #moves = new Cache<Move>();

  constructor(width: number) {
    let groups = 0;
    this.#searchOf = perGroup((index) => ({
      search: new SurvivalSearch(index, width),
      id: groups++,
    }));
  }

  move(candidates: Candidates, turn: Turn): Move {
    const lives = livesOn(turn);
    if (lives < 1 || candidates.size <= lives) return likeliestMove(candidates, turn);
    return this.#moves.get(keyOf(turn), () => {
      const likeliest = candidates.likeliestLetter(turn.board);
      if (candidates.letterCounts()[likeliest] === candidates.size) return likeliest;
      const index = WordIndex.of(candidates.group);
      return this.#plan(index, candidates.members, lives, turn.rules).move ?? likeliest;
    });
  }

  /** The weight of the words that it goes on to lose. */
  loss(index: WordIndex, words: WordSet, lives: number, rules: Rules): number {
    const { search } = this.#searchOf(index);
    return (
      search.plainCost(words, lives) ??
      this.#plan(index, words, lives, rules).cost ??
      search.greedyCost(words, lives)
    );
  }

  #plan(index: WordIndex, words: WordSet, lives: number, rules: Rules): Partial<SearchPlan> {
    const { search, id } = this.#searchOf(index);
    index.fingerprint(words);
    const key = new Key().add(id).add(index.low).add(index.high).add(lives).add(+rules.solo);
    return this.#plans.get(key, () => search.plan(words, lives, rules) ?? {});
  }
}

/** Rates the moves of a solo game with limited lives, by the chance that `survivor` goes on to win. */
export function soloExpert(width = WIDTH): Expert {
  const planner = new Planner(width);
  return {
    rate(turn, played) {
      const candidates = turn.candidates();
      if (candidates.size === 0) return undefined;
      const { group, members } = candidates;
      const index = WordIndex.of(group);
      const lives = livesOn(turn);
      const lossOf = (words: WordSet, cost: number): number =>
        planner.loss(index, words, lives - cost, turn.rules);

      function lossAfter(move: Move): number {
        if (typeof move === 'string') {
          const named = group.indexOf(lettersOf(move));
          const others = members.filter((word) => word !== named);
          return lossOf(others, turn.rules.wrongWordCost);
        }
        return group
          .split(members, move)
          .reduce((sum, family) => sum + lossOf(family.members, family.answer === MISS ? 1 : 0), 0);
      }

      const total = index.weightOf(members);
      const best = planner.move(candidates, turn);
      const bestChance = 1 - lossOf(members, 0) / total;
      const chance = played === best ? bestChance : 1 - lossAfter(played) / total;
      return { chance, best, bestChance };
    },
  };
}

export const survivor: GuesserStrategy = {
  name: 'survivor',
  description: 'Searches ahead for the letter that loses the fewest words.',
  traits: { isRandom: false, ignoresBoard: false, searches: true },
  parameters: {
    width: {
      meaning: 'letters tried at each step',
      default: WIDTH,
      most: Number.POSITIVE_INFINITY,
    },
  },
  create(known, { width }) {
    const planner = new Planner(width);
    return fromCandidates(known, (candidates, turn) => planner.move(candidates, turn));
  },
};
