// `hangman tech`: hangman on technology words, for points.

import { readDictionary } from '@hangman-lab/advice/dictionary';
import { bundledFile } from '@hangman-lab/files/installation';
import { counted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import type { WordListOptions } from '@hangman-lab/word-lists';
import { missLines } from '../round/commentary.ts';
import { deckOf } from '../round/deck.ts';
import { gallows } from '../round/gallows.ts';
import { answerGuess, LETTER_OR_WORD, playRound, playSeries } from '../round/play-round.ts';
import { Round } from '../round/round.ts';
import { type SpellingOptions, spellingFor } from '../round/spelling.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';

export interface TechOptions extends WordListOptions, SpellingOptions {
  readonly file?: string;
  readonly lives?: number;
}

interface Points {
  points: number;
  wins: number;
  losses: number;
}

const LIVES = 9;
const POINTS_FOR_A_WIN = 10;

function introFor(lives: number): string[] {
  const allowance =
    lives === 1
      ? 'The first miss loses'
      : `${counted(lives - 1, 'miss is', 'misses are')} allowed. One more loses`;
  return [
    'Welcome! Guess the word letter by letter, or type all of it at any time.',
    `${allowance}, and so does a wrong word. A win is worth ${POINTS_FOR_A_WIN} points, and one more for each miss to spare. Type :quit to leave.`,
  ];
}

function tallyLine({ points, wins, losses }: Points): string {
  return `Points: ${points}   Wins: ${wins}   Losses: ${losses}`;
}

function missesToSpare(round: Round): number {
  return round.livesLeft - 1;
}

function sceneOf(round: Round, colours: Colours): Scene {
  const { rules, isOver } = round.game;
  const spare = isOver ? [] : [`Misses to spare: ${missesToSpare(round)}`];
  return {
    title: 'HANGMAN: TECHNOLOGY',
    intro: introFor(rules.lives),
    art: gallows(round.livesLeft, rules.lives, colours),
    board: upperCase(round.pattern),
    facts: [...missLines(round, colours), ...spare],
  };
}

/** Adds a finished round to the tally, and gives the verdict on it. */
function settle(round: Round, tally: Points, colours: Colours): string {
  const word = upperCase(round.answer);
  if (!round.isWon) {
    tally.losses++;
    return colours.red(`You lost. The word was ${word}.`);
  }
  const points = POINTS_FOR_A_WIN + missesToSpare(round);
  tally.wins++;
  tally.points += points;
  return colours.green(`Congratulations! ${word} earns you ${counted(points, 'point')}.`);
}

export async function playTech(session: Session, options: TechOptions): Promise<void> {
  const { colours } = session;
  const dictionary = options.file ?? bundledFile('data/technology_words.txt');
  const list = await readDictionary({ ...options, dictionary });
  session.tellOfSecrets(list);
  const deck = deckOf(list, session.randomFor('words'));
  const rules = { lives: options.lives ?? LIVES, wrongWordCost: Number.POSITIVE_INFINITY };
  const tally: Points = { points: 0, wins: 0, losses: 0 };
  session.onLeavingSay(() => `Thanks for playing. ${tallyLine(tally)}`);
  await playSeries(session, async () => {
    const round = Round.on(deck.deal(), rules, { spelling: spellingFor(options) });
    const news = await playRound(round, {
      scene: () => sceneOf(round, colours),
      takeTurn: async (scene) =>
        answerGuess(session, round, await session.ask(scene, LETTER_OR_WORD)),
    });
    const verdict = settle(round, tally, colours);
    return { ...sceneOf(round, colours), news: [...news, verdict, tallyLine(tally)] };
  });
}
