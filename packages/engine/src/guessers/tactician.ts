// Plays the duel to win: what counts is not hitting, but being the one to finish the word.
import { type Letter, lettersOf } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { Move } from '../game.ts';
import type { Expert, GuesserStrategy } from '../guesser.ts';
import { MAX_WORD_GUESSES } from '../rules.ts';
import { Cache, keyOf } from '../search/cache.ts';
import { Endgame } from '../search/endgame.ts';
import { MAX_FEW } from '../search/few-words.ts';
import { Prospects } from '../search/prospects.ts';
import { topLetters, WordIndex } from '../search/word-index.ts';
import type { Turn } from '../turn.ts';
import { fromCandidates, likeliestMove } from './candidate.ts';

const ENDGAME = 16;

/** With more positions hidden than this, the end of a standard game is far off. */
const END_IN_SIGHT = 6;

/** The most candidates for which it weighs each move. With more, it only gathers information. */
const MOST_WEIGHED = 500;

/** The unguessed letters that some candidate has, and one that none has: all those pass alike. */
function distinctLetters(candidates: Candidates, board: BoardView): Letter[] {
  const counts = candidates.letterCounts();
  const letters: Letter[] = [];
  for (let letter = 0, hasPass = false; letter < counts.length; letter++) {
    if (board.isGuessed(letter) || (hasPass && counts[letter] === 0)) continue;
    hasPass ||= counts[letter] === 0;
    letters.push(letter);
  }
  return letters;
}

/** A word that cannot be the secret, such as "aaaa". Naming it passes the turn, at a cost in lives. */
function hopelessWords(candidates: Candidates, board: BoardView): string[] {
  const taken = [...candidates.words().map(lettersOf), ...board.wrongWords];
  const words = board.alphabet.letters.map((letter) => letter.repeat(board.positions));
  return words.filter((word) => !taken.includes(word)).slice(0, 1);
}

/** The moves, from the one that promises most against an ordinary rival, if that can be told. */
function byPromise(moves: readonly Move[], candidates: Candidates, turn: Turn): Move[] | undefined {
  const prospects = new Prospects(candidates, turn).of(moves);
  if (prospects === undefined) return undefined;
  const counts = candidates.letterCounts();
  const information = WordIndex.of(candidates.group).information(candidates.members);
  // While the word is in doubt, hidden letters keep the rival from finishing. Once it is known, it
  // is the sure misses that are worth saving, for the wait at the end.
  const worthOfHit = candidates.size > 1 ? -1 : 1;
  return moves
    .map((move, at) => ({
      move,
      won: prospects[at],
      told: typeof move === 'string' ? 0 : information[move],
      saved: worthOfHit * (typeof move === 'string' ? 1 : counts[move]),
    }))
    .sort((a, b) => b.won - a.won || b.told - a.told || b.saved - a.saved)
    .map(({ move }) => move);
}

/** The move where the word is known, if that is plain without a search. */
function finishingMove(candidates: Candidates, turn: Turn): Move | undefined {
  const { board } = turn;
  if (turn.wordsLeft > 0 || turn.rules.hitAgain) return likeliestMove(candidates, turn);
  if (board.livesLeft <= board.alphabet.size) return undefined;
  const counts = candidates.letterCounts();
  const letters = distinctLetters(candidates, board);
  const hits = letters.filter((letter) => counts[letter] > 0);
  // Whoever reveals the last letter but one loses, so both pass for as long as they can.
  return hits.length === 2 ? (letters.find((letter) => counts[letter] === 0) ?? hits[0]) : hits[0];
}

/** A move that is best against best play. Undefined where the search would take too long. */
function soundMove(endgame: Endgame, candidates: Candidates, turn: Turn): Move | undefined {
  const { board } = turn;
  const moves: Move[] = distinctLetters(candidates, board);
  if (turn.wordsLeft > 0) {
    moves.push(...candidates.words());
    if (Number.isFinite(board.livesLeft)) moves.push(...hopelessWords(candidates, board));
  }
  return endgame.bestOf(byPromise(moves, candidates, turn) ?? moves);
}

function estimatedMove(candidates: Candidates, turn: Turn): Move {
  const { board, rules } = turn;
  const { group, members, size } = candidates;
  const index = WordIndex.of(group);
  const isStandard = !rules.hitAgain && !rules.wholeWord;
  if (size > MOST_WEIGHED || (isStandard && size > 1 && board.hidden > END_IN_SIGHT)) {
    const missesAreFree = !Number.isFinite(board.livesLeft) && !rules.hitAgain;
    return missesAreFree
      ? topLetters(index.information(members), 1)[0]
      : candidates.likeliestLetter(board);
  }
  const moves: Move[] = distinctLetters(candidates, board);
  if (turn.wordsLeft > 0) moves.push(group.words[index.heaviest(members)]);
  return byPromise(moves, candidates, turn)?.[0] ?? candidates.likeliestLetter(board);
}

function duelMove(candidates: Candidates, turn: Turn, endgame: number): Move {
  const exact =
    candidates.size <= endgame
      ? soundMove(new Endgame(candidates, turn), candidates, turn)
      : undefined;
  return exact ?? estimatedMove(candidates, turn);
}

/** Rates the moves of a duel exactly, wherever `tactician` can solve the endgame. */
export function duelExpert(): Expert {
  return {
    rate(turn, played) {
      const candidates = turn.candidates();
      const { size } = candidates;
      // The search takes it that neither guesser runs out of the words that it may name.
      const mayRunOut = turn.board.wrongWords.length + 2 * size > MAX_WORD_GUESSES;
      if (size === 0 || size > ENDGAME || mayRunOut) return undefined;
      const endgame = new Endgame(candidates, turn);
      const best =
        (size === 1 ? finishingMove(candidates, turn) : undefined) ??
        soundMove(endgame, candidates, turn);
      if (best === undefined) return undefined;
      const bestChance = endgame.chanceAfter(best);
      const chance = played === best ? bestChance : endgame.chanceAfter(played);
      if (chance === undefined || bestChance === undefined) return undefined;
      return { chance, best, bestChance };
    },
  };
}

export const tactician: GuesserStrategy = {
  name: 'tactician',
  description: 'Plays to finish the word itself, missing on purpose if need be.',
  traits: { isRandom: false, ignoresBoard: false, searches: true },
  parameters: {
    endgame: { meaning: 'the most candidates solved exactly', default: ENDGAME, most: MAX_FEW },
  },
  create(known, { endgame }) {
    const moves = new Cache<Move>();
    return fromCandidates(known, (candidates, turn) => {
      if (turn.rules.solo) return likeliestMove(candidates, turn);
      return (
        (candidates.size === 1 ? finishingMove(candidates, turn) : undefined) ??
        moves.get(keyOf(turn), () => duelMove(candidates, turn, endgame))
      );
    });
  },
};
