import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/programs.ts';
import { botLogPath, parseBotLog } from './bot-log.ts';
import { readBotLog, saveBotLog } from './node/bot-log.ts';

const FORMAT_1 = readFileSync(new URL('fixtures/format-1.bots.json', import.meta.url), 'utf8');

test('a log of format 1 opens whole', () => {
  expect(parseBotLog(FORMAT_1, 'a.bots.json')).toEqual(JSON.parse(FORMAT_1));
});

test.each([
  [FORMAT_1.slice(0, 200), 'is not a bot log'],
  ['null', 'is not a bot log'],
  [FORMAT_1.replace('"guesses": 6', '"guesses": "6"'), 'is not a bot log'],
  [FORMAT_1.replace('["e"]', '"e"'), 'is not a bot log'],
  [FORMAT_1.replace('"format": 1', '"format": 2'), 'was written by a newer version'],
])('any other text is refused (%#)', (json, why) => {
  expect(() => parseBotLog(json, 'a.bots.json')).toThrow(`a.bots.json ${why}`);
});

test.each(['a.csv', 'a.CSV.gz', 'a.xlsx', 'a'])('the log of %s is a.bots.json', (name) => {
  expect(botLogPath(name)).toBe('a.bots.json');
});

test('a log finds its word list after their folder has moved', async () => {
  const cwd = scratchFolder();
  const log = { ...JSON.parse(FORMAT_1), words: { dictionary: join(cwd, 'old/birds.txt') } };
  await saveBotLog(join(cwd, 'old/results/a.csv'), log);
  renameSync(join(cwd, 'old'), join(cwd, 'new'));
  expect(await readBotLog(join(cwd, 'new/results/a.csv'))).toEqual({
    ...log,
    words: { dictionary: join(cwd, 'new/birds.txt') },
  });
  expect(await readBotLog(join(cwd, 'new/b.csv'))).toBeUndefined();
});
