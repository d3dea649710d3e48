// Installs and builds whatever is missing or out of date, so that every npm script works on a fresh
// clone. It prints only to standard error, to keep the programs' own output fit for a pipe.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInstalled } from './installed.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @returns {string[]} */
function sources() {
  const inPackages = readdirSync(join(root, 'packages'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'))
    .map((path) => join('packages', path));
  return ['package.json', 'scripts/build.mjs', 'scripts/types.mjs', ...inPackages];
}

if (!isInstalled(root)) {
  console.error('Installing dependencies...');
  // The flags undo what `npm install --global` and `--omit=dev` pass down to this script.
  const { status } = spawnSync('npm ci --global=false --ignore-scripts --include=dev', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
}

const builtAt = Math.min(changedAt('dist/hangman.js'), changedAt('build/bench.js'));
if (sources().some((path) => changedAt(path) > builtAt)) await import('./build.mjs');
