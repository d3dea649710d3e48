// Bundles the workspaces into dist/, which is published, and the benchmark into build/, which is not.
// Third-party packages stay outside the bundles, as ordinary dependencies.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = new URL('..', import.meta.url);
/** @type {Record<'dependencies' | 'devDependencies', Record<string, string>>} */
const manifest = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

/** @type {(outdir: string, entryPoints: Record<string, string>) => Promise<void>} */
async function bundle(outdir, entryPoints) {
  rmSync(new URL(outdir, root), { recursive: true, force: true });
  await build({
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
  });
}

/**
 * The entry points of threads and child processes. `packages/NAME/src/.../STEM.ts`, where STEM ends
 * in "worker", becomes `dist/NAME-STEM.js`.
 * @returns {Record<string, string>}
 */
function workers() {
  const paths = readdirSync(new URL('packages', root), { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths
      .filter((path) => path.endsWith('worker.ts'))
      .map((path) => [`${path.split(sep)[0]}-${basename(path, '.ts')}`, join('packages', path)]),
  );
}

await bundle('dist', {
  index: 'packages/library/src/index.ts',
  hangman: 'packages/play/src/main.ts',
  'hangman-analyzer': 'packages/analyzer/src/main.ts',
  'hangman-simulator': 'packages/simulator/src/main.ts',
  ...workers(),
});
await bundle('build', {
  bench: 'packages/bench/src/main.ts',
  'plain-games': 'packages/bench/src/plain-games.ts',
  'plain-reader': 'packages/bench/src/plain-reader.ts',
  'peak-memory': 'packages/bench/src/peak-memory.ts',
});
