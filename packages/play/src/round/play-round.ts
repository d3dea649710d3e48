// The loop of every game for people: show the scene, take a turn, and say what happened.
import type { Game } from '@hangman-lab/engine';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { commentOn } from './commentary.ts';
import type { Round } from './round.ts';

/** What one game does differently from another. */
export interface Turns {
  /** The game as it stands. */
  scene(): Scene;
  /** Has the next move made, and gives the news of it. The scene has the news of the last one. */
  takeTurn(scene: Scene): Promise<readonly string[]>;
}

/** Plays to the end, and gives the news of the last move. `opening` is the news before the first. */
export async function playRound(
  round: { readonly game: Game },
  turns: Turns,
  opening: readonly string[] = [],
): Promise<readonly string[]> {
  let news = opening;
  while (!round.game.isOver) news = await turns.takeTurn({ ...turns.scene(), news });
  return news;
}

/** Plays round after round for as long as the person likes. Each gives its last scene. */
export async function playSeries(session: Session, playOne: () => Promise<Scene>): Promise<void> {
  let ending: Scene;
  do ending = await playOne();
  while (await session.askYesOrNo(ending, 'Play again?'));
}

export const LETTER_OR_WORD = 'A letter, or the whole word:';

/** Takes a lone player's entry as a letter or the whole word, and gives the news of it. */
export function answerGuess(session: Session, round: Round, entry: string): string[] {
  return [commentOn(round.guess(entry), round, 'word', session.colours)];
}
