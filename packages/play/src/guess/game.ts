// `hangman guess`: a person thinks of a word, and the computer guesses it.

import { type DictionaryOptions, readDictionary } from '@hangman-lab/advice/dictionary';
import { lexiconOf, respelled } from '@hangman-lab/advice/lexicon';
import { Adviser } from '@hangman-lab/advice/solve/adviser';
import { rulesFrom } from '@hangman-lab/engine';
import { playSeries } from '../round/play-round.ts';
import { type SpellingOptions, spellingFor } from '../round/spelling.ts';
import type { Session } from '../session.ts';
import { AnsweredGame } from './answered-game.ts';
import { Questioner } from './questioner.ts';

export interface GuessOptions extends DictionaryOptions, SpellingOptions {
  readonly lives?: number;
}

const LIVES = 6;

export async function playGuess(session: Session, options: GuessOptions): Promise<void> {
  const list = await readDictionary(options);
  session.tell(...list.notices);
  const spelling = spellingFor(options);
  const known = lexiconOf(respelled(list, spelling));
  const rules = rulesFrom({ solo: true, wholeWord: true, lives: options.lives ?? LIVES });
  const knows = (word: string): boolean => known.words.includes(word);
  const setting = { session, adviser: new Adviser(known), spelling, knows };
  const questioner = new Questioner(setting, new AnsweredGame(known, rules));
  const wins = { person: 0, computer: 0, nobody: 0 };
  const score = (): string => `Score: you ${wins.person}, me ${wins.computer}`;
  session.onLeavingSay(() => `Thanks for playing. ${score()}`);
  await playSeries(session, async () => {
    const { winner, news, scene } = await questioner.play();
    wins[winner]++;
    return { ...scene, news: [...news, score()] };
  });
}
