// `hangman duel`: a person against a strategy, under the rules of the simulator.

import { type DictionaryOptions, readDictionary } from '@hangman-lab/advice/dictionary';
import { lexiconOf } from '@hangman-lab/advice/lexicon';
import { loadGuesser, parseReference } from '@hangman-lab/bots';
import { type Rules, rulesFrom } from '@hangman-lab/engine';
import { playSeries } from '../round/play-round.ts';
import { EXACT, PLAIN } from '../round/spelling.ts';
import type { Session } from '../session.ts';
import { Duel } from './duel.ts';

export interface DuelOptions extends DictionaryOptions, Partial<Omit<Rules, 'solo'>> {
  readonly against?: string;
  readonly botTimeout?: number;
}

export async function playDuel(session: Session, options: DuelOptions): Promise<void> {
  const { against = 'candidate', botTimeout = 10 } = options;
  const reference = parseReference(against);
  const list = await readDictionary(options);
  const known = lexiconOf(list);
  const opponent = await loadGuesser(reference, {
    known,
    timeLimit: botTimeout,
    onOutput: (text) => session.log(text),
  });
  try {
    session.tellOfSecrets(list);
    const duel = new Duel(session, {
      opponent,
      name: reference.label ?? opponent.name,
      known,
      rules: rulesFrom(options),
      spelling: options.foldAccents ? PLAIN : EXACT,
    });
    session.onLeavingSay(() => duel.score);
    await playSeries(session, () => duel.playGame());
  } finally {
    await opponent.stop();
  }
}
