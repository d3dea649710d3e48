// Each rule of `hangman capitals`, through scripted play.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { every, play } from './support/play.ts';

interface Circumstances {
  pairs?: string;
  scores?: string;
  args?: string[];
}

async function capitals(
  lines: string[],
  { pairs = 'Peru | Lima', scores = '', args = [] }: Circumstances = {},
) {
  const command = ['capitals', '--file', 'pairs', '--scores', 'scores', ...args];
  const result = await play(command, lines, { pairs, scores });
  return {
    ...result,
    lives: every(result.stdout, /^Lives: (\d+)/).map(Number),
    saved: readFileSync(join(result.folder, 'scores'), 'utf8'),
  };
}

describe('a turn', () => {
  test('hides the letters, and gives spaces and punctuation', async () => {
    const { stdout } = await capitals(['1', 't'], { pairs: 'Grenada | St. George’s' });
    expect(stdout).toContain("\n_ _ .   _ _ _ _ _ _ ' _\nLives: 5\n");
    expect(stdout).toContain("\n_ T .   _ _ _ _ _ _ ' _\n");
  });

  test('costs one life for a wrong letter, and two for a wrong capital of any length', async () => {
    const { stdout, lives } = await capitals(['1', 'x', '2', 'Santiago', '1', 'Z']);
    expect(lives).toEqual([5, 4, 2, 1]);
    expect(stdout).toContain('Not in word: X Z\n');
  });

  test('shows the wrong capitals, and charges for each only once', async () => {
    const entries = ['rome', 'Róme', '2', 'ROME', '2', 'San José', '2', 'sanjose'];
    const { stdout, lives } = await capitals(entries);
    expect(lives).toEqual([5, 3, 1]);
    expect(every(stdout, /(was already tried. That costs nothing)/)).toHaveLength(3);
    expect(stdout).toContain('Wrong words: ROME, SAN JOSÉ\n');
  });

  test('keeps ñ apart from n with --exact-letters', async () => {
    const { stdout } = await capitals(['n', 'ñ'], {
      pairs: 'Galicia | Coruña',
      args: ['--exact-letters'],
    });
    expect(stdout).toMatch(/No, N is not.*Yes, Ñ is/s);
  });

  test('takes a letter, or as many as the capital has, without the number', async () => {
    expect((await capitals(['x', 'Oslo'])).lives).toEqual([5, 4, 2]);
  });

  test.each([
    [[''], 'You typed nothing.'],
    [['3'], 'Digits are not letters.'],
    [['%'], 'Symbols are not letters.'],
    [['?'], 'the hint comes by itself'],
    [['Quito'], 'The capital has 4 letters'],
    [['X'], 'X was already tried.'],
    [['1', 'l'], 'L was already tried.'],
    [['1', 'lima'], 'That is more than one letter.'],
    [['2', ''], 'You typed nothing.'],
    [['2', '1234'], 'Digits are not letters.'],
  ])('charges nothing for %j', async (entries, reason) => {
    const { stdout, lives } = await capitals(['x', 'l', ...entries, 'lima']);
    expect(stdout).toContain(reason);
    expect(Math.min(...lives)).toBe(4);
    expect(stdout).toContain('It took 3 guesses');
  });

  test.each(['saotome', 'SÃO TOMÉ', ' sao-tome. '])('takes %j for São Tomé', async (guess) => {
    expect((await capitals([guess], { pairs: 'An island | São Tomé' })).stdout).toContain(
      'You won',
    );
  });

  test('hints on the last life only', async () => {
    expect((await capitals([...'xyz'])).stdout).not.toContain('Peru');
    expect((await capitals([...'wxyz'])).stdout).toContain('Hint: The capital of Peru\n');
  });

  test('brings SKYNET closer with every lost life, however many there are', async () => {
    const { stdout } = await capitals([...'bcdefgh'], { args: ['--lives', '8'] });
    const distances = every(stdout, /SKYNET is (\d+) km/).map(Number);
    expect(distances).toEqual([800, 700, 600, 500, 400, 300, 200, 100]);
  });
});

describe('the end', () => {
  const older = Array.from(
    { length: 11 },
    (_, n) => `P${n} | 01.01.2025 09:00 | ${40 + n} | 9 | OSLO\n`,
  );

  test('a win is timed, named, saved and ranked among the ten best', async () => {
    const scores = older.join('');
    const { stdout, saved, status } = await capitals([...'xlima', 'Ines', 'n'], { scores });
    expect(stdout).toContain('OFFLINE');
    expect(stdout).toContain('It took 5 guesses and 45 seconds.');
    expect(saved).toBe(`${scores}Ines | 01.03.2025 12:00 | 45 | 5 | LIMA\n`);
    expect(every(stdout, /^ ?\d+ {2}(\w+)/).join(' ')).toBe('P0 P1 P2 P3 P4 Ines P5 P6 P7 P8');
    expect(status).toBe(0);
  });

  test('a loss shows the answer and the scores, and saves nothing', async () => {
    const { stdout, saved } = await capitals(['Oslo', 'Bern', 'Rome'], { scores: older[0] });
    expect(stdout).toMatch(/You lost.*Peru is LIMA.*3 guesses.*P0.*Play again\?/s);
    expect(saved).toBe(older[0]);
  });

  test.each([[['l', ':quit']], [['1', ':QUIT']], [['l']]])('%j reveals nothing', async (lines) => {
    const { stdout, saved, status } = await capitals(lines);
    expect(stdout).not.toMatch(/L ?I ?M ?A|Peru/);
    expect([saved, status]).toEqual(['', 0]);
  });

  test('a winner who leaves without a name keeps the score', async () => {
    expect((await capitals(['lima'])).saved).toMatch(/^Anonymous \|/);
  });

  test('a name can break neither the file nor the screen', async () => {
    const { stdout, saved } = await capitals(['lima', '=a|b\x1b[2J']);
    expect(saved).toBe("'=a/b | 01.03.2025 12:00 | 45 | 1 | LIMA\n");
    expect(stdout).not.toContain('\x1b');
  });

  test('a damaged line is warned of once, and kept', async () => {
    const { stderr, saved } = await capitals(['lima', 'A', 'y', 'lima', 'B'], { scores: 'torn' });
    expect(every(stderr, /(line 1 is skipped)/)).toHaveLength(1);
    expect(saved).toMatch(/^torn\nA \|.*\nB \|.*\n$/);
  });

  test('a file that cannot be written is a warning, and play goes on', async () => {
    const args = ['--scores', join(import.meta.filename, 'scores.txt')];
    const { stdout, stderr, status } = await capitals(['lima', 'Ines', 'y', 'x'], { args });
    expect(stderr).toMatch(/^Warning: your score was not saved\. Cannot write .*\n$/);
    expect(stdout).toMatch(/1 {2}Ines.*Lives: 4/s);
    expect(status).toBe(0);
  });

  test('only y or n answers whether to play again', async () => {
    const { stdout, lives } = await capitals(['lima', '', 'perhaps', 'NO', 'x']);
    expect(stdout).toContain('Type y or n.');
    expect(lives).toEqual([5]);
  });
});

test('a file with the capitals first is pointed out, and a header mends it', async () => {
  const pairs = 'Lima | Peru';
  expect((await capitals([], { pairs })).stderr).toContain('seems to have the capitals first');
  const mended = await capitals(['lima'], { pairs: `Capital | Country\n${pairs}` });
  expect([mended.stderr, mended.stdout]).toEqual(['', expect.stringContaining('You won')]);
});

test('a seed fixes the order, and no pair repeats until all were played', async () => {
  const pairs = 'Peru|Lima\nNorway|Oslo\nItaly|Rome\nLatvia|Riga';
  const order = async (seed: string) => {
    const lines = Array(8).fill(['x', 'y']).flat();
    const { stdout } = await capitals(lines, { pairs, args: ['--lives', '1', '--seed', seed] });
    return every(stdout, / is ([A-Z]+)\.$/);
  };
  const dealt = await order('1');
  expect([new Set(dealt.slice(0, 4)).size, new Set(dealt.slice(4)).size]).toEqual([4, 4]);
  expect(await order('1')).toEqual(dealt);
  expect(await order('2')).not.toEqual(dealt);
});
