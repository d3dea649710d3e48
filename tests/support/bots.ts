// Small bots for tests, as source text and as objects.
import { spawnSync } from 'node:child_process';

export const hasPython = ['python3', 'python', 'py'].some(
  (command) => spawnSync(command, ['--version']).status === 0,
);

/** A module that wins "cab" in three guesses a game. `fault` runs at the second guess of game 3. */
export const moduleBot = (fault = '') => `let guesses = 0;
export default { name: 'mine', create: ({ alphabet }) => ({ guess(view) {
  if (++guesses === 8) { ${fault} }
  return alphabet[view.guessed.length];
} }) };`;

/** The same as a program. `first` runs before anything else. */
export const programBot = (
  fault = '',
  first = '',
) => `import { createInterface } from 'node:readline';
${first}
const say = (reply) => console.log(JSON.stringify(reply));
createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.type === 'start') return say({ name: 'mine', extra: 1 });
  if (message.game === 3 && message.guessed.length === 1) { ${fault} }
  say({ letter: 'abc'[message.guessed.length] });
});`;

/** A module that goes through the alphabet. `before` runs at each guess, and `first` at the start. */
export const plainModule = (before = '', first = '') => `${first}
export default { name: 'bot', create: ({ alphabet, options }) => ({ guess(view) {
  ${before}
  return alphabet.find((letter) => !view.guessed.includes(letter));
} }) };`;

/** The same in Python. `before` is one line. */
export const plainPython = (before = 'pass') => `import json, os, sys, time
start = json.loads(input())
print(json.dumps({"name": "bot"}))
for view in map(json.loads, sys.stdin):
    ${before}
    print(json.dumps({"letter": next(c for c in start["alphabet"] if c not in view["guessed"])}))
`;

/** The same as an object. Where `instead` gives anything, that is its answer. */
export const plainBot = (name: string, instead = (_view): unknown => undefined) => ({
  name,
  create: ({ alphabet }) => ({
    guess: (view) => instead(view) ?? alphabet.find((letter) => !view.guessed.includes(letter)),
  }),
});

/** Whether a process is still there. One that has died but not been collected is not. */
export function isRunning(pid: number) {
  if (process.platform !== 'win32') {
    return /^[^Z]/.test(
      spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' }).stdout.trim(),
    );
  }
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Runs `programBot` when it is saved as bot.mjs. */
export const PROGRAM = `exec:"${process.execPath}" bot.mjs`;
export const CAB = { 'dictionary.txt': 'cab\n' };
export const solo = (bot: string, ...more: string[]) => [
  '--player2',
  bot,
  '--player3',
  'none',
  '-s',
  '1',
  ...more,
];
