// `hangman tech`: classic hangman on technology words, for points.
import { readWordList } from '@hangman-lab/formats/words';
import { counted } from '@hangman-lab/messages';
import { bundledFile, type Colours } from '@hangman-lab/terminal';
import { commentOn, missedLine } from '../round/commentary.ts';
import { Deck } from '../round/deck.ts';
import { Round, type Rules } from '../round/round.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { gallows } from './gallows.ts';

export interface TechOptions {
  readonly file?: string;
  readonly encoding?: string;
}

interface Tally {
  points: number;
  wins: number;
  losses: number;
}

const RULES: Rules = {
  lives: 9,
  wrongWordCost: Number.POSITIVE_INFINITY,
  ignoresPunctuation: false,
};
const POINTS_FOR_A_WIN = 10;
const TITLE = 'HANGMAN: TECHNOLOGY';
const INTRO = [
  'Welcome! Guess the word letter by letter, or type all of it at any time.',
  `Eight misses are allowed. The ninth loses, and so does a wrong word. A win is worth ${POINTS_FOR_A_WIN} points, and one more for each miss to spare. Type :quit to leave.`,
];

function tallyLine({ points, wins, losses }: Tally): string {
  return `Points: ${points}   Wins: ${wins}   Losses: ${losses}`;
}

function missesToSpare(round: Round): number {
  return round.livesLeft - 1;
}

function sceneOf(round: Round, colours: Colours, facts: string[], news: string[]): Scene {
  const art = gallows(RULES.lives - round.livesLeft);
  return {
    title: TITLE,
    intro: INTRO,
    art: round.livesLeft === 0 ? art.map(colours.red) : art,
    board: round.pattern,
    facts: [missedLine(round.missed, colours), ...facts],
    news,
  };
}

/** Plays to the end, and gives the comment on the last guess. */
async function playOut(session: Session, round: Round): Promise<string[]> {
  const { colours } = session;
  let news: string[] = [];
  while (!round.isOver) {
    const scene = sceneOf(round, colours, [`Misses to spare: ${missesToSpare(round)}`], news);
    const entry = await session.ask(scene, 'A letter, or the whole word:');
    news = [commentOn(round.guess(entry), round, 'word', colours)];
  }
  return news;
}

/** Adds a finished round to the tally, and gives the verdict on it. */
function settle(round: Round, tally: Tally, colours: Colours): string {
  if (!round.isWon) {
    tally.losses++;
    return colours.red(`You lost. The word was ${round.pattern}.`);
  }
  const points = POINTS_FOR_A_WIN + missesToSpare(round);
  tally.wins++;
  tally.points += points;
  return colours.green(`Congratulations! ${round.pattern} earns you ${counted(points, 'point')}.`);
}

export async function playTech(session: Session, { file, encoding }: TechOptions): Promise<void> {
  const list = await readWordList(file ?? bundledFile('data/technology_words.txt'), { encoding });
  if (file !== undefined) session.tell(...list.notices);
  const deck = new Deck(list.words, session.randomFor('words'));
  const tally: Tally = { points: 0, wins: 0, losses: 0 };
  session.onLeavingSay(() => `Thanks for playing. ${tallyLine(tally)}`);
  let scene: Scene;
  do {
    const round = new Round(deck.deal(), RULES);
    const news = await playOut(session, round);
    const verdict = settle(round, tally, session.colours);
    scene = sceneOf(round, session.colours, [], [...news, verdict, tallyLine(tally)]);
  } while (await session.wantsAnother(scene));
}
