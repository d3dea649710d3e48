// Bundles the workspaces into dist/, which is published, and the benchmark into build/, which is not.
// Third-party packages stay outside the bundles, as ordinary dependencies. The bundler is Rolldown,
// which leaves a top-level `const` as it is: V8 must read a `var` again at each use.
import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };

const root = fileURLToPath(new URL('..', import.meta.url));
const thirdParty = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });

const COMMON_JS = /^(@commander-js\/extra-typings|papaparse|picocolors|seedrandom.*)$/;
const REQUIRED = 'required:';

/**
 * To `import` a CommonJS package, Node first scans its source for exports, which is a fifth of a short
 * run. So the programs `require` those that they always load. The library does not: it needs no Node.
 * @type {import('rolldown').Plugin}
 */
const requiring = {
  name: 'requiring',
  resolveId: (id, _, { kind }) =>
    COMMON_JS.test(id) && kind !== 'require-call' ? `${REQUIRED}${id}` : null,
  load: (id) =>
    id.startsWith(REQUIRED) ? `module.exports = require('${id.slice(REQUIRED.length)}');` : null,
};

/** @type {import('rolldown').Plugin} */
const leavingOutThirdParty = {
  name: 'leaving-out-third-party',
  resolveId: (id) =>
    thirdParty.some((name) => `${id}/`.startsWith(`${name}/`)) ? { id, external: true } : null,
};

/**
 * What a command imports only when it runs is a chunk of its own, so `--help` loads almost nothing.
 * @type {(input: Record<string, string>, output: import('rolldown').OutputOptions, ...plugins: import('rolldown').Plugin[]) => Promise<unknown>}
 */
const bundle = (input, output, ...plugins) =>
  build({
    cwd: root,
    input,
    platform: 'node',
    transform: { target: 'node20' },
    treeshake: { moduleSideEffects: false },
    // Across separate files it would leave imports of nothing, which other bundlers warn of.
    optimization: output.preserveModules ? { inlineConst: false } : {},
    plugins: [...plugins, leavingOutThirdParty],
    output: { dir: join(root, 'dist'), format: 'esm', ...output },
  });

const programs = {
  hangman: 'packages/play/src/main.ts',
  'hangman-analyzer': 'packages/analyzer/src/main.ts',
  'hangman-simulator': 'packages/simulator/src/main.ts',
};

/**
 * The entry points of threads and child processes. `packages/NAME/src/.../STEM.ts`, where STEM ends
 * in "worker", becomes `dist/NAME-STEM.js`.
 */
const workers = readdirSync(join(root, 'packages'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('worker.ts') && !path.startsWith(`web${sep}`))
  .map((path) => [`${path.split(sep)[0]}-${basename(path, '.ts')}`, join('packages', path)]);

// dist/web is left to build-web.mjs.
const built = existsSync(join(root, 'dist')) ? readdirSync(join(root, 'dist')) : [];
for (const path of [
  'build',
  ...built.filter((name) => name !== 'web').map((name) => `dist/${name}`),
]) {
  rmSync(join(root, path), { recursive: true, force: true });
}
// The library keeps a file for each source file, so that a user's bundler can leave out what is unused.
await bundle(
  { index: 'packages/library/src/index.ts', core: 'packages/library/src/core.ts' },
  { preserveModules: true, preserveModulesRoot: join(root, 'packages') },
);
// One at a time: built together, they would share their code as dozens of tiny chunks.
for (const [name, path] of [...Object.entries(programs), ...workers]) {
  // A call from one chunk into another costs more, which shows in the inner loop of a game.
  const groups = name.includes('simulator')
    ? [{ name: 'engine', test: /packages[\\/]engine/ }]
    : [];
  await bundle({ [name]: path }, { codeSplitting: { groups } }, requiring);
}
for (const path of Object.values(manifest.bin)) chmodSync(join(root, path), 0o755);
await import('./types.mjs');
await bundle(
  {
    bench: 'packages/bench/src/main.ts',
    'ship-mixes': 'packages/minimax/src/node/ship.ts',
    'plain-games': 'packages/bench/src/plain-games.ts',
    'plain-reader': 'packages/bench/src/plain-reader.ts',
    'duckdb-reader': 'packages/bench/src/duckdb-reader.ts',
    'lab-run': 'packages/bench/src/lab-run.ts',
    'peak-memory': 'packages/bench/src/peak-memory.ts',
  },
  { dir: join(root, 'build') },
);
