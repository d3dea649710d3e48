// A class's tournament from start to end. The long tests have the ways in which bots are named.
import { expect, test } from 'vitest';
import { scratchFolder } from './support/programs.ts';
import { plodder, simulatorHere, textIn } from './support/simulator.ts';

const WORDS = { 'dictionary.txt': 'apple\nbanana\ncherry\nfig\nkiwi\n' };

test("in a folder, a bot's fault costs one game, which the closing table says how to play again", async () => {
  const cwd = scratchFolder({
    ...WORDS,
    'my class/wild.mjs': plodder(`if (view.guessed.length > 2 && view.random() < 0.2) return '?'`),
    'my class/broken.mjs': 'export default {',
    'my class/notes.txt': '',
  });
  const args = ['tournament', 'my class', 'random', '-n', '10', '-s', '4', '--show', 'all'];
  const { status, stdout, stderr } = await simulatorHere(args, cwd);
  const lines = textIn(cwd).split('\n');
  const faults = lines.filter((line) => line.endsWith(',illegal'));
  expect([status, lines.length]).toEqual([0, 12]);
  expect(stdout.match(/\(wild\) made a guess that is not allowed/g)).toHaveLength(faults.length);
  expect(stderr).toMatch(/Passed over notes\.txt.*broken\.mjs.*SyntaxError.*left out/s);
  expect(stderr).toMatch(new RegExp(`^wild +[\\d.]+ ms +${faults.length} illegal$`, 'm'));

  const command = /^ {2}hangman-simulator (.*)/m.exec(stderr)?.[1] ?? '';
  const words = Array.from(command.matchAll(/"(.*?)"|\S+/g), ([word, inner]) => inner ?? word);
  expect((await simulatorHere(words, cwd)).stdout).toBe(`${lines[0]}\n${faults[0]}\n`);
});
