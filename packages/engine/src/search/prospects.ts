// Looks one round ahead in a duel: a guess of ours, then the reply of a rival who goes for the
// likeliest letter. It is an estimate, for sets too large to solve and for choosing among equals.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';
import { type Answer, MISS } from '../candidates/answers.ts';
import type { Candidates } from '../candidates/candidates.ts';
import type { WordGroup } from '../candidates/word-group.ts';

/** The share of games won from our next turn with 1, 2, and 3 or more places hidden, as tuned. */
const SHARE_WON = [0, 50, 75, 90];
const CERTAIN = 100;

export function hiddenPlaces(board: BoardView): number {
  let hidden = 0;
  for (let place = 0; place < board.places; place++) {
    if (board.letterAt(place) === NO_LETTER) hidden++;
  }
  return hidden;
}

/** A miss costs nothing where lives are unlimited, and everything on the last life. */
function kept(answer: Answer, lives: number): number {
  return answer === MISS ? 1 - 1 / lives : 1;
}

function afterReply(
  group: WordGroup,
  words: readonly number[],
  board: BoardView,
  ours: Letter,
  hidden: number,
  lives: number,
): number {
  const reply = group.likeliestLetter(words, board, ours);
  let worth = 0;
  for (const { answer, size } of group.familySizes(words, reply)) {
    const left = hidden - group.sizeOf(answer);
    if (left === 0) continue;
    // With one candidate left and the move, we can outwait a rival who never passes.
    worth += size * kept(answer, lives) * (size === 1 ? CERTAIN : SHARE_WON[Math.min(left, 3)]);
  }
  return worth;
}

/** About how many of the candidates we win after this guess, in hundredths. */
export function prospectsOf(
  { group, members }: Candidates,
  board: BoardView,
  letter: Letter,
): number {
  const hidden = hiddenPlaces(board);
  let worth = 0;
  for (const { answer, members: words } of group.split(members, letter)) {
    const left = hidden - group.sizeOf(answer);
    const lives = board.livesLeft - (answer === MISS ? 1 : 0);
    if (left === 0) worth += CERTAIN;
    else if (lives > 0)
      worth += kept(answer, board.livesLeft) * afterReply(group, words, board, letter, left, lives);
  }
  return Math.round(worth);
}
