// Each kind of hand-in that remembers words is made to forget them, in its own process.
import { expect, test } from 'vitest';
import { hasPython } from './support/bots.ts';
import { scratchFolder } from './support/programs.ts';
import { columnOf, simulatorHere, textIn } from './support/simulator.ts';

const LETTERS = [...'abcdef'];
const WORDS = LETTERS.flatMap((a) => LETTERS.map((b) => `${a}${b}x`)).join('\n');

const pick = (memory: string) => `
  const fitting = view.candidates();
  const again = fitting.filter((word) => ${memory}?.includes(word));
  ${memory} = again.length > 0 ? again : fitting;
  return [...${memory}[0]].find((letter) => !view.guessed.includes(letter));`;
const botOf = (body: string) => `{ name: 'bot', create: () => ({ guess(view) { ${body} } }) }`;

const HONEST = `export default ${botOf(`let last; ${pick('last')}`)};`;
const PYTHON = `last = []
def guess(pattern, guessed, words):
    global last
    fitting = [w for w in words if all(c not in guessed if p == '_' else c == p for p, c in zip(pattern, w))]
    last = [w for w in fitting if w in last] or fitting
    return next(c for c in last[0] if c not in guessed)
`;

async function playedBy(file: string, source: string) {
  const cwd = scratchFolder({ 'dictionary.txt': WORDS, [`class/${file}`]: source });
  const { stderr } = await simulatorHere('tournament class candidate -n 8 -s 1', cwd);
  return { stderr, letters: columnOf(textIn(cwd), 'letters') };
}

test.each([
  ['a module', 'bot.mjs', `let last; export default ${botOf(pick('last'))};`],
  ['CommonJS', 'bot.cjs', `let last; module.exports = ${botOf(pick('last'))};`],
  ['a function', 'bot.js', `let last; function guess(view) { ${pick('last')} }`],
  ['a global', 'bot.mjs', `export default ${botOf(pick('globalThis.last'))};`],
  [
    'a file that cannot run twice',
    'bot.mjs',
    `if (globalThis.ran) throw 1; globalThis.ran = true; let last; export default ${botOf(pick('last'))};`,
  ],
  ...(hasPython ? [['Python', 'bot.py', PYTHON]] : []),
])('memory in %s gains nothing', async (_, file, source) => {
  const { stderr, letters } = await playedBy(file, source);
  expect(stderr).toMatch(/ms +remembers words \(made to forget\)/);
  expect(letters).toEqual((await playedBy('bot.mjs', HONEST)).letters);
});
