import { type GameRow, ResultsParser } from '@hangman-lab/results';
import { strategyOf } from '@hangman-lab/results/game-row';
import { ScannedRows } from '@hangman-lab/results/scanned-rows';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvOf, played, setupOf } from '../../../../tests/support/results.ts';
import { LetterCounts } from '../tally/letters.ts';
import { PlainGames, plainGameAt } from './plain-referee.ts';
import { blankGame, OneGame, type PlayedGames } from './played-games.ts';
import { Referee } from './referee.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const [referee, spareReferee] = [new Referee(), new Referee()];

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

const parser = new ResultsParser('a.csv', () => {});
parser.push(csvOf([]).split('\n')[0].concat('\n'));

/** The game, if the short cut passes it. The fast path takes a row only after one of its setup. */
function passed(row: GameRow): PlainGames | undefined {
  const [, usher, line] = csvOf([played(row.setup, { word: 'a', order: 'a' }), row]).split('\n');
  parser.push(`${usher}\n`);
  const [rows] = parser.push(`${line}\n`);
  if (!(rows instanceof ScannedRows)) return undefined;
  const game = plainGameAt(rows, rows.start, blankGame());
  return game && new PlainGames(rows, [game], spareReferee);
}

function findings(games: PlayedGames) {
  const [game] = games.games;
  const { wordStart, wordMiddle, wordEnd, source, ...figures } = game;
  const counts = new LetterCounts();
  games.tellLetters(counts);
  const play = games.playOf(game);
  return {
    figures,
    row: { ...games.rowOf(game), line: 0 },
    turns: Array.from({ length: game.guesses }, (_, at) => [play.playerAt(at), play.isHitAt(at)]),
    letters: counts.byCodePoint(),
  };
}

test('it passes every plain game, and finds what the referee finds', () => {
  fc.assert(
    fc.property(games, (row) => {
      const plain = passed(row);
      expect(referee.replay(row)).toBeUndefined();
      expect(plain && findings(plain)).toEqual(findings(new OneGame(row, referee)));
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
        const accepted = [each, ...others].filter(passed);
        expect(accepted.flatMap((row) => referee.replay(row) ?? [])).toEqual([]);
      }
    }),
    { seed: 2, numRuns: 100 },
  );
});
