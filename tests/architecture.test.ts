// Holds the imports between packages to one direction, and the core free of the outside world.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { inProject } from './support/programs.ts';

const MAY_IMPORT = {
  messages: [],
  engine: ['messages'],
  formats: ['messages'],
  terminal: ['messages'],
  bots: ['messages', 'formats', 'engine'],
  analyzer: ['messages', 'formats', 'terminal'],
  bench: ['messages', 'formats', 'terminal'],
  simulator: ['messages', 'formats', 'terminal', 'engine', 'bots'],
  play: ['messages', 'formats', 'terminal', 'engine', 'bots', 'simulator'],
  library: ['messages', 'formats', 'bots', 'simulator', 'analyzer', 'play'],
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
      text.matchAll(/(?:from |import\()'(?:@hangman-lab\/([\w-]+)|(\.[^']*\.ts)')/g),
      ([, named, near]) =>
        named ?? relative(inProject('packages'), join(dirname(path), near)).split(/[\\/]/)[0],
    ),
  );
}

test.each(readdirSync(inProject('packages')))('%s imports only what it may', (name) => {
  const imported = importedBy(name);
  expect(imported).not.toEqual([]);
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

/** The source files that load with an entry, and the parts of Node that each of them uses. */
async function loadedWith(entry: string) {
  const { metafile } = await build({
    absWorkingDir: inProject(''),
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    platform: 'node',
    external: Object.keys(JSON.parse(readFileSync(inProject('package.json'), 'utf8')).dependencies),
  });
  const files = new Set([entry]);
  const nodeUses: string[] = [];
  for (const file of files) {
    for (const { path, kind, external } of metafile.inputs[file].imports) {
      if (kind !== 'import-statement') continue;
      if (!external) files.add(path);
      else if (path.startsWith('node:')) nodeUses.push(`${file}: ${path}`);
    }
    const code = readFileSync(inProject(file), 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
    for (const [use] of code.matchAll(/(?<![\w-])(process|console|Buffer)\.[a-z]\w*/g)) {
      if (file.endsWith('.ts')) nodeUses.push(`${file}: ${use}`);
    }
  }
  return { files: [...files], nodeUses };
}

test('the library loads the game and the statistics, and no part of Node', async () => {
  const { files, nodeUses } = await loadedWith('packages/library/src/index.ts');
  expect(files).toContain('packages/engine/src/game.ts');
  expect(files).toContain('packages/analyzer/src/input/referee.ts');
  expect(nodeUses).toEqual([]);
});

test('that check does find the parts of Node in a program', async () => {
  const { nodeUses } = await loadedWith('packages/simulator/src/main.ts');
  expect(nodeUses).toContain('packages/terminal/src/program.ts: node:fs');
});
