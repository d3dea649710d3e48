// Bare `hangman`: a menu of the games.
import { playCapitals } from './games/capitals.ts';
import { playClassic } from './games/classic.ts';
import { playDuel } from './games/duel.ts';
import { playGuess } from './games/guess.ts';
import { offerAdvice } from './games/solve.ts';
import { playTech } from './games/tech.ts';
import { defaultScoreFile, ScoreBook } from './scores/score-book.ts';
import { scoreTable } from './scores/score-table.ts';
import type { Scene } from './screen/screen.ts';
import type { Session } from './screen/session.ts';

/** A game ends the session. Anything else gives what to show under the menu. */
type Choice = (session: Session, options: object) => Promise<Scene['table']> | Promise<void>;

async function bestScores(session: Session): Promise<Scene['table']> {
  const book = new ScoreBook(defaultScoreFile(), (warning) => session.tell(warning));
  return scoreTable(await book.all(), session.colours);
}

/** People and scripts know these by number, so a new one goes last. */
const ITEMS: readonly (readonly [name: string, description: string, choose: Choice])[] = [
  ['capitals', 'Stop SKYNET in Europe', playCapitals],
  ['world', 'Stop SKYNET anywhere', (session) => playCapitals(session, { world: true })],
  ['tech', 'Technology words', playTech],
  ['duel', 'Play the computer', playDuel],
  ['scores', 'The ten best', bestScores],
  ['classic', 'Ordinary hangman', playClassic],
  ['guess', 'The computer guesses your word', playGuess],
  ['solve', 'Help with a game elsewhere', offerAdvice],
];

export async function offerMenu(session: Session): Promise<void> {
  const { bold, yellow } = session.colours;
  const facts = ITEMS.map(
    ([name, description], index) => `${bold(`${index + 1}  ${name.padEnd(8)}`)}  ${description}`,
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
