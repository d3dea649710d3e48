// Where this package is installed, for the files that ship with it.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Code runs from dist/ when built and from packages/ under test; the root is above either. */
function root(): URL {
  const aboveBundle = new URL('..', import.meta.url);
  const isRoot = existsSync(new URL('dist', aboveBundle));
  return isRoot ? aboveBundle : new URL('../../..', import.meta.url);
}

/** The full path of a file that ships with the package, such as `dictionary.txt`. */
export function bundledFile(path: string): string {
  return fileURLToPath(new URL(path, root()));
}

/** `./dictionary.txt` if there is one, and else the bundled list. */
export function defaultDictionary(): string {
  return existsSync('dictionary.txt') ? 'dictionary.txt' : bundledFile('dictionary.txt');
}
