// `hangman tech`: hangman on technology words, for points.
import { bundledFile } from '@hangman-lab/files/installation';
import { POINTS_FOR_A_WIN, Tech, type TechView } from '@hangman-lab/games/tech';
import { counted } from '@hangman-lab/messages';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import { type Scene, withNews } from '../screen/screen.ts';
import type { Session } from '../screen/session.ts';
import {
  COMMANDS,
  DRAWINGS,
  inputFrom,
  LETTER_OR_WORD,
  missLines,
  painted,
  pictureFor,
  readEntries,
  type SoloOptions,
} from './common.ts';

function introFor(lives: number): string[] {
  const allowance =
    lives === 1
      ? 'The first miss loses'
      : `${counted(lives - 1, 'miss is', 'misses are')} allowed. One more loses`;
  return [
    'Welcome! Guess the word letter by letter, or type all of it at any time.',
    `${allowance}, and so does a wrong word. A win is worth ${POINTS_FOR_A_WIN} points, and one more for each miss to spare. ${COMMANDS}`,
  ];
}

function tallyLine({ points, wins, losses }: TechView): string {
  return `Points: ${points}   Wins: ${wins}   Losses: ${losses}`;
}

function sceneOf(view: TechView, options: SoloOptions, colours: Colours): Scene {
  const { board, news, outcome, missesToSpare } = view;
  const ending = outcome ? [...painted(outcome.verdict, colours), tallyLine(view)] : [];
  return {
    title: 'HANGMAN: TECHNOLOGY',
    intro: introFor(board.lives),
    art: DRAWINGS[pictureFor(options, options.file)](board, colours),
    board: upperCase(board.pattern),
    facts: [
      ...missLines(board, colours),
      ...(outcome ? [] : [`Misses to spare: ${missesToSpare}`]),
    ],
    news: [...painted(news, colours), ...ending],
  };
}

export async function playTech(session: Session, options: SoloOptions): Promise<void> {
  const dictionary = options.file ?? bundledFile('data/technology_words.txt');
  const { entries, list } = await readEntries({ ...options, dictionary });
  session.tellOfSecrets(list);
  const game = new Tech({ ...options, entries, seed: session.seed });
  const scene = (): Scene => sceneOf(game.view, options, session.colours);
  session.onLeavingSay(() => `Thanks for playing. ${tallyLine(game.view)}`);
  await session.playRounds(game, async () => {
    while (!game.view.outcome) game.take(inputFrom(await session.ask(scene(), LETTER_OR_WORD)));
    return withNews(scene(), ...(await session.record('tech', game.view.outcome.isWon)));
  });
}
