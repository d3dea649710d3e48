import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/programs.ts';
import { simulate, tournament } from './node/index.ts';
import { MATCH_OPTIONS, TOURNAMENT_OPTIONS } from './options.ts';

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
});

async function idOf(games) {
  for await (const { run } of games) return run;
}

test.each([
  ['match', simulate, MATCH_OPTIONS, {}],
  ['tournament', tournament, TOURNAMENT_OPTIONS, { guessers: ['random', 'frequency'] }],
])("an option enters a %s's id just when its entry says so", async (_, play, table, field) => {
  const id = await idOf(play({ ...usual, ...field }));
  for (const [key, { bearing }] of Object.entries(table)) {
    const folder = scratchFolder();
    const value = otherValues(folder)[key];
    expect(value, `a value for ${key}`).toBeDefined();
    const other = await idOf(play({ ...usual, ...field, out: `${folder}/a.csv`, [key]: value }));
    expect({ key, entersId: other !== id }).toEqual({ key, entersId: bearing === undefined });
  }
});
