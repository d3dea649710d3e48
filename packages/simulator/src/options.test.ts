import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/programs.ts';
import { NODE } from './node/platform.ts';
import { MATCH_OPTIONS, TOURNAMENT_OPTIONS } from './options.ts';
import { simulation } from './simulation.ts';

const content = new TextEncoder().encode('word,bird,count\ncafé,owl,5\nheron,tit,1\nox,jay,2\n');
const usual = { dictionary: { name: 'words.csv', content }, games: 4, seed: 1 };

/** For each option, a value that is not its default. */
const otherValues = (folder: string) => ({
  games: 6,
  seed: 2,
  player2: 'candidate',
  player3: 'none',
  first: 3,
  guessers: ['random', 'candidate'],
  solo: true,
  gauntlet: 'entropy',
  chooser: 'uniform',
  allowSame: true,
  lives: 3,
  hitAgain: true,
  wholeWord: true,
  wrongWordCost: 2,
  dictionary: ['wren'],
  known: ['wren'],
  holdout: 0.4,
  word: 'heron',
  minLength: 3,
  maxLength: 4,
  weighted: true,
  column: 'bird',
  encoding: 'iso-8859-5',
  foldAccents: true,
  out: `${folder}/other.csv`,
  force: true,
  resume: true,
  onFault: 'forfeit',
  botTimeout: 1,
  jobs: 2,
  shard: '2/2',
  sandbox: true,
  botMemory: 500,
  adapter: `${folder}/adapter.mjs`,
  subfolders: true,
});

const BOT = `export function guess(pattern, guessed) {
  return [...'abcdefghijklmnopqrstuvwxyzé'].find((letter) => !guessed.includes(letter));
}`;
const FILES = {
  'class/ann.mjs': BOT,
  'class/bo/bot.mjs': BOT,
  'adapter.mjs': 'export const guess = (bot, pattern, guessed) => bot.guess(pattern, guessed);',
};

/** What an option needs, to have anything to act on. */
const needs = (folder: string, kind: string) => ({
  adapter:
    kind === 'match'
      ? { player2: `${folder}/class/ann.mjs` }
      : { guessers: ['random', `${folder}/class/ann.mjs`] },
  subfolders: { guessers: ['random', `${folder}/class`] },
});

/** No bot is put in the sandbox here, so the computer need not have one. */
const PLATFORM = { ...NODE, checkRunning: undefined };

async function idOf(kind, options) {
  for await (const { run } of simulation({ kind, options }, PLATFORM)) return run;
}

test.each([
  ['match', MATCH_OPTIONS, {}],
  ['tournament', TOURNAMENT_OPTIONS, { guessers: ['random', 'frequency'] }],
])("an option enters a %s's id just when its entry says so", async (kind, table, field) => {
  for (const [key, { bearing }] of Object.entries(table)) {
    const folder = scratchFolder(FILES);
    const given = { ...usual, ...field, ...needs(folder, kind)[key] };
    const id = await idOf(kind, given);
    const value = otherValues(folder)[key];
    expect(value, `a value for ${key}`).toBeDefined();
    const other = await idOf(kind, { ...given, out: `${folder}/a.csv`, [key]: value });
    expect({ key, entersId: other !== id }).toEqual({ key, entersId: bearing === undefined });
  }
});
