// Holds imports to one direction, and the core free of Node.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { inProject } from './support/programs.ts';

const READERS = ['text', 'files', 'word-lists', 'results'];
const LAB = [...READERS, 'terminal', 'engine', 'minimax', 'bots', 'simulator', 'analyzer'];

/** Besides `messages`. The analyzer is a second opinion on the engine, so it may not use it. */
const MAY_IMPORT = {
  messages: [],
  text: [],
  engine: [],
  files: ['text'],
  terminal: ['text', 'files'],
  'word-lists': ['text', 'files'],
  results: ['text', 'files'],
  minimax: ['text', 'engine'],
  bots: ['text', 'files', 'engine'],
  analyzer: ['text', 'files', 'results', 'terminal'],
  simulator: [...READERS, 'terminal', 'engine', 'minimax', 'bots', 'analyzer'],
  advice: LAB,
  games: [...LAB, 'advice'],
  web: [...LAB, 'advice', 'games', 'library'],
  play: [...LAB, 'advice', 'games', 'web'],
  library: [...LAB, 'advice'],
  bench: [...READERS, 'terminal'],
};

/** Where code may use Node. All the rest is the core. */
const FOR_NODE =
  /^(files|terminal|play|bench)\/|\/src\/(node\/|cli\/|main\.ts)|^library\/src\/index\.ts/;

const packages = inProject('packages');
const inPackages = (path: string) => relative(packages, path).replaceAll(sep, '/');

function exported(name: string) {
  const [, folder, ...rest] = name.split('/');
  const { exports } = JSON.parse(readFileSync(join(packages, folder, 'package.json'), 'utf8'));
  const file = exports[['.', ...rest].join('/')] ?? exports['./*'].replace('*', rest.join('/'));
  return join(packages, folder, file);
}

/** Each source file, its code less the comments, and the files of ours that it imports in any way. */
const SOURCES = readdirSync(packages, { recursive: true, encoding: 'utf8' })
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && path.split(sep)[1] === 'src')
  .map((path) => join(packages, path))
  .map((path) => {
    const code = readFileSync(path, 'utf8').replace(/^\s*(\/\*.*?\*\/|\/\/[^\n]*)/gms, '');
    const imports = Array.from(
      code.matchAll(/(?:from |import[( ])'(?:(@hangman-lab\/[^']*)|(\.[^']*\.tsx?))'/g),
      ([, named, near]) => inPackages(named ? exported(named) : join(dirname(path), near)),
    );
    return { path: inPackages(path), code, imports };
  });

const packageOf = (path: string) => path.split('/')[0];

test.each(readdirSync(packages))('%s imports only what it may', (name) => {
  const allowed = [name, 'messages', ...MAY_IMPORT[name]];
  const imports = SOURCES.filter(({ path }) => packageOf(path) === name).flatMap(
    ({ imports }) => imports,
  );
  expect(imports).not.toEqual([]);
  expect(imports.filter((path) => !allowed.includes(packageOf(path)))).toEqual([]);
});

/** The circles among files and folders that lie side by side. A folder counts as one thing. */
function circlesIn(sources: { path: string; imports: string[] }[]) {
  const arrows = new Map<string, Set<string>>();
  for (const { path, imports } of sources) {
    for (const imported of imports) {
      const ends = [path.split('/'), imported.split('/')];
      const fork = ends[0].findIndex((part, depth) => part !== ends[1][depth]);
      const [from, to] = ends.map((parts) => parts.slice(0, fork + 1).join('/'));
      arrows.set(from, (arrows.get(from) ?? new Set()).add(to));
    }
  }
  const circles: string[] = [];
  const done = new Set<string>();
  function follow(from: string, trail: string[]) {
    if (trail.includes(from)) circles.push([...trail.slice(trail.indexOf(from)), from].join(' > '));
    if (trail.includes(from) || done.has(from)) return;
    for (const to of arrows.get(from) ?? []) follow(to, [...trail, from]);
    done.add(from);
  }
  for (const from of arrows.keys()) follow(from, []);
  return circles;
}

test('no files or folders import each other in a circle', () => {
  expect(circlesIn(SOURCES)).toEqual([]);
});

test('that check does find a circle through a folder', () => {
  const sources = [
    { path: 'a/load.ts', imports: ['a/external/start.ts'] },
    { path: 'a/external/worker.ts', imports: ['a/load.ts'] },
  ];
  expect(circlesIn(sources)).toEqual(['a/load.ts > a/external > a/load.ts']);
});

function usesOfNode({ path, code, imports }: (typeof SOURCES)[number]) {
  const own = code.match(/'node:[\w/]+'|(?<![\w-])(process|Buffer)\.[a-z]\w*/g) ?? [];
  return [...own, ...imports.filter((each) => FOR_NODE.test(each))].map((use) => `${path}: ${use}`);
}

test('the core uses no part of Node', () => {
  expect(SOURCES.filter(({ path }) => !FOR_NODE.test(path)).flatMap(usesOfNode)).toEqual([]);
});

test('that check does find the parts of Node in a program', () => {
  expect(SOURCES.flatMap(usesOfNode)).toContain("terminal/src/program.ts: 'node:fs'");
});

test.each(['engine', 'games'])('%s has no console, clock or unseeded randomness', (name) => {
  const impure = /\b(console|performance)\.|Date\.now|new Date\(\)|Math\.random/;
  const found = SOURCES.filter(({ path, code }) => packageOf(path) === name && impure.test(code));
  expect(found.map(({ path }) => path)).toEqual([]);
});

test('no undocumented part of Node is used', () => {
  const found = SOURCES.filter(({ code }) => /\b_handle\b|process\.binding/.test(code));
  expect(found.map(({ path }) => path)).toEqual([]);
});
