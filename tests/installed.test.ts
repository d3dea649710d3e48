import { expect, test } from 'vitest';
import { isInstalled } from '../scripts/installed.mjs';
import { scratchFolder } from './support/programs.ts';

const LOCK = JSON.stringify({
  packages: {
    '': { version: '9.0.0' },
    'node_modules/esbuild': { version: '1.0.0' },
    'node_modules/added': { version: '2.0.0' },
    'node_modules/other-platform': { version: '1.0.0', optional: true },
    'node_modules/@own/workspace': { link: true },
  },
});

function checkoutWith(versions: Record<string, string | undefined>) {
  const manifests = Object.entries(versions).map(([name, version]) => [
    `node_modules/${name}/package.json`,
    JSON.stringify({ version }),
  ]);
  return scratchFolder({ 'package-lock.json': LOCK, ...Object.fromEntries(manifests) });
}

test.each([
  ['all that is locked', { esbuild: '1.0.0', added: '2.0.0', '@own/workspace': undefined }, true],
  ['nothing', {}, false],
  ['all but a new dependency', { esbuild: '1.0.0', '@own/workspace': undefined }, false],
  ['an older version', { esbuild: '1.0.0', added: '1.9.0', '@own/workspace': undefined }, false],
  ['all but a new workspace', { esbuild: '1.0.0', added: '2.0.0' }, false],
])('a checkout with %s', (_, versions, expected) => {
  expect(isInstalled(checkoutWith(versions))).toBe(expected);
});
