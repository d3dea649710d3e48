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

interface Item {
  readonly name: string;
  readonly description: string;
  /** A game ends the session. Anything else gives what to show under the menu. */
  readonly choose: (session: Session) => Promise<Scene['table']> | Promise<void>;
}

async function bestScores(session: Session): Promise<Scene['table']> {
  const book = new ScoreBook(defaultScoreFile(), (warning) => session.tell(warning));
  return scoreTable(await book.all(), session.colours);
}

/** People and scripts know these by number, so a new one goes last. */
const ITEMS: readonly Item[] = [
  {
    name: 'capitals',
    description: 'Stop SKYNET in Europe',
    choose: (session) => playCapitals(session, {}),
  },
  {
    name: 'world',
    description: 'Stop SKYNET anywhere',
    choose: (session) => playCapitals(session, { world: true }),
  },
  {
    name: 'tech',
    description: 'Technology words',
    choose: (session) => playTech(session, {}),
  },
  {
    name: 'duel',
    description: 'Play the computer',
    choose: (session) => playDuel(session, {}),
  },
  { name: 'scores', description: 'The ten best', choose: bestScores },
  {
    name: 'classic',
    description: 'Ordinary hangman',
    choose: (session) => playClassic(session, {}),
  },
  {
    name: 'guess',
    description: 'The computer guesses your word',
    choose: (session) => playGuess(session, {}),
  },
  { name: 'solve', description: 'Help with a game elsewhere', choose: offerAdvice },
];

export async function offerMenu(session: Session): Promise<void> {
  const { bold, yellow } = session.colours;
  const facts = ITEMS.map(
    ({ name, description }, index) => `${bold(`${index + 1}  ${name.padEnd(8)}`)}  ${description}`,
  );
  const menu: Scene = { title: 'HANGMAN', facts };
  let scene = menu;
  for (;;) {
    const answer = (await session.ask(scene, 'Choose one, or q to quit:')).toLowerCase();
    if (answer === 'q' || answer === 'quit') return;
    const item = ITEMS.find(({ name }, index) => answer === name || answer === String(index + 1));
    if (item === undefined) {
      scene = { ...menu, news: [yellow(`Type a number from 1 to ${ITEMS.length}, or a name.`)] };
      continue;
    }
    const table = await item.choose(session);
    if (!table) return;
    scene = { ...menu, table };
  }
}
