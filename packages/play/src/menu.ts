// Bare `hangman`: a menu of the games.
import { playCapitals } from './games/capitals.ts';
import { playClassic, playFriend } from './games/classic.ts';
import { playDuel } from './games/duel.ts';
import { playGuess } from './games/guess.ts';
import { offerAdvice } from './games/solve.ts';
import { playTech } from './games/tech.ts';
import { LogBook } from './scores/log-file.ts';
import { SCORES, scoreFileIn } from './scores/score-file.ts';
import { scoreTable } from './scores/score-table.ts';
import { statisticsTable } from './scores/statistics.ts';
import type { Scene } from './screen/screen.ts';
import type { Session } from './screen/session.ts';

/** A game ends the session. Anything else gives what to show under the menu. */
type Choice = (session: Session, options: object) => Promise<Scene['table']> | Promise<void>;

async function bestScores(session: Session): Promise<Scene['table']> {
  const book = new LogBook(scoreFileIn(session.dataFolder), SCORES, (text) => session.tell(text));
  return scoreTable(await book.all(), session.colours);
}

async function statistics(session: Session): Promise<Scene['table']> {
  const lines = statisticsTable(await session.results.all(), session.now(), session.colours);
  return () => lines;
}

/** People and scripts know these by number, so a new one goes last. */
const ITEMS: readonly (readonly [name: string, description: string, choose: Choice])[] = [
  ['classic', 'Ordinary hangman', playClassic],
  ['capitals', 'Stop SKYNET in Europe', playCapitals],
  ['world', 'Stop SKYNET anywhere', (session) => playCapitals(session, { world: true })],
  ['tech', 'Technology words', playTech],
  ['duel', 'Play the computer', playDuel],
  ['scores', 'The ten best', bestScores],
  ['guess', 'The computer guesses your word', playGuess],
  ['solve', 'Help with a game elsewhere', offerAdvice],
  ['friend', 'A friend types the word', playFriend],
  ['stats', 'Your wins and streaks', statistics],
];

export async function offerMenu(session: Session): Promise<void> {
  const { bold, yellow } = session.colours;
  const facts = ITEMS.map(
    ([name, description], index) =>
      `${bold(`${String(index + 1).padStart(2)}  ${name.padEnd(8)}`)}  ${description}`,
  );
  const menu: Scene = { title: 'HANGMAN', facts };
  let scene = menu;
  for (;;) {
    const answer = (await session.ask(scene, 'Choose one, or q to quit:')).toLowerCase();
    if (answer === 'q' || answer === 'quit') return;
    const item = ITEMS.find(([name], index) => answer === name || answer === String(index + 1));
    if (item === undefined) {
      scene = { ...menu, news: [yellow(`Type a number from 1 to ${ITEMS.length}, or a name.`)] };
      continue;
    }
    const [, , choose] = item;
    const table = await choose(session, {});
    if (!table) return;
    scene = { ...menu, table };
  }
}
