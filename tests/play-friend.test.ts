// `hangman friend`: the secret never shows, on any kind of screen.
import { expect, test } from 'vitest';
import { play, sitDown } from './support/play.ts';

const TERMINAL = { columns: 80, rows: 24 };

test('plays word after word from a pipe, without echoing them', async () => {
  const { stdout } = await play(
    ['friend'],
    ['42', 'Sea Owl', 'a', ':giveup', 'y', 'ox', 'o', 'x', 'y', 'heron'],
  );
  expect(stdout).toMatch(
    /That is not a word.*_ _ A {3}_ _ _.*was SEA OWL.*You won.*Wins: 1 {3}Losses: 1\n$/s,
  );
  expect(stdout).not.toMatch(/42|Sea Owl|heron/);
});

test.each([{}, { TERM: 'dumb' }])(
  'with %j the word is hidden, and can be corrected',
  async (env) => {
    const { stdin, stdout, status, sees } = sitDown(['friend'], TERMINAL, env);
    await sees('The secret word:');
    expect(stdin.isRaw).toBe(true);
    stdin.write('qzjx\x7f\r');
    await sees('the whole word:');
    expect(stdout.text).not.toMatch(/qz/i);
    stdin.end('qzj\r');
    await status;
    expect([stdout.text.includes('You won'), stdin.isRaw]).toEqual([true, false]);
  },
);

test.each([
  ['\x03', 130],
  ['\x04', 0],
])('%j leaves a dumb terminal as it was', async (key, expected) => {
  const { stdin, status, sees } = sitDown(['friend'], TERMINAL, { TERM: 'dumb' });
  await sees('The secret word:');
  stdin.write(`ab${key}`);
  expect([await status, stdin.isRaw]).toEqual([expected, false]);
});
