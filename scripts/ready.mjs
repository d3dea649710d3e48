// Installs and builds whatever is missing or out of date, so that every npm script works on a fresh
// clone. It prints only to standard error, to keep the programs' own output fit for a pipe.
// The web app is built only with --web.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInstalled } from './installed.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.\w+$/.test(path) && !path.endsWith('.test.ts'))
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`);

/** @type {(built: string[], sources: string[]) => boolean} */
function isStale(built, sources) {
  const builtAt = Math.min(...built.map(changedAt));
  return sources.some((path) => changedAt(path) > builtAt);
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

const sources = ['package.json', ...['scripts', 'data', 'packages'].flatMap(filesIn)];
// Of the web app, the programs hold only the formats that it shares.
const ofPrograms = sources.filter(
  (path) => !/^packages\/web\/(?!src\/sharing\/)|\.pyc$/.test(path),
);
if (isStale(['dist/hangman.js', 'build/bench.js'], ofPrograms)) await import('./build.mjs');
if (
  process.argv.includes('--web') &&
  isStale(['dist/web/service-worker.js'], ['dictionary.txt', ...sources])
) {
  await import('./build-web.mjs');
}
