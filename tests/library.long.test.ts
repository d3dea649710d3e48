// The built library, as a script sees it. install.package.test.ts tries it from a tarball too.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { LIBRARY_EXAMPLES } from './support/docs.ts';
import { inProject, run, scratchFolder } from './support/programs.ts';

const built = (name: string) => JSON.stringify(pathToFileURL(inProject(`dist/${name}.js`)).href);

function runScript(code: string, files = {}, flags: string[] = []) {
  const script = code
    .replace("'hangman-lab'", built('index'))
    .replace("'hangman-lab/core'", built('core'));
  const cwd = scratchFolder({ ...files, 'script.mjs': script });
  const options = { cwd, encoding: 'utf8', timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, 'script.mjs'], options);
  return { cwd, result: { status, stdout, stderr } };
}

test('the manual has examples that say what they print', () => {
  expect(LIBRARY_EXAMPLES.filter(({ output }) => output !== '')).toHaveLength(6);
});

test.each(LIBRARY_EXAMPLES)('example %# prints what the manual says, and no more', (example) => {
  expect(runScript(example.code).result).toEqual({ status: 0, stdout: example.output, stderr: '' });
});

test('it gives the bytes and the JSON that the programs do', () => {
  const { cwd, result } = runScript(`
    import * as lab from 'hangman-lab';
    const options = { player2: 'candidate', wrongWordCost: 2, lives: 6, games: 50, seed: 1 };
    await lab.writeResults(lab.simulate(options), 'own.csv');
    console.log(JSON.stringify([
      await lab.analyze(lab.simulate(options)),
      await lab.review('own.csv', { strategy: 'candidate', game: 7 }),
      await lab.solve({ pattern: '_a__e', missed: 'st', lives: 2 }),
    ]));`);
  const flags = '--player2 candidate --wrong-word-cost 2 --lives 6 -n 50 -s 1 --out -';
  const json = (program, command: string) =>
    JSON.parse(run(program, [...command.split(' '), '-f', 'json'], { cwd }).stdout);
  expect(readFileSync(join(cwd, 'own.csv'), 'utf8')).toBe(
    run('hangman-simulator', flags.split(' '), { cwd }).stdout,
  );
  expect(JSON.parse(result.stdout)).toEqual([
    json('hangman-analyzer', 'own.csv'),
    json('hangman', 'review own.csv --strategy candidate --game 7'),
    json('hangman', 'solve _a__e --missed st --lives 2'),
  ]);
});

/** Makes every import of a part of Node fail. */
const WITHOUT_NODE = {
  'register.mjs':
    "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);",
  'hooks.mjs': `export async function resolve(name, context, next) {
    const found = await next(name, context);
    if (found.url.startsWith('node:')) throw new Error('Imported ' + found.url);
    return found;
  }`,
};

test('the core imports no part of Node, and the other entry point does', () => {
  const withoutNode = (code: string) =>
    runScript(code, WITHOUT_NODE, ['--import', './register.mjs']).result;
  const { stdout, stderr } = withoutNode(`
    import { analyze, compare, review, simulate, solve, tournament } from 'hangman-lab/core';
    const dictionary = ['heron', 'wren'];
    const games = simulate({ dictionary, games: 300_000, seed: 1 });
    const field = tournament({ dictionary, games: 4, seed: 1 });
    await compare([field, field]);
    await review(field, { dictionary, strategy: 'random' });
    await solve({ dictionary, pattern: '_re_' });
    console.log((await analyze(games)).games);`);
  expect({ stdout, stderr }).toEqual({ stdout: '300000\n', stderr: '' });
  const onFile = "import { solve } from 'hangman-lab'; await solve({ pattern: '_re_' });";
  expect(withoutNode(onFile).stderr).toContain('Imported node:');
});

test('the two entry points share their errors, and the one for Node has all that the core has', () => {
  const { result } = runScript(`
    import * as lab from 'hangman-lab';
    import * as core from 'hangman-lab/core';
    console.log(lab.UserError === core.UserError, Object.keys(core).filter((name) => !lab[name]));`);
  expect(result.stdout).toBe('true []\n');
});

test('it leaves signals alone, and lets the script end after an early break', () => {
  const { result } = runScript(`
    import { simulate } from 'hangman-lab';
    const player2 = ${JSON.stringify(inProject('examples/vowels-first.mjs'))};
    for await (const game of simulate({ player2, games: 10_000_000, jobs: 2 })) {
      console.log(process.listenerCount('SIGINT') + process.listenerCount('SIGTERM'));
      break;
    }`);
  expect(result).toEqual({ status: 0, stdout: '0\n', stderr: '' });
});
