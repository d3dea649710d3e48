// `hangman capitals`: name a capital before SKYNET arrives.
import type { Capital } from '@hangman-lab/formats/capitals';
import { cleanName, type Score, scoreDate } from '@hangman-lab/formats/scores';
import { counted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { commentOn, missedLine } from '../round/commentary.ts';
import { Deck } from '../round/deck.ts';
import { type Outcome, Round, type Rules } from '../round/round.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { ending, threat } from './art.ts';
import { hintFor } from './hint.ts';
import { type PairOptions, readPairs } from './pairs.ts';
import { defaultScoreFile, ScoreBook } from './score-book.ts';
import { scoreTable } from './score-table.ts';

export interface CapitalsOptions extends PairOptions {
  readonly lives?: number;
  readonly scores?: string;
}

const RULES: Rules = { lives: 5, wrongWordCost: 2, ignoresPunctuation: true };
const TITLE = 'HANGMAN: STOP SKYNET';
const INTRO = [
  'SKYNET is about to take over the world. Its shutdown code is the name of a capital, and only you can guess it.',
  'A wrong letter costs one life, and a wrong capital two. Type :quit to leave.',
];
const MOST_HEARTS = 10;

function livesLine(left: number, lives: number, colours: Colours): string {
  if (lives > MOST_HEARTS || !colours.isColorSupported) return `Lives: ${left}`;
  return `Lives: ${left} ${colours.red(' ♥'.repeat(left))}${colours.dim(' ·'.repeat(lives - left))}`;
}

/** Asks for a letter or the capital. A guess that is typed at once is taken too. */
async function takeTurn(session: Session, round: Round, scene: Scene): Promise<Outcome> {
  const choice = await session.ask(scene, 'Guess a letter (1) or the whole capital (2)?');
  const quiet = { ...scene, news: [] };
  if (choice === '1') return round.guessLetter(await session.ask(quiet, 'Your letter:'));
  if (choice === '2') return round.guessWord(await session.ask(quiet, 'The capital:'));
  return round.guess(choice);
}

/** Plays to the end, and gives the comment on the last guess. */
async function playOut(
  session: Session,
  round: Round,
  capital: Capital,
  lives: number,
): Promise<string[]> {
  const { colours } = session;
  let news: string[] = [];
  while (!round.isOver) {
    const facts = [livesLine(round.livesLeft, lives, colours), missedLine(round.missed, colours)];
    if (round.livesLeft === 1) facts.push(colours.cyan(`Hint: ${hintFor(capital)}`));
    const art = threat(round.livesLeft, lives, colours);
    const scene = { title: TITLE, intro: INTRO, art, board: round.pattern, facts, news };
    news = [commentOn(await takeTurn(session, round, scene), round, 'capital', colours)];
  }
  return news;
}

function endScene(round: Round, capital: Capital, seconds: number, colours: Colours): Scene {
  const effort = `${counted(round.guesses, 'guess', 'guesses')} and ${counted(seconds, 'second')}`;
  return {
    title: TITLE,
    art: ending(round.isWon, colours),
    board: round.pattern,
    facts: [
      round.isWon
        ? colours.green('You won! SKYNET is shut down.')
        : colours.red('You lost. SKYNET rules the world.'),
      `The capital of ${capital.country} is ${round.pattern.replace(/\.$/, '')}.`,
      `It took ${effort}.`,
    ],
  };
}

/** A win is saved even if the winner leaves without giving a name. */
async function saveWin(session: Session, book: ScoreBook, scene: Scene, win: Score): Promise<void> {
  let name = '';
  try {
    name = await session.ask(scene, 'Your name, for the best scores:');
  } finally {
    await book.add({ ...win, name: cleanName(name) });
  }
}

export async function playCapitals(session: Session, options: CapitalsOptions): Promise<void> {
  const { colours } = session;
  const list = await readPairs(options);
  session.tell(...list.notices);
  const deck = new Deck(list.capitals, session.randomFor('words'));
  const book = new ScoreBook(options.scores ?? defaultScoreFile(), (text) => session.tell(text));
  const rules = { ...RULES, lives: options.lives ?? RULES.lives };
  let scene: Scene;
  do {
    const capital = deck.deal();
    const round = new Round(capital.city, rules);
    const started = session.now();
    const news = await playOut(session, round, capital, rules.lives);
    const ended = session.now();
    const seconds = Math.max(0, Math.round((ended.getTime() - started.getTime()) / 1000));
    scene = endScene(round, capital, seconds, colours);
    const date = scoreDate(ended);
    const win = { name: '', date, seconds, tries: round.guesses, word: round.pattern };
    if (round.isWon) await saveWin(session, book, { ...scene, news }, win);
    const scores = await book.all();
    const isOwn = (score: Score): boolean => score.date === date && score.word === win.word;
    const table = scoreTable(scores, colours, round.isWon ? scores.findLast(isOwn) : undefined);
    scene = { ...scene, news: round.isWon ? [] : news, table };
  } while (await session.wantsAnother(scene));
}
