// The ways in: a fresh clone, a tarball and a git URL. Each must run the main job. These tests use
// the package registry, and the clone and the git URL see only what is committed.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { LIBRARY_EXAMPLES } from './support/docs.ts';
import { inProject, scratchFolder } from './support/programs.ts';

/** On Windows, npm and the programs are scripts that only a shell can start. */
const testOnUnix = test.skipIf(process.platform === 'win32');

const VERDICT = /frequency beats random/;

/** As a user's shell has it, without the settings that `npm run` passes down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^(npm_(package|lifecycle|config_(local_|global_)?prefix)|NODE_ENV)/.test(key),
  ),
);

const shell = (cwd: string, command: string, args: string[], input = '') =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

function freshClone() {
  const folder = scratchFolder();
  shell(folder, 'git', ['clone', '--quiet', inProject(''), '.']);
  return folder;
}

function expectProgramsToWork(bin: string, installed: string) {
  const cwd = scratchFolder();
  const run = (program: string, args: string[], input = '') =>
    shell(cwd, join(bin, program), args, input);
  run('hangman-simulator', ['--games', '300000', '--jobs', '2']);
  expect(run('hangman-analyzer', [])).toMatch(VERDICT);
  run('hangman-simulator', [
    '--games',
    '50',
    '--player2',
    join(installed, 'examples/vowels-first.mjs'),
  ]);
  expect(run('hangman-analyzer', ['compare'])).toContain('vowels-first');
  run('hangman-analyzer', ['report']);
  expect(readdirSync(join(cwd, 'results'))).toContain('report.html');
  expect(run('hangman', ['solve', 'pu__le', '--missed', 'r'])).toContain('puzzle');
  expect(run('hangman', ['capitals', '--scores', 'scores.txt'], ':quit\n')).toContain('SKYNET');
  run('hangman', ['web', '--out', 'site']);
  expect(readdirSync(join(cwd, 'site'))).toContain('index.html');
  expect(run('hangman', ['tech'], ':quit\n')).toContain('_ _');
}

testOnUnix('npm start on a fresh clone ends with the analysis', () => {
  expect(shell(freshClone(), 'npm', ['start'])).toMatch(/Game 1 of.*95% interval/is);
});

const TYPED_SCRIPT = `
import { analyze, type GameRecord, simulate, solve } from 'hangman-lab';
import type { Bot } from 'hangman-lab/bot';

const bot: Bot = { name: 'bot', version: 2, create: () => ({ guess: ({ pattern }) => pattern }) };
const games: AsyncIterable<GameRecord> = simulate({ dictionary: ['wren'], player2: bot });
export const played: number = (await analyze(games)).games;
// @ts-expect-error
export const wrong: string = (await analyze(games)).games;
// @ts-expect-error
simulate({ games: 'many' });
// @ts-expect-error
solve({ missed: 'e' });
`;

function expectLibraryToWork(project: string) {
  for (const { code, output } of LIBRARY_EXAMPLES) {
    writeFileSync(join(project, 'example.mjs'), code);
    expect(shell(project, process.execPath, ['example.mjs'])).toBe(output);
  }
  // The project has no types for Node, and the package's own declarations are checked too.
  const scripts = [TYPED_SCRIPT, ...LIBRARY_EXAMPLES.map(({ code }) => code)];
  const typed = scripts.map((_, index) => `typed-${index}.mts`);
  for (const [index, name] of typed.entries()) writeFileSync(join(project, name), scripts[index]);
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--skipLibCheck', 'false'];
  const tsc = inProject('node_modules/typescript/bin/tsc');
  expect(shell(project, process.execPath, [tsc, ...flags, ...typed])).toBe('');
}

testOnUnix('installed from a tarball', () => {
  const [clone, prefix] = [freshClone(), scratchFolder()];
  shell(clone, 'npm', ['pack', '--pack-destination', prefix]);
  const tarball = join(prefix, readdirSync(prefix)[0]);
  shell(prefix, 'npm', ['install', '--global', '--prefix', prefix, tarball]);
  expectProgramsToWork(join(prefix, 'bin'), join(prefix, 'lib/node_modules/hangman-lab'));

  const project = scratchFolder({ 'package.json': '{}' });
  shell(project, 'npm', ['install', tarball]);
  expectLibraryToWork(project);
});

testOnUnix('installed from a git URL', () => {
  const project = scratchFolder({ 'package.json': '{}' });
  shell(project, 'npm', ['install', `git+${pathToFileURL(freshClone())}`]);
  expectProgramsToWork(
    join(project, 'node_modules/.bin'),
    join(project, 'node_modules/hangman-lab'),
  );
  expectLibraryToWork(project);
});
