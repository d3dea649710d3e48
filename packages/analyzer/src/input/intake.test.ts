import type { GameRow } from '@hangman-lab/results';
import { recordOf } from '@hangman-lab/results/game-row';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { csvOf, played, setupOf } from '../../../../tests/support/results.ts';
import { reportOf } from '../findings/report.ts';
import { Referee } from '../referee/referee.ts';
import { tallyGames } from './read.ts';
import type { Source } from './source.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/** In pieces, as the fast path takes over only after the first. */
function fileOf(rows: readonly GameRow[]): Source {
  const bytes = new TextEncoder().encode(csvOf(rows));
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += 4096) yield bytes.subarray(at, at + 4096);
  }
  return { name: 'a', content: pieces() };
}

async function figuresOf(source: Source, strategy?: string) {
  const tallied = await tallyGames([source], { skipInvalid: true }, { strategy });
  const warnings = tallied.warnings.map((text) =>
    text.replace(/item (\d+)/, (_, item) => `line ${Number(item) + 1}`),
  );
  return reportOf({ ...tallied, warnings });
}

/** Long words that differ in one place only, on both sides of each limit of the scanner's spelling. */
const words = fc.oneof(
  fc.string({ unit: fc.constantFrom(...'abz'), minLength: 1, maxLength: 4 }),
  fc
    .tuple(fc.constantFrom(6, 7, 12, 13, 18, 19), fc.nat(18), fc.constantFrom(...'qé'))
    .map(([length, at, letter]) => [...'a'.repeat(length)].with(at % length, letter).join('')),
);
const setups = fc.record({
  player3: fc.constantFrom('ada', 'bo', null),
  lives: fc.constantFrom(null, 9),
  hitAgain: fc.constantFrom(false, false, true),
});
const plans = fc.record({
  game: fc.integer({ min: 1, max: 2000 }),
  word: words,
  order: fc.shuffledSubarray(ALPHABET, { minLength: 22 }).map((letters) => letters.join('')),
  first: fc.constantFrom(2 as const, 3 as const),
  fault: fc.constantFrom('error' as const, 'error' as const, undefined),
});
const runs = fc
  .tuple(setups, fc.array(plans, { minLength: 100, maxLength: 200 }))
  .map(([changes, games]) =>
    games.map((plan) => played(setupOf(changes), changes.player3 ? plan : { ...plan, first: 2 })),
  );

test('games give the same findings whether they are counted many at a time or one by one', async () => {
  const property = fc.asyncProperty(
    fc.array(runs, { minLength: 1, maxLength: 2 }),
    fc.constantFrom(undefined, 'ada'),
    async (parts, strategy) => {
      const rows = parts.flat();
      const oneByOne = await figuresOf({ name: 'a', games: rows.map(recordOf) }, strategy);
      expect(await figuresOf(fileOf(rows), strategy)).toEqual(oneByOne);
    },
  );
  await fc.assert(property, { seed: 29, numRuns: 40 });
});

test('few games of a plain file need the general referee', async () => {
  const setup = setupOf();
  const rows = Array.from({ length: 2000 }, (_, at) =>
    played(setup, { game: at + 1, word: 'cab', order: 'xcayb' }),
  );
  const replay = vi.spyOn(Referee.prototype, 'replay');
  expect((await tallyGames([fileOf(rows)], {})).games).toBe(2000);
  expect(replay.mock.calls.length).toBeLessThan(100);
  replay.mockRestore();
});
