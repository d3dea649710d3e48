import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openResultsFile } from './results-file.ts';

// Windows will not rename a file that Excel has open.
vi.mock('node:fs/promises', async (original) => ({
  ...(await original()),
  rename: () => Promise.reject(Object.assign(new Error('resource busy'), { code: 'EBUSY' })),
}));

test('a results.csv that another program has open is kept, and the error says to close it', async () => {
  const [home, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), 'hangman-lab-'))];
  onTestFinished(() => {
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });
  process.chdir(folder);
  mkdirSync('results');
  writeFileSync('results/results.csv', 'earlier');
  await expect(openResultsFile({ inputs: [] }, () => {})).rejects.toThrow(
    /^Cannot write results\/results\.csv: another program has it open\. Close it/,
  );
  expect(readdirSync('results')).toEqual(['results.csv']);
  expect(readFileSync('results/results.csv', 'utf8')).toBe('earlier');
});
