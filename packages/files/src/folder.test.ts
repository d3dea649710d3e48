// Folders are listed and made, and a root that does not exist ends the search.
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../tests/support/programs.ts';
import { expandFolder, makeFolder, nearestExisting } from './folder.ts';

test('lists what is not hidden, by name, and a broken link too', () => {
  const root = scratchFolder();
  for (const name of ['b.py', '.hidden']) writeFileSync(join(root, name), '');
  makeFolder(join(root, 'a'));
  symlinkSync('nowhere', join(root, 'c'));
  expect(expandFolder(root)?.map(({ path, stats }) => [path, stats?.isFile()])).toEqual([
    [join(root, 'a'), false],
    [join(root, 'b.py'), true],
    [join(root, 'c'), undefined],
  ]);
  expect(expandFolder(join(root, 'b.py'))).toBeUndefined();
  expect(expandFolder(join(root, 'b.py', 'missing'))).toBeUndefined();
});

test('makes the folders above too', () => {
  const root = scratchFolder();
  const path = join(root, 'a', 'b');
  expect(nearestExisting(path)).toBe(root);
  makeFolder(path);
  expect(existsSync(path)).toBe(true);
});

test('stops at the root of a missing drive', async () => {
  const { win32 } = await import('node:path');
  vi.resetModules();
  vi.doMock('node:path', () => ({ dirname: win32.dirname, resolve: win32.resolve }));
  vi.doMock('node:fs', () => ({
    existsSync: () => false,
    mkdirSync: (path: string) => {
      throw Object.assign(new Error(`cannot make ${path}`), { code: 'ENOENT' });
    },
  }));
  const onWindows = await import('./folder.ts');
  expect(onWindows.nearestExisting('Q:\\x\\y')).toBe('Q:\\');
  expect(() => onWindows.makeFolder('Q:\\x\\y')).toThrow(/^cannot make Q:\\$/);
});
