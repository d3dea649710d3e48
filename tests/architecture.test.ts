// Holds the imports between packages to one direction, and the engine free of the outside world.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { inProject } from './support/programs.ts';

const MAY_IMPORT = {
  messages: [],
  engine: ['messages'],
  formats: ['messages'],
  terminal: ['messages'],
  bots: ['messages', 'engine'],
  analyzer: ['messages', 'formats', 'terminal'],
  bench: ['messages', 'formats', 'terminal'],
  simulator: ['messages', 'formats', 'terminal', 'engine', 'bots'],
  play: ['messages', 'formats', 'terminal', 'engine', 'bots'],
};

function sourcesOf(name: string) {
  return readdirSync(inProject(`packages/${name}/src`), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'))
    .map((path) => inProject(`packages/${name}/src/${path}`))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}

/** The packages that a package's imports lead into, by name or by relative path. */
function importedBy(name: string) {
  return sourcesOf(name).flatMap(({ path, text }) =>
    Array.from(
      text.matchAll(/(?:from |import\()'(?:@hangman-lab\/([\w-]+)|(\.[^']*))/g),
      ([, named, near]) =>
        named ?? relative(inProject('packages'), join(dirname(path), near)).split(/[\\/]/)[0],
    ),
  );
}

test.each(readdirSync(inProject('packages')))('%s imports only what it may', (name) => {
  const imported = importedBy(name);
  expect(imported).toContain(name);
  expect(imported.filter((other) => other !== name && !MAY_IMPORT[name].includes(other))).toEqual(
    [],
  );
});

test('the engine uses no file, terminal, clock or unseeded randomness', () => {
  const impure = /'node:|\b(process|console|performance|Date)\.|new Date|Math\.random/;
  expect(
    sourcesOf('engine')
      .filter(({ text }) => impure.test(text))
      .map(({ path }) => path),
  ).toEqual([]);
});
