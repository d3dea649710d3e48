import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../../tests/support/programs.ts';
import { botsIn } from './folder.ts';

test('each bot of a folder is labelled by its file, and equal stems keep their extensions', async () => {
  const files = ['bo.py', 'ann.mjs', 'bo.mjs', 'a=b .js', 'notes.txt', '._ann.mjs', 'old.js/cy.py'];
  const folder = scratchFolder(Object.fromEntries(files.map((name) => [name, ''])));
  const { bots, passedOver } = await botsIn(folder);
  expect(bots.map(({ label, kind, target }) => [label, kind, target])).toEqual([
    ['a=b', 'module', join(folder, 'a=b .js')],
    ['ann', 'module', join(folder, 'ann.mjs')],
    ['bo.mjs', 'module', join(folder, 'bo.mjs')],
    ['bo.py', 'python', join(folder, 'bo.py')],
  ]);
  expect(passedOver).toEqual(['notes.txt', 'old.js']);
  expect([await botsIn(join(folder, 'bo.py')), await botsIn(join(folder, 'none'))]).toEqual([
    undefined,
    undefined,
  ]);
});
