// Bundles the workspaces into dist/, which is published, and the benchmark into build/, which is not.
// Third-party packages stay outside the bundles, as ordinary dependencies.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = new URL('..', import.meta.url);
/** @type {Record<'dependencies' | 'devDependencies', Record<string, string>>} */
const manifest = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

const COMMON_JS =
  /^(@commander-js\/extra-typings|fastest-levenshtein|papaparse|picocolors|seedrandom)$/;

/**
 * To `import` a CommonJS package, Node first scans its source for exports, which is a fifth of a short
 * run. So the programs `require` those that they always load. The library does not: it needs no Node.
 * @type {import('esbuild').BuildOptions}
 */
const REQUIRING = {
  banner: {
    js: "import { createRequire as requireAt } from 'node:module';\nconst require = requireAt(import.meta.url);",
  },
  plugins: [
    {
      name: 'require',
      setup({ onResolve, onLoad }) {
        onResolve({ filter: COMMON_JS, namespace: 'file' }, ({ path }) => ({
          path,
          namespace: 'require',
        }));
        onLoad({ filter: COMMON_JS, namespace: 'require' }, ({ path }) => ({
          contents: `module.exports = require('${path}');`,
        }));
      },
    },
  ],
};

/**
 * esbuild turns every top-level `const` into a `var`, which V8 must read again at each use. This turns
 * back those that are named in capitals.
 * @param {string} code
 */
function withConstants(code) {
  return code.replace(/^var (?=[A-Z][A-Z\d_]* = )/gm, 'const ');
}

/** @type {(outdir: string, entryPoints: Record<string, string>, more?: import('esbuild').BuildOptions) => Promise<void>} */
async function bundle(outdir, entryPoints, more) {
  const { outputFiles = [] } = await build({
    absWorkingDir: fileURLToPath(root),
    entryPoints,
    outdir,
    bundle: true,
    // Each command's code is a chunk of its own, so that `--help` loads almost nothing.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }),
    logLevel: 'warning',
    ...more,
    write: false,
  });
  mkdirSync(new URL(outdir, root), { recursive: true });
  for (const { path, text } of outputFiles) {
    writeFileSync(path, withConstants(text), { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

/**
 * The entry points of threads and child processes. `packages/NAME/src/.../STEM.ts`, where STEM ends
 * in "worker", becomes `dist/NAME-STEM.js`.
 * @returns {[string, string][]}
 */
function workers() {
  return readdirSync(new URL('packages', root), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('worker.ts'))
    .map((path) => [`${path.split(sep)[0]}-${basename(path, '.ts')}`, join('packages', path)]);
}

const programs = [
  ['hangman', 'packages/play/src/main.ts'],
  ['hangman-analyzer', 'packages/analyzer/src/main.ts'],
  ['hangman-simulator', 'packages/simulator/src/main.ts'],
  ...workers(),
];

for (const folder of ['dist', 'build']) {
  rmSync(new URL(folder, root), { recursive: true, force: true });
}
await bundle('dist', { index: 'packages/library/src/index.ts' });
// One at a time: built together, they would share their code as dozens of tiny chunks.
for (const [name, path] of programs) await bundle('dist', { [name]: path }, REQUIRING);
await import('./types.mjs');
await bundle('build', {
  bench: 'packages/bench/src/main.ts',
  'plain-games': 'packages/bench/src/plain-games.ts',
  'plain-reader': 'packages/bench/src/plain-reader.ts',
  'peak-memory': 'packages/bench/src/peak-memory.ts',
});
