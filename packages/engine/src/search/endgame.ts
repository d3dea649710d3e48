// Solves the two-guesser game exactly for a few candidates, taking each to be as likely as another.
//
// A letter either splits the candidates, or is a sure hit, or is a sure miss. Sure letters only pass
// the turn, so a position needs their numbers and not their names. Each guesser plays for its own
// wins first, and then against the other's, which is a different aim only where lives can run out.
import type { Letter } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import type { Candidates } from '../candidates/candidates.ts';
import { MAX_SUBSET, Subset } from './subsets.ts';

/** The candidates that the mover wins and those that it denies the other, packed so more is better. */
type Score = number;

const BASE = MAX_SUBSET + 1;
const UNLIMITED = 255;

function scoreOf(won: number, denied: number): Score {
  return won * BASE + denied;
}

/** The same result for `size` candidates, as the other guesser sees it. */
function reversed(score: Score, size: number): Score {
  const denied = score % BASE;
  return scoreOf(size - denied, size - (score - denied) / BASE);
}

/** The value of a position to the guesser who has just moved into it. */
function afterMove(subset: Subset, hits: number, misses: number, lives: number): Score {
  if (subset.size === 1 && hits === 0) return scoreOf(1, 1);
  if (lives === 0) return scoreOf(0, subset.size);
  return reversed(solve(subset, hits, misses, lives), subset.size);
}

function lessOne(lives: number): number {
  return lives === UNLIMITED ? lives : lives - 1;
}

/** The value of guessing a splitter; or, once it cannot reach `floor`, something below that. */
function afterSplit(
  subset: Subset,
  index: number,
  hits: number,
  misses: number,
  lives: number,
  floor: Score,
): Score {
  let score = scoreOf(subset.size, subset.size);
  for (const { subset: part, isHit } of subset.outcomes(index)) {
    const newHits = part.shared - subset.shared - (isHit ? 1 : 0);
    const newMisses = subset.splitters.length - 1 - part.splitters.length - newHits;
    score -= scoreOf(part.size, part.size);
    score += afterMove(part, hits + newHits, misses + newMisses, isHit ? lives : lessOne(lives));
    if (score < floor) break;
  }
  return score;
}

/** The value of a position to the guesser to move, with so many sure hits and sure misses left. */
function solve(subset: Subset, hits: number, allMisses: number, allLives: number): Score {
  // Where lives cannot run out, a pass can be answered by a pass, so only the odd sure miss counts.
  const lives = allLives > allMisses + subset.splitters.length ? UNLIMITED : allLives;
  const misses = lives === UNLIMITED ? allMisses % 2 : Math.min(allMisses, lives);
  const most = scoreOf(subset.size, subset.size);
  if (subset.size === 1 && lives === UNLIMITED)
    return hits === 1 || (hits + misses) % 2 === 1 ? most : 0;

  const key = (lives << 16) | (misses << 8) | hits;
  let best = subset.notes.get(key);
  if (best !== undefined) return best;
  best = 0;
  for (let index = 0; index < subset.splitters.length && best < most; index++) {
    best = Math.max(best, afterSplit(subset, index, hits, misses, lives, best + 1));
  }
  if (best < most && hits > 0) best = Math.max(best, afterMove(subset, hits - 1, misses, lives));
  if (best < most && misses > 0)
    best = Math.max(best, afterMove(subset, hits, misses - 1, lessOne(lives)));
  subset.notes.set(key, best);
  return best;
}

/** Those of the unguessed `letters` that do best against best play. */
export function soundLetters(
  candidates: Candidates,
  board: BoardView,
  letters: readonly Letter[],
): Letter[] {
  const all = Subset.of(candidates, board);
  const counts = candidates.letterCounts();
  const hits = all.shared;
  const misses = board.alphabet.size - board.turns - hits - all.splitters.length;
  const lives = Math.min(board.livesLeft, UNLIMITED);
  let best = 0;
  const scores = letters.map((letter) => {
    const index = all.splitters.findIndex((splitter) => splitter.letter === letter);
    let score: Score;
    if (index >= 0) score = afterSplit(all, index, hits, misses, lives, best);
    else if (counts[letter] > 0) score = afterMove(all, hits - 1, misses, lives);
    else score = afterMove(all, hits, misses - 1, lessOne(lives));
    best = Math.max(best, score);
    return score;
  });
  return letters.filter((_, index) => scores[index] === best);
}
