// One recorded game, move by move, as the referee saw it.
import { type GameRow, splitGuesses } from '@hangman-lab/results/columns';
import { strategyOf } from '@hangman-lab/results/game-row';
import { houseRulesOf } from '@hangman-lab/results/house-rules';
import { Referee } from './referee.ts';

export interface RecordedMove {
  readonly player: 2 | 3;
  readonly strategy: string;
  /** One letter, or the letters of a word. */
  readonly guess: string;
  readonly isWord: boolean;
  readonly isHit: boolean;
  /** The board after the move, with `_` for each hidden letter. */
  readonly pattern: string;
  /** Missing where there is no limit. */
  readonly livesLeft: number | undefined;
}

/** A referee is large, and the report shows many games. */
let referee: Referee | undefined;

/** The game must obey the rules. */
export function movesOf(row: GameRow): RecordedMove[] {
  referee ??= new Referee();
  referee.replay(row);
  const play = referee;
  const { wrongWordCost } = houseRulesOf(row.setup.rules);
  const { lives } = row.setup;
  const found = new Set<string>();
  let livesLost = 0;
  return splitGuesses(row.letters).map(({ text, isWord }, turn) => {
    const player = play.playerAt(turn);
    const isHit = play.isHitAt(turn);
    if (isHit) for (const letter of text) found.add(letter);
    else livesLost += isWord ? wrongWordCost : 1;
    return {
      player,
      strategy: strategyOf(player, row) ?? '',
      guess: text,
      isWord,
      isHit,
      pattern: row.word.replace(/\p{L}/gu, (letter) => (found.has(letter) ? letter : '_')),
      livesLeft: lives === Number.POSITIVE_INFINITY ? undefined : Math.max(0, lives - livesLost),
    };
  });
}
