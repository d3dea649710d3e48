import { expect, test } from 'vitest';
import { parseReference, withOptions } from './reference.ts';

test.each([
  ['survivor:width=1/2/4', 'built-in', 'survivor:width=1/2/4', undefined, {}],
  ['v2=./bot.mjs', 'module', './bot.mjs', 'v2', {}],
  ['bot.cjs:depth=2,mix=0.5', 'module', 'bot.cjs', undefined, { depth: 2, mix: 0.5 }],
  ['a=my bot.py:x=-1e3, style = bold', 'python', 'my bot.py', 'a', { x: -1000, style: 'bold' }],
  ['C:\\bot.py', 'python', 'C:\\bot.py', undefined, {}],
  [
    'C:\\v1.js\\BOT.PY:from=D:\\a.py',
    'python',
    'C:\\v1.js\\BOT.PY',
    undefined,
    { from: 'D:\\a.py' },
  ],
  ['./b.py:d=1..8,w=1/2,h=0x10', 'python', './b.py', undefined, { d: '1..8', w: '1/2', h: '0x10' }],
  ['exec:python3 bot.py:depth=2', 'program', 'python3 bot.py:depth=2', undefined, {}],
])('%s is read', (text, kind, target, label, options) => {
  expect(parseReference(text)).toEqual({ kind, target, label, options });
});

test.each([
  ['bot.py:', 'Write name=value'],
  ['bot.py:depth', 'Write name=value'],
  ['bot.py:depth=', 'Write name=value'],
  ['bot.py:a=x\ny', 'Write name=value'],
  ['bot.py:a=1,a=2', 'twice'],
  ['bot.ts:a=1', 'Compile it'],
  ['./handins', 'tournament'],
  ['./bot.rb', '"exec:ruby bot.rb"'],
  ['C:\\bot.exe', '"exec:ruby bot.rb"'],
  ['exec: ', 'needs a command'],
  ['=random', 'cannot be a label'],
  [null, 'is not a player'],
  [{ name: 'mine' }, 'is not a player'],
  [{ name: '', create() {} }, 'as its name'],
])('%j is refused', (player, message) => {
  expect(() => parseReference(player)).toThrow(message);
});

test('options are written as they are read', () => {
  const { target, options } = parseReference('bot.py:depth=02,mix=.5,style=bold');
  expect(withOptions(target, options)).toBe('bot.py:depth=2,mix=0.5,style=bold');
});
