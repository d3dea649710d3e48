// Version 1.0.0 wrote the files in fixtures/release-1.0.0. Never write them again with a later
// version: they are the promise that old runs and new ones can be compared word by word.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { inProject, run } from './support/programs.ts';

const cwd = inProject('tests/fixtures/release-1.0.0');
const saved = (name: string) => readFileSync(`${cwd}/${name}`, 'utf8');

/** The cells of format 1, less the two that name the version. */
function factsOf(csv: string) {
  const [header, ...rows] = Papa.parse<string[]>(csv.trimEnd()).data;
  return [header, ...rows].map((row) =>
    row.slice(0, 18).filter((_, column) => !['run', 'version'].includes(header[column])),
  );
}

test.each(Object.entries<string>(JSON.parse(saved('runs.json'))))(
  'the run "%s" plays the games of version 1.0.0',
  (name, options) => {
    const args = [...options.split(' '), '-d', 'words.txt', '--seed', '7', '--out', '-'];
    const { status, stdout } = run('hangman-simulator', args, { cwd });
    expect(status).toBe(0);
    expect(factsOf(stdout)).toEqual(factsOf(saved(`${name}.csv`)));
  },
);

/** Sentences may be reworded. Every other value must stay, and new keys may come. */
function stillTrue(value: unknown, key = ''): unknown {
  if (key === 'verdict' || key === 'sentence') return value === null ? null : expect.any(String);
  if (key === 'notes' || key === 'warnings') return value === null ? null : expect.any(Array);
  if (typeof value === 'number') return expect.closeTo(value, 6);
  if (Array.isArray(value)) return value.map((item) => stillTrue(item));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, own]) => [name, stillTrue(own, name)]),
  );
}

test.each([
  ['summary-duels', 'summary duels.csv'],
  ['summary-solo', 'summary solo.csv'],
  ['compare', 'compare default.csv unknown-words.csv'],
  ['words', 'words uniform.csv --top 400'],
])('the JSON of %s keeps the keys and figures of version 1.0.0', (name, command) => {
  const { stdout } = run('hangman-analyzer', [...command.split(' '), '-f', 'json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject(stillTrue(JSON.parse(saved(`${name}.json`))) as object);
});
