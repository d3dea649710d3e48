// Options that npm kept, and values that PowerShell split, are reported with what to type.
import { Command } from '@commander-js/extra-typings';
import { expect, test } from 'vitest';
import { adviceOnShell, refuseLostOptions } from './lost-options.ts';

const program = new Command('hangman-simulator').version('1').option('-o, --out <file>');
program
  .command('tournament')
  .option('--solo')
  .option('--hit-again')
  .option('--force')
  .option('--jobs <n>');

const SCRIPT = {
  npm_lifecycle_event: 'simulator',
  npm_lifecycle_script: 'node dist/hangman-simulator.js',
};
const check = (args: string[], env: object) => () =>
  refuseLostOptions(program, args, { ...SCRIPT, ...env });

test.each([
  [['tournament'], { npm_config_solo: 'true' }, 'npm run simulator "--" tournament --solo'],
  [[], { npm_config_hit_again: 'true' }, 'npm kept --hit-again for itself'],
  [[], { npm_config_out: 'a.csv' }, '"--" --out a.csv'],
  [['a.csv'], { npm_config_o: 'true' }, '"--" -o ...'],
  [['2'], { npm_config_jobs: 'true' }, '"--" --jobs ...'],
  [[], { npm_config_solo: 'true', npm_lifecycle_event: 'npx' }, 'npx hangman-simulator --solo'],
  [[], { npm_config_solo: 'true', npm_lifecycle_event: 'start' }, 'npm run simulator "--" --solo'],
])('refuses %j with %j', (args, env, advice) => {
  expect(check(args, env)).toThrow(advice);
});

test.each([
  [[], { npm_config_force: 'true', npm_config_jobs: 'max', npm_config_loglevel: 'warn' }],
  [[], { npm_config_solo: '' }],
  [['-o', 'a.csv'], { npm_config_out: 'a.csv' }],
  [[], { npm_config_solo: 'true', npm_lifecycle_script: 'sh run.sh $npm_config_solo' }],
])('lets %j run with %j', (args, env) => {
  expect(check(args, env)).not.toThrow();
});

test.each([
  [['--player2', 'ngram:order=5', 'beam=20'], '"ngram:order=5,beam=20"'],
  [['--player2', 'ngram:order=5 beam=20', '-q'], '"ngram:order=5,beam=20"'],
  [['5', '1'], 'Put them after: npm run simulator "--"'],
])('advises on the failure of %j', (args, advice) => {
  expect(adviceOnShell('hangman-simulator', args, SCRIPT)).toContain(advice);
});

test('advises where npm took -d for its own', () => {
  const env = { ...SCRIPT, npm_config_loglevel: 'info' };
  expect(adviceOnShell('hangman-simulator', ['words.txt'], env)).toContain('npm kept them');
});

test.each([
  [['tournament', 'ngram:order=5', 'mine=random'], SCRIPT],
  [['-n', '0'], SCRIPT],
  [['missing.csv'], SCRIPT],
  [['5'], {}],
])('has no advice on %j', (args, env) => {
  expect(adviceOnShell('hangman-simulator', args, env)).toBeUndefined();
});
