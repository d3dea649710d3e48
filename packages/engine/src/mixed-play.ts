// Play by the best mixes. The guesser draws lots wherever its plans part, which comes to the same as
// drawing one whole plan for the game. It is handed to the strategies, to keep it out of small bundles.
import { blankBoardOf, type Letter } from './alphabet.ts';
import type { BoardView } from './board.ts';
import {
  type MixedPlans,
  type MixedPlay,
  type MixedTurn,
  type Mixes,
  type PlanStep,
  suitsPlans,
} from './mixes.ts';

/** The steps that are open after the guesses so far. Undefined once the plans are left behind. */
function stepsOn(board: BoardView, plans: MixedPlans): readonly PlanStep[] | undefined {
  let steps: readonly PlanStep[] | undefined = plans[0];
  for (let index = 0; index < board.guessedCount && steps !== undefined; index++) {
    const guessed = board.guessAt(index);
    const filled = [...Array(board.positions).keys()].filter(
      (at) => board.letterAt(at) === guessed,
    );
    const taken: PlanStep | undefined = steps.find(
      ({ letter }) => letter === board.alphabet.letters[guessed],
    );
    const next: number | undefined = taken?.next[filled.join()];
    steps = next === undefined ? undefined : plans[next];
  }
  return steps;
}

function drawn(steps: readonly PlanStep[], turn: MixedTurn): Letter {
  let lot = turn.random() * steps.reduce((sum, { weight }) => sum + weight, 0);
  let at = 0;
  while (at < steps.length - 1 && lot >= steps[at].weight) lot -= steps[at++].weight;
  return turn.board.alphabet.indexOf(steps[at].letter);
}

/** The proof counts every word alike, so this does too, whatever the list's counts. */
function commonestLetter(turn: MixedTurn): Letter {
  const counts = turn.candidates().letterCounts();
  const open = [...counts.keys()].filter((letter) => !turn.board.isGuessed(letter));
  return open.reduce((best, letter) => (counts[letter] > counts[best] ? letter : best));
}

export function playBy({ words, plans }: Mixes): MixedPlay {
  const weights = new Map(Object.entries(words));
  return {
    weightOf: (word) => weights.get(word) ?? 0,
    guess(turn) {
      const own = suitsPlans(turn.rules) && plans[blankBoardOf(turn.board.pattern())];
      if (!own || turn.candidates().size === 0) return undefined;
      const steps = stepsOn(turn.board, own);
      return steps === undefined ? commonestLetter(turn) : drawn(steps, turn);
    },
  };
}
