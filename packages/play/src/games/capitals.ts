// `hangman capitals`: name a capital before SKYNET arrives.
import { bundledFile } from '@hangman-lab/files/installation';
import { Capitals, type CapitalsView } from '@hangman-lab/games/capitals';
import { type Score, scoreDate } from '@hangman-lab/games/scores';
import type { SoloInput } from '@hangman-lab/games/solo';
import type { Colours } from '@hangman-lab/terminal';
import { cleanWord, upperCase } from '@hangman-lab/text/letters';
import type { Capital, CapitalList } from '@hangman-lab/word-lists/capitals/index';
import { readCapitals } from '@hangman-lab/word-lists/node';
import { ending, threat } from '../pictures/skynet.ts';
import { LogBook } from '../scores/log-file.ts';
import { SCORES, scoreFileIn } from '../scores/score-file.ts';
import { scoreTable } from '../scores/score-table.ts';
import { type Scene, withNews } from '../screen/screen.ts';
import type { Session } from '../screen/session.ts';
import { inputFrom, livesLine, missLines, painted, type SoloOptions } from './common.ts';

export interface CapitalsOptions extends SoloOptions {
  readonly world?: boolean;
  readonly scores?: string;
}

const EUROPE = 'data/countries_and_capitals.txt';
const WORLD = 'data/world_capitals.txt';
const TITLE = 'HANGMAN: STOP SKYNET';
const INTRO = [
  'SKYNET is about to take over the world. Its shutdown code is the name of a capital, and only you can guess it.',
  'A wrong letter costs one life, and a wrong capital two. Type :giveup to see it, or :quit to leave.',
];

/** No layout shows that a file has the capitals first. Only the facts do. */
function isReversed(own: readonly Capital[], facts: readonly Capital[]): boolean {
  const known = new Set(facts.map(({ country, city }) => cleanWord(`${country}|${city}`)));
  const isKnown = (country: string, city: string): boolean =>
    known.has(cleanWord(`${country}|${city}`));
  const forwards = own.filter(({ country, city }) => isKnown(country, city));
  return own.filter(({ country, city }) => isKnown(city, country)).length > forwards.length;
}

async function readPairs({ world, file, encoding }: CapitalsOptions): Promise<CapitalList> {
  const list = await readCapitals(file ?? bundledFile(world ? WORLD : EUROPE), encoding);
  if (file === undefined) return list;
  const facts = await readCapitals(bundledFile(WORLD));
  if (isReversed(list.capitals, facts.capitals)) {
    list.notices.push(
      `${file} seems to have the capitals first, so you will be guessing countries. To guess capitals, make its first line "Capital | Country".`,
    );
  }
  return list;
}

/** Asks for a letter or the capital. A guess that is typed at once is taken too. */
async function askForGuess(session: Session, scene: Scene): Promise<SoloInput> {
  const text = await session.ask(scene, 'Guess a letter (1) or the whole capital (2)?');
  if (text !== '1' && text !== '2') return inputFrom(text);
  const [as, question] =
    text === '1' ? (['letter', 'Your letter:'] as const) : (['word', 'The capital:'] as const);
  return { type: 'guess', as, text: await session.ask({ ...scene, news: [] }, question) };
}

function sceneOf({ board, hint, news, outcome }: CapitalsView, colours: Colours): Scene {
  const scene = { title: TITLE, board: upperCase(board.pattern), news: painted(news, colours) };
  if (outcome) {
    return {
      ...scene,
      art: ending(outcome.isWon, colours),
      facts: painted(outcome.verdict, colours),
    };
  }
  const hints = hint === undefined ? [] : [colours.cyan(`Hint: ${hint}`)];
  const facts = [livesLine('Lives', board, colours), ...missLines(board, colours), ...hints];
  return { ...scene, intro: INTRO, art: threat(board, colours), facts };
}

export async function playCapitals(session: Session, options: CapitalsOptions): Promise<void> {
  const { colours } = session;
  const { capitals, notices } = await readPairs(options);
  session.tell(...notices);
  const game = new Capitals({ ...options, capitals, seed: session.seed });
  const file = options.scores ?? scoreFileIn(session.dataFolder);
  const book = new LogBook(file, SCORES, (text) => session.tell(text));
  await session.playRounds(game, async () => {
    const started = session.now();
    while (!game.view.outcome) game.take(await askForGuess(session, sceneOf(game.view, colours)));
    const ended = session.now();
    game.take({ type: 'time', seconds: (ended.getTime() - started.getTime()) / 1000 });
    const { isWon } = game.view.outcome;
    const streak = await session.record('capitals', isWon);
    const scene = withNews(sceneOf(game.view, colours), ...streak);
    if (!isWon) return { ...scene, table: scoreTable(await book.all(), colours) };
    let win = game.score('', scoreDate(ended));
    try {
      win = game.score(await session.ask(scene, 'Your name, for the best scores:'), win.date);
    } finally {
      // A win is saved even if the winner leaves without giving a name.
      await book.add(win);
    }
    const scores = await book.all();
    const isOwn = ({ date, word }: Score): boolean => date === win.date && word === win.word;
    return { ...scene, news: [], table: scoreTable(scores, colours, scores.findLast(isOwn)) };
  });
}
