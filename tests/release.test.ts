// Each release wrote the files in its folder of fixtures. Never write them again with a later
// version: they are the promise that old runs and new ones can be compared word by word.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import * as library from '../packages/library/src/index.ts';
import { inProject, run } from './support/programs.ts';

const RELEASES = [
  {
    version: '1.0.0',
    wordOptions: ['-d', 'words.txt'],
    answers: [
      ['summary-duels', 'hangman-analyzer summary duels.csv'],
      ['summary-solo', 'hangman-analyzer summary solo.csv'],
      ['compare', 'hangman-analyzer compare default.csv unknown-words.csv'],
      ['words', 'hangman-analyzer words uniform.csv --top 400'],
    ],
  },
  {
    version: '1.1.1',
    wordOptions: [],
    answers: [
      ['summary-house-rules', 'hangman-analyzer summary whole-word.csv'],
      ['summary-forfeits', 'hangman-analyzer summary forfeits.csv'],
      ['leaderboard', 'hangman-analyzer leaderboard duels.csv'],
      ['compare', 'hangman-analyzer compare default.csv forfeits.csv'],
      ['words', 'hangman-analyzer words weighted.csv'],
      [
        'review',
        'hangman review weighted.csv -d counted.txt --weighted --strategy candidate --game 3',
      ],
      ['solve', 'hangman solve _a__e --missed st --lives 3 -d words.txt'],
    ],
  },
];

const rowsOf = (csv: string) => Papa.parse<string[]>(csv.trimEnd()).data;

/** The cells of the columns that a release had, less the two that name the version. */
function factsOf(csv: string, columns: string[]) {
  const isFact = (column?: string) => column && !['run', 'version'].includes(column);
  return rowsOf(csv).map((row) => row.filter((_, index) => isFact(columns[index])));
}

/**
 * These took the variance of a few deals for certain, so equal bots were told apart far too often:
 * the intervals of ratings, and the places that a leaderboard cannot tell apart.
 */
const CORRECTED = /(ratings\.interval|lead\.interval|^(\.sections)?\.best|rows\.tiedWithAbove)$/;

/** Sentences may be reworded. Every other value must stay, and new keys may come. */
function stillTrue(value: unknown, path = ''): unknown {
  const key = path.split('.').at(-1);
  if (CORRECTED.test(path)) return expect.any(value.constructor);
  if (key === 'verdict' || key === 'sentence') return value === null ? null : expect.any(String);
  if (key === 'notes' || key === 'warnings') return value === null ? null : expect.any(Array);
  if (typeof value === 'number') return expect.closeTo(value, 6);
  if (Array.isArray(value)) return value.map((item) => stillTrue(item, path));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, own]) => [name, stillTrue(own, `${path}.${name}`)]),
  );
}

describe.each(RELEASES)('version $version', ({ version, wordOptions, answers }) => {
  const cwd = inProject(`tests/fixtures/release-${version}`);
  const saved = (name: string) => readFileSync(`${cwd}/${name}`, 'utf8');
  const runs = Object.entries<string>(JSON.parse(saved('runs.json')));

  test.each(runs)('its run "%s" is played the same', (name, options) => {
    const args = [...options.split(' '), ...wordOptions, '--seed', '7', '--out', '-'];
    const { status, stdout } = run('hangman-simulator', args, { cwd });
    const [columns] = rowsOf(saved(`${name}.csv`));
    expect(status).toBe(0);
    expect(factsOf(stdout, columns)).toEqual(factsOf(saved(`${name}.csv`), columns));
  });

  test.each(runs)('its file "%s" opens whole', async (name) => {
    const games = [];
    for await (const { game, word, letters } of library.readResults(`${cwd}/${name}.csv`)) {
      games.push({ game: String(game), word, letters });
    }
    const written = Papa.parse(saved(`${name}.csv`).trimEnd(), { header: true }).data;
    expect(written).toMatchObject(games);
  });

  test.each(answers)('its JSON of %s keeps its keys and figures', (name, command) => {
    const [program, ...args] = command.split(' ');
    const { stdout } = run(program, [...args, '-f', 'json'], { cwd });
    expect(JSON.parse(stdout)).toMatchObject(stillTrue(JSON.parse(saved(`${name}.json`))));
  });
});

test('the library has all that version 1.1.1 exported', () => {
  const released = `UserError analyze check compare leaderboard readResults review simulate solve
    tournament words writeResults`;
  expect(Object.keys(library)).toEqual(expect.arrayContaining(released.split(/\s+/)));
});
