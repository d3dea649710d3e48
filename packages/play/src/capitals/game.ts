// `hangman capitals`: name a capital before SKYNET arrives.

import { counted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import type { Capital } from '@hangman-lab/word-lists/capitals/index';
import { commentOn, livesLine, missLines } from '../round/commentary.ts';
import { Deck } from '../round/deck.ts';
import { playRound, playSeries } from '../round/play-round.ts';
import { type Outcome, Round } from '../round/round.ts';
import { type SpellingOptions, spellingFor } from '../round/spelling.ts';
import { cleanName, type Score, scoreDate } from '../scores/index.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { ending, threat } from './art.ts';
import { hintFor } from './hint.ts';
import { type PairOptions, readPairs } from './pairs.ts';
import { defaultScoreFile, ScoreBook } from './score-book.ts';
import { scoreTable } from './score-table.ts';

export interface CapitalsOptions extends PairOptions, SpellingOptions {
  readonly lives?: number;
  readonly scores?: string;
}

const LIVES = 5;
const WRONG_CAPITAL_COST = 2;
const TITLE = 'HANGMAN: STOP SKYNET';
const INTRO = [
  'SKYNET is about to take over the world. Its shutdown code is the name of a capital, and only you can guess it.',
  'A wrong letter costs one life, and a wrong capital two. Type :quit to leave.',
];

/** Asks for a letter or the capital. A guess that is typed at once is taken too. */
async function askForGuess(session: Session, round: Round, scene: Scene): Promise<Outcome> {
  const choice = await session.ask(scene, 'Guess a letter (1) or the whole capital (2)?');
  const quiet = { ...scene, news: [] };
  if (choice === '1') return round.guessLetter(await session.ask(quiet, 'Your letter:'));
  if (choice === '2')
    return round.guessWord(await session.ask(quiet, 'The capital:'), 'any length');
  return round.guess(choice);
}

function sceneOf(round: Round, capital: Capital, colours: Colours): Scene {
  const { livesLeft } = round;
  const { lives } = round.game.rules;
  const hint = livesLeft === 1 ? [colours.cyan(`Hint: ${hintFor(capital)}`)] : [];
  return {
    title: TITLE,
    intro: INTRO,
    art: threat(livesLeft, lives, colours),
    board: upperCase(round.pattern),
    facts: [livesLine('Lives', livesLeft, lives, colours), ...missLines(round, colours), ...hint],
  };
}

function endScene(round: Round, capital: Capital, seconds: number, colours: Colours): Scene {
  const effort = `${counted(round.guesses, 'guess', 'guesses')} and ${counted(seconds, 'second')}`;
  const city = upperCase(round.answer);
  return {
    title: TITLE,
    art: ending(round.isWon, colours),
    board: city,
    facts: [
      round.isWon
        ? colours.green('You won! SKYNET is shut down.')
        : colours.red('You lost. SKYNET rules the world.'),
      `The capital of ${capital.country} is ${city.replace(/\.$/, '')}.`,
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
  const rules = { lives: options.lives ?? LIVES, wrongWordCost: WRONG_CAPITAL_COST };
  const reading = { spelling: spellingFor(options), ignoresPunctuation: true };
  await playSeries(session, async () => {
    const capital = deck.deal();
    const round = Round.on(capital.city, rules, reading);
    const started = session.now();
    const news = await playRound(round, {
      scene: () => sceneOf(round, capital, colours),
      takeTurn: async (scene) => [
        commentOn(await askForGuess(session, round, scene), round, 'capital', colours),
      ],
    });
    const ended = session.now();
    const seconds = Math.max(0, Math.round((ended.getTime() - started.getTime()) / 1000));
    const scene = endScene(round, capital, seconds, colours);
    const date = scoreDate(ended);
    const win = { name: '', date, seconds, tries: round.guesses, word: upperCase(round.answer) };
    if (round.isWon) await saveWin(session, book, { ...scene, news }, win);
    const scores = await book.all();
    const isOwn = (score: Score): boolean => score.date === date && score.word === win.word;
    const table = scoreTable(scores, colours, round.isWon ? scores.findLast(isOwn) : undefined);
    return { ...scene, news: round.isWon ? [] : news, table };
  });
}
