import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../../tests/support/programs.ts';
import { botsIn } from './folder.ts';

const folderOf = (...names: string[]) =>
  scratchFolder(Object.fromEntries(names.map((name) => [name, ''])));
const labels = ({ bots }) => bots.map(({ label, kind }) => `${label} ${kind}`);

test('each bot of a folder is labelled by its file, and equal stems keep their extensions', () => {
  const folder = folderOf(
    'bo.py',
    'ann.mjs',
    'bo.mjs',
    'a=b .js',
    'notes.txt',
    '._ann.mjs',
    'old.js/cy.py',
  );
  const { bots, notices } = botsIn(folder);
  expect(bots.map(({ label, kind, target }) => [label, kind, target])).toEqual([
    ['a=b', 'module', join(folder, 'a=b .js')],
    ['ann', 'module', join(folder, 'ann.mjs')],
    ['bo.mjs', 'module', join(folder, 'bo.mjs')],
    ['bo.py', 'python', join(folder, 'bo.py')],
  ]);
  expect(notices).toEqual([
    expect.stringMatching(/^Passed over notes.txt in/),
    expect.stringMatching(/^Passed over old.js in .*--subfolders/),
  ]);
  expect([botsIn(join(folder, 'bo.py')), botsIn(join(folder, 'none'))]).toEqual([
    undefined,
    undefined,
  ]);
});

test('subfolders and zips enter where no bots lie beside them, or on request', () => {
  const folder = folderOf('ann.lee/a.py', 'bo.zip', '__pycache__/a.pyc', 'course.py');
  const handIns = ['ann.lee hand-in', 'bo hand-in'];
  expect(labels(botsIn(folder))).toEqual(['course python']);
  expect(labels(botsIn(folder, { subfolders: true }))).toEqual([...handIns, 'course python']);
  expect(labels(botsIn(folder, { adapter: join(folder, 'course.py') }))).toEqual(handIns);
});
