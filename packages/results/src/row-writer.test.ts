import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { HEADER, RowWriter } from './row-writer.ts';

const ALPHABET = [...'abelsé𐐨'];
const RUN = {
  player2: '=ann',
  player3: 'bob',
  chooser: 'shuffle',
  lives: 6,
  seed: 7,
  dictionary: 'a,b.txt@0123abcd',
  known: null,
  run: 'run-1',
  runGames: 9,
  version: '1.1.0',
  rules: 'hit-again whole-word=2',
};

const writerOf = (run = RUN, alphabet = ALPHABET) =>
  new RowWriter([{ setup: run, first: 3 }], alphabet);

const padded = (bytes: Uint8Array) => new DataView(Uint8Array.of(...bytes, 255, 255, 255).buffer);

/** A move of several letters is a word. */
function played(word: string, moves: string[], alphabet = ALPHABET) {
  const indices = (letters: string[]) =>
    Uint8Array.from(
      letters.filter((each) => alphabet.includes(each)),
      (each) => alphabet.indexOf(each),
    );
  const [spelling, order] = [indices([...word]), indices(moves)];
  const hasGivens = spelling.length < [...word].length;
  return {
    word,
    guesses: moves.length,
    moveAt: (turn: number) =>
      alphabet.includes(moves[turn]) ? alphabet.indexOf(moves[turn]) : moves[turn],
    board: {
      hasGivens,
      spellingBytes: padded(spelling),
      positions: spelling.length,
      orderBytes: padded(order),
      guessedCount: order.length,
    },
  };
}

const textOf = (writer: RowWriter) => new TextDecoder().decode(writer.take());

const rowsOf = (writer: RowWriter) =>
  Papa.parse<Record<string, string>>(HEADER + textOf(writer), {
    header: true,
    skipEmptyLines: true,
  }).data;

test('a word stands in its turn, in brackets, and counts as one guess', () => {
  const writer = writerOf();
  writer.add(1, 1, 0, 2, played('able', ['e', 's', 'able']));
  expect(textOf(writer)).toBe(
    `1,able,3,2,'=ann,es[able],3,'=ann,bob,shuffle,6,1,7,"a,b.txt@0123abcd",,run-1,9,1.1.0,hit-again whole-word=2,\n`,
  );
  expect(textOf(writer)).toBe('');
});

test('a forfeit keeps the guesses so far, and an unplayed game has none', () => {
  const writer = writerOf({ ...RUN, rules: null });
  writer.add(1, 1, 0, 3, played('able', ['e']), { fault: 'illegal' });
  writer.add(2, 1, 0, 1, played('able', []), { fault: 'timeout' });
  expect(rowsOf(writer)).toMatchObject([
    { letters: 'e', guesses: '1', winner_strategy: 'bob', rules: '', fault: 'illegal' },
    { letters: '', guesses: '0', winner: '1', rules: '', fault: 'timeout' },
  ]);
});

test('the longest games, the largest numbers and awkward words are written whole', () => {
  const writer = writerOf();
  const moves = [...ALPHABET, ...Array(200).fill('𐐨'.repeat(64))];
  for (let row = 0; row < 5; row++) {
    writer.add(9_999_999_999, 1_000_000_000 - row, 0, 1, played('é, "b"', moves));
  }
  expect(rowsOf(writer)).toMatchObject(
    [0, 1, 2, 3, 4].map((row) => ({
      game: '9999999999',
      deal: String(1_000_000_000 - row),
      word: 'é, "b"',
      letters: ALPHABET.join('') + `[${'𐐨'.repeat(64)}]`.repeat(200),
      version: '1.1.0',
    })),
  );
});

test('letters of one byte are written whole, however many there are', () => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const writer = writerOf(RUN, letters);
  const words = [26, 5, 1, 4, 2, 3].map((count) => letters.slice(0, count).join(''));
  for (const word of words) writer.add(1, 1, 0, 2, played(word, [...word], letters));
  expect(rowsOf(writer)).toMatchObject(words.map((word) => ({ word, letters: word, first: '3' })));
});

test('numbers are written right, whatever their digits', () => {
  const writer = writerOf();
  const game = played('able', []);
  const powers = Array.from({ length: 12 }, (_, power) => 10 ** (power + 4));
  const numbers = [...Array(10_100).keys(), ...powers.flatMap((power) => [power - 1, power])];
  for (const number of numbers) writer.add(number, 1, 0, 2, game);
  expect(textOf(writer).match(/^\d+/gm)).toEqual(numbers.map(String));
});

test('rows stay as they are until they are given back, and then their memory is used again', () => {
  const writer = writerOf();
  const batch = (game: number) => {
    writer.add(game, 1, 0, 2, played('able', []));
    return writer.take();
  };
  writer.recycle(batch(1));
  const [second, third] = [batch(2), batch(3)];
  writer.recycle(second);
  const later = [batch(4), batch(5)];
  expect(later[1].buffer).toBe(second.buffer);
  expect([third, ...later].map((rows) => new TextDecoder().decode(rows)[0])).toEqual([...'345']);
});
