// A saved file is whole, and an earlier one is never lost by accident.
import {
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/programs.ts';
import { saveFile } from './save.ts';

function earlierFile() {
  const folder = scratchFolder();
  const path = join(folder, 'file');
  writeFileSync(path, 'earlier', { mode: 0o600 });
  return { folder, path };
}

test('makes the folders above a new file', async () => {
  const path = join(scratchFolder(), 'a', 'b', 'file');
  await saveFile(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('replaces a file through its link, from its own contents, and keeps its permissions', async () => {
  const { folder, path } = earlierFile();
  const link = join(folder, 'link');
  symlinkSync(path, link);
  async function* contents() {
    yield 'not ';
    yield readFileSync(path);
  }
  await saveFile(link, contents());
  expect(readFileSync(path, 'utf8')).toBe('not earlier');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('a failure leaves the earlier file, and no draft', async () => {
  const { folder, path } = earlierFile();
  async function* contents() {
    yield 'half';
    throw new RangeError('no more');
  }
  await expect(saveFile(path, contents())).rejects.toThrow(RangeError);
  expect(readFileSync(path, 'utf8')).toBe('earlier');
  expect(readdirSync(folder)).toEqual(['file']);
});

test('can refuse to replace a file', async () => {
  const { path } = earlierFile();
  await expect(saveFile(path, 'new', { ifTaken: 'Choose another name.' })).rejects.toThrow(
    `${path} exists already, and is left as it is. Choose another name.`,
  );
  expect(readFileSync(path, 'utf8')).toBe('earlier');
});
