// `hangman duel`: a person against a strategy, under the rules of the simulator.
import { Alphabet, Lexicon } from '@hangman-lab/engine';
import { type DictionaryOptions, readDictionary } from '../dictionary.ts';
import type { Scene } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { Duel } from './duel.ts';
import { summonOpponent } from './opponent.ts';

export interface DuelOptions extends DictionaryOptions {
  readonly against?: string;
  readonly lives?: number;
  readonly botTimeout?: number;
}

export async function playDuel(session: Session, options: DuelOptions): Promise<void> {
  const { against = 'candidate', lives = Number.POSITIVE_INFINITY, botTimeout = 10 } = options;
  const { words, notices } = await readDictionary(options);
  const known = new Lexicon(words, Alphabet.of(words));
  const opponent = await summonOpponent(against, known, botTimeout);
  try {
    session.tell(...notices);
    const duel = new Duel(session, opponent, known, lives);
    session.onLeavingSay(() => duel.score);
    let ending: Scene;
    do ending = await duel.playGame();
    while (await session.wantsAnother(ending));
  } finally {
    await opponent.dismiss();
  }
}
