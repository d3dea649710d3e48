// The notices that must go with the web app: those of the packages and the data that are built into it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {(...path: string[]) => string} */
const textOf = (...path) => readFileSync(join(...path), 'utf8').trim();

const PYODIDE = fileURLToPath(new URL('../packages/web/pyodide.NOTICE.txt', import.meta.url));

/** A package with no file for its licence has it at the end of its README. @type {(folder: string) => string} */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(textOf(folder, 'package.json'));
  // Its package has no notice, neither its own nor that of the Python in it.
  if (name === 'pyodide') return `${name} ${version} (${license})\n\n${textOf(PYODIDE)}`;
  const files = readdirSync(folder);
  const own = files.find((file) => /^licen[cs]e/i.test(file));
  const readme = files.includes('README.md') ? textOf(folder, 'README.md') : '';
  const text = own ? textOf(folder, own) : (/^#* *licen[cs]e\b.*/ims.exec(readme)?.[0] ?? '');
  return `${name} ${version} (${license})\n\n${text}`;
}

/**
 * Its `plugin` notes each package that a build reads.
 * @type {(root: string) => { plugin(): import('vite').Plugin, text(...files: string[]): string }}
 */
export function licences(root) {
  // A font comes in through a style sheet, which a plugin does not see.
  const folders = new Set([join(root, 'node_modules/@fontsource/nunito')]);
  return {
    plugin: () => ({
      name: 'licences',
      generateBundle(_, bundle) {
        for (const id of Object.values(bundle).flatMap((file) =>
          file.type === 'chunk' ? file.moduleIds : [],
        )) {
          const folder = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
          if (folder) folders.add(folder);
        }
      },
    }),
    text: (...files) =>
      [...files.map((file) => textOf(root, file)), ...[...folders].sort().map(noticeOf)].join(
        `\n\n${'='.repeat(80)}\n\n`,
      ),
  };
}
