import { rewriteJavaScript } from '@hangman-lab/bots/functions/javascript-rewrite';
import { expect, test } from 'vitest';
import { modulesOf } from './modules.ts';

function run(texts: Record<string, string>) {
  const entries = Object.entries(texts).map(([name, text]) => [`/hand in#1/${name}`, text]);
  const scripts = entries.filter(([path]) => path.endsWith('js'));
  const [[path]] = entries;
  return modulesOf({
    path,
    files: new Map(entries.map(([path, text]) => [path, new TextEncoder().encode(text)])),
    code: new Map(scripts.map(([path, text]) => [path, rewriteJavaScript(text)])),
  }).namespace(path);
}

test('a bot imports and requires its own files', async () => {
  const { default: found } = await run({
    'src/bot.mjs': `import first, { second } from '../lib/one.mjs';
      const { third } = require('./two');
      export default [first(), second, third, require('./three.json')];`,
    'lib/one.mjs': 'export default function first() { return 1; }\nexport const second = 2;',
    'src/two.js': 'module.exports = { third: 3 };',
    'src/three.json': '4',
  });
  expect(found).toEqual([1, 2, 3, 4]);
});

test('it reads its own data in the usual ways, and nothing else', async () => {
  const { default: found } = await run({
    'bot.js': `const fs = require('node:fs'), path = require('path');
      module.exports = [
        fs.readFileSync('my words.txt', 'utf8'),
        fs.readFileSync(path.join(__dirname, 'my words.txt')).toString(),
        await fs.promises.readFile(new URL('./my words.txt', import.meta.url)),
        fs.existsSync('../other/bot.js'),
      ];`,
    'my words.txt': 'jazz',
  });
  expect(found).toEqual(['jazz', 'jazz', 'jazz', false]);
});

test('a package is missed in the words that Python uses, which lead to the command line', async () => {
  await expect(run({ 'bot.js': "require('lodash')" })).rejects.toThrow("No module named 'lodash'");
});
