// Writes the library's type declarations to dist/types. tsc leaves the names of the workspaces in
// them, which an installed package cannot resolve, so they are copied with relative paths instead.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const packages = join(root, 'packages');
const emitted = join(root, 'build/types');
const IMPORT = /(?<=from |import\()(['"])((?:@hangman-lab\/|\.)[^'"]*)\1/g;

/** @type {(source: string) => string} */
const declarationOf = (source) => source.replace(/(\.d)?\.ts$/, '.d.ts');

/**
 * Publishes a source file's declarations, and those of all that they import.
 * @type {(source: string, done: Set<string>) => void}
 */
function publish(source, done) {
  if (done.has(source)) return;
  done.add(source);
  const target = declarationOf(join(root, 'dist/types', relative(packages, source)));
  mkdirSync(dirname(target), { recursive: true });
  if (source.endsWith('.d.ts')) {
    copyFileSync(source, target);
    return;
  }
  const text = readFileSync(declarationOf(join(emitted, relative(root, source))), 'utf8');
  const portable = text.replace(IMPORT, (_, quote, name) => {
    const imported = name.startsWith('.')
      ? resolve(dirname(source), name)
      : fileURLToPath(import.meta.resolve(name));
    publish(imported, done);
    const path = relative(dirname(source), imported).replaceAll('\\', '/');
    return `${quote}./${path.replace(/(\.d)?\.ts$/, '.js')}${quote}`;
  });
  writeFileSync(target, portable);
}

const tsc = join(root, 'node_modules/typescript/bin/tsc');
const flags = ['--noEmit', 'false', '--noCheck', '--declaration', '--emitDeclarationOnly'];
execFileSync(process.execPath, [tsc, ...flags, '--rootDir', root, '--outDir', emitted], {
  cwd: root,
  stdio: ['ignore', 2, 2],
});
const done = new Set();
for (const entry of ['index', 'core']) publish(join(packages, `library/src/${entry}.ts`), done);
