// `hangman guess`: a person thinks of a word, and the computer guesses it.
import { rulesFrom } from '@hangman-lab/engine';
import { type DictionaryOptions, readDictionary } from '../dictionary.ts';
import { lexiconOf, respelled } from '../lexicon.ts';
import { gallows } from '../round/gallows.ts';
import { playSeries } from '../round/play-round.ts';
import { type SpellingOptions, spellingFor } from '../round/spelling.ts';
import type { Session } from '../session.ts';
import { Adviser } from '../solve/adviser.ts';
import { AnsweredGame } from './answered-game.ts';
import { type Ending, Questioner, TITLE } from './questioner.ts';
import { readLength } from './replies.ts';

export interface GuessOptions extends DictionaryOptions, SpellingOptions {
  readonly lives?: number;
}

const LIVES = 6;
const INTRO = ['Think of a word, and I will try to guess it before I hang. Type :quit to leave.'];

/** Gives the blank board. */
async function askForLength(session: Session, lives: number): Promise<string> {
  const { colours } = session;
  const scene = { title: TITLE, intro: INTRO, art: gallows(lives, lives, colours) };
  for (let news: string[] = []; ; ) {
    const reading = readLength(
      await session.ask({ ...scene, news }, 'How many letters does it have?'),
    );
    if ('meant' in reading) return reading.meant;
    news = [colours.yellow(reading.problem)];
  }
}

export async function playGuess(session: Session, options: GuessOptions): Promise<void> {
  const list = await readDictionary(options);
  session.tell(...list.notices);
  const spelling = spellingFor(options);
  const known = lexiconOf(respelled(list, spelling));
  const rules = rulesFrom({ solo: true, wholeWord: true, lives: options.lives ?? LIVES });
  const knows = (word: string): boolean => known.words.includes(word);
  const setting = { session, adviser: new Adviser(known), spelling, knows };
  const wins = { person: 0, computer: 0, nobody: 0 };
  const score = (): string => `Score: you ${wins.person}, me ${wins.computer}`;
  session.onLeavingSay(() => `Thanks for playing. ${score()}`);
  await playSeries(session, async () => {
    let ending: Ending | undefined;
    while (ending === undefined) {
      const round = new AnsweredGame(await askForLength(session, rules.lives), known, rules);
      ending = await new Questioner(setting, round).play();
    }
    wins[ending.winner]++;
    return { ...ending.scene, news: [...(ending.scene.news ?? []), score()] };
  });
}
