// `hangman guess`: a person thinks of a word, and the computer guesses it.
import type { DictionaryOptions } from '@hangman-lab/advice/dictionary';
import { Guess, type GuessView, type Step } from '@hangman-lab/games/guess';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import { gallows } from '../pictures/gallows.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../screen/session.ts';
import { livesLine, missLines, painted, readEntries, type SoloOptions } from './common.ts';

const TITLE = 'HANGMAN: I GUESS YOUR WORD';
const WELCOME = ['Think of a word, and I will try to guess it before I hang. Type :quit to leave.'];
const INTRO = [
  'Say where my letter is: type its places (2 5) or the board again (_e__e). For no, type n or just press Enter. :undo takes an answer back, and :quit leaves.',
];
const UNDO = /^:(u|undo)$/i;

const scoreLine = ({ wins }: GuessView): string => `Score: you ${wins.person}, me ${wins.computer}`;

function questionFor(step: Step): string {
  if (step.is === 'where') return `I guess ${upperCase(step.guess)}. Where is it?`;
  if (step.is === 'yes-or-no') return `Is it ${upperCase(step.guess)}? (y/n)`;
  return step.is === 'length' ? 'How many letters does it have?' : 'I give up. What was your word?';
}

function sceneOf(view: GuessView, colours: Colours): Scene {
  const { step, board, isDecided } = view;
  const news = [...painted(view.news, colours), ...(step.is === 'over' ? [scoreLine(view)] : [])];
  const scene = { title: TITLE, art: gallows(board, colours), news };
  if (step.is === 'length') return { ...scene, intro: WELCOME };
  return {
    ...scene,
    intro: isDecided ? [] : INTRO,
    board: upperCase(board.pattern),
    isNumbered: true,
    facts: [livesLine('My lives', board, colours), ...missLines(board, colours)],
  };
}

export async function playGuess(
  session: Session,
  options: DictionaryOptions & SoloOptions,
): Promise<void> {
  const { entries, list } = await readEntries(options);
  session.tell(...list.notices);
  const game = new Guess({ ...options, entries });
  const scene = (): Scene => sceneOf(game.view, session.colours);
  session.onLeavingSay(() => `Thanks for playing. ${scoreLine(game.view)}`);
  await session.playRounds(game, async () => {
    for (let { step } = game.view; step.is !== 'over'; { step } = game.view) {
      if (step.is === 'thinking') {
        await session.waitFor(async () => game.take({ type: 'think' }), scene(), 'Thinking...');
      } else {
        const text = await session.ask(scene(), questionFor(step));
        game.take(UNDO.test(text) ? { type: 'undo' } : { type: 'answer', text });
      }
    }
    return scene();
  });
}
