// `hangman guess`: a person thinks of a word, and the computer guesses it.
import type { DictionaryOptions } from '@hangman-lab/advice/dictionary';
import type { Picture } from '@hangman-lab/games/board';
import { Guess, type GuessView, type Step } from '@hangman-lab/games/guess';
import type { Colours } from '@hangman-lab/terminal';
import { upperCase } from '@hangman-lab/text/letters';
import { type Scene, withNews } from '../screen/screen.ts';
import type { Session } from '../screen/session.ts';
import {
  DRAWINGS,
  livesLine,
  missLines,
  painted,
  pictureFor,
  readEntries,
  type SoloOptions,
} from './common.ts';

const TITLE = 'HANGMAN: I GUESS YOUR WORD';
const FATES = { gallows: 'hang', snowman: 'melt' };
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

function sceneOf(view: GuessView, picture: Picture, colours: Colours): Scene {
  const { step, board, isDecided } = view;
  const news = [...painted(view.news, colours), ...(step.is === 'over' ? [scoreLine(view)] : [])];
  const scene = { title: TITLE, art: DRAWINGS[picture](board, colours), news };
  const welcome = `Think of a word, and I will try to guess it before I ${FATES[picture]}. Type :quit to leave.`;
  if (step.is === 'length') return { ...scene, intro: [welcome] };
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
  const picture = pictureFor(options, options.dictionary);
  const scene = (): Scene => sceneOf(game.view, picture, session.colours);
  session.onLeavingSay(() => `Thanks for playing. ${scoreLine(game.view)}`);
  await session.playRounds(game, async () => {
    let { step } = game.view;
    for (; step.is !== 'over'; { step } = game.view) {
      if (step.is === 'thinking') {
        await session.waitFor(async () => game.take({ type: 'think' }), scene(), 'Thinking...');
      } else {
        const text = await session.ask(scene(), questionFor(step));
        game.take(UNDO.test(text) ? { type: 'undo' } : { type: 'answer', text });
      }
    }
    if (step.winner === 'nobody') return scene();
    return withNews(scene(), ...(await session.record('guess', step.winner === 'person')));
  });
}
