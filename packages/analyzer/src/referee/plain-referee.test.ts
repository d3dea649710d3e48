import type { GameRow } from '@hangman-lab/results';
import { strategyOf } from '@hangman-lab/results/game-row';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { played, setupOf } from '../../../../tests/support/results.ts';
import { LetterCounts } from '../tally/letters.ts';
import { PlainReferee } from './plain-referee.ts';
import type { Play } from './play.ts';
import { Referee } from './referee.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const [plain, referee] = [new PlainReferee(), new Referee()];

const setups = fc
  .record({
    player3: fc.constantFrom('bo', null),
    lives: fc.option(fc.integer({ min: 1, max: 26 })),
  })
  .map(setupOf);

const games = fc
  .record({
    setup: setups,
    word: fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: 1, maxLength: 8 }),
    order: fc.shuffledSubarray(ALPHABET, { minLength: 26 }),
    first: fc.constantFrom(2, 3),
  })
  .map(({ setup, word, order, first }) =>
    played(setup, { word, order: order.join(''), first: setup.player3 === null ? 2 : first }),
  );

function findings(play: Play, { guesses }: GameRow) {
  const { length, misses, blanks, guessesOfPlayer3, hitsOfPlayer3 } = play;
  const counts = new LetterCounts();
  play.tellLetters(counts);
  return {
    figures: { length, misses, blanks, guessesOfPlayer3, hitsOfPlayer3 },
    turns: Array.from({ length: guesses }, (_, turn) => [play.playerAt(turn), play.isHitAt(turn)]),
    letters: counts.byCodePoint(),
  };
}

test('it passes every plain game, and finds what the referee finds', () => {
  fc.assert(
    fc.property(games, (row) => {
      expect([plain.passes(row), referee.replay(row)]).toEqual([true, undefined]);
      expect(findings(plain, row)).toEqual(findings(referee, row));
    }),
    { seed: 1, numRuns: 300 },
  );
});

/** The game with one cell changed, in many ways. Few of these are legal. */
function* spoilt(row: GameRow): Generator<GameRow> {
  const { word, letters, setup } = row;
  const guessing = (text: string) => ({ ...row, letters: text, guesses: text.length });
  for (const character of [...ALPHABET, ...'`{Aé[']) {
    yield guessing(letters + character);
    yield guessing(character + letters);
    yield guessing(letters.slice(0, -1) + character);
    yield { ...row, word: word + character };
  }
  yield* [letters.slice(1), letters.slice(0, -1), '', [...letters].reverse().join('')].map(
    guessing,
  );
  yield* ['', word.repeat(65)].map((other) => ({ ...row, word: other }));
  yield { ...row, guesses: row.guesses + 1 };
  yield { ...row, first: row.first === 2 ? 3 : 2 };
  yield { ...row, fault: 'error' };
  yield { ...row, winnerStrategy: 'nobody' };
  yield { ...row, setup: { ...setup, rules: 'hit-again' } };
  for (let lives = 1; lives <= 26; lives++) yield { ...row, setup: { ...setup, lives } };
}

test('it passes nothing that the referee would refuse, whoever is said to have won', () => {
  fc.assert(
    fc.property(games, (game) => {
      for (const each of [game, ...spoilt(game)]) {
        const others = ([1, 2, 3] as const).map((winner) => ({
          ...each,
          winner,
          winnerStrategy: strategyOf(winner, each) ?? '',
        }));
        const passed = [each, ...others].filter((row) => plain.passes(row));
        expect(passed.flatMap((row) => referee.replay(row) ?? [])).toEqual([]);
      }
    }),
    { seed: 2, numRuns: 100 },
  );
});
