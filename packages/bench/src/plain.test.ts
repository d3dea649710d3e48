import { expect, test } from 'vitest';
import { DICTIONARY, playAll } from '../../../tests/support/engine.ts';
import { plainTable } from './plain.ts';

test.each([[['candidate']], [['frequency']], [['candidate', 'frequency']]])(
  'the engine and the plain code play %j alike',
  (players) => {
    const play = plainTable(DICTIONARY, players);
    for (const { word, first, letters, winner } of playAll({ players, deals: 400 }).games) {
      expect({ letters: letters.join(''), winner: winner - 2 }).toEqual(play(word, first - 2));
    }
  },
);
