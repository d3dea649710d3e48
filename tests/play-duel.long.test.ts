// `hangman duel` against users' bots, each of which is a process.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { duel, moves, sitDown } from './support/play.ts';
import { scratchFolder } from './support/programs.ts';

/** A program that introduces itself, and then runs `onGuess` for each request. */
function programBot(onGuess: string) {
  const source = `require('readline').createInterface(process.stdin).on('line', (line) => {
    const ask = JSON.parse(line);
    if (ask.type === 'start') console.log('{"name":"outsider"}'); else { ${onGuess} }
  });`;
  return `exec:"${process.execPath}" "${join(scratchFolder({ 'bot.cjs': source }), 'bot.cjs')}"`;
}

test('a module and a program can be the opponent', async () => {
  const pick = `[...'bca'].find((letter) => !ask.guessed.includes(letter))`;
  const source = `export default { name: 'insider', create: () => ({ guess: (ask) => ${pick} }) };`;
  const insider = await duel('bot.mjs', ['x'], [], { 'bot.mjs': source });
  expect(moves(insider.stdout)).toBe('You guessed x, insider guessed b');
  const program = programBot(`console.log(JSON.stringify({ letter: ${pick} }))`);
  expect(moves((await duel(`v2=${program}`, ['b'])).stdout)).toBe('You guessed b, v2 guessed c');
});

test('a bot that breaks the rules is named, with the game, the word and the board', async () => {
  const { stderr, status } = await duel(programBot(`console.log('{"letter":"a"}')`), ['a']);
  expect(stderr).toContain(
    'In game 1, on the word "cab" with the board "_a_", the bot outsider repeated the letter "a".',
  );
  expect(status).toBe(1);
});

const moduleBot = (guess: string) => ({
  'bot.mjs': `export default { name: 'insider', create: ({ options }) => ({ guess: (view) => { ${guess} } }) };`,
});

test('a module that exits is reported', async () => {
  const { stderr, status } = await duel('bot.mjs', ['x'], [], moduleBot('process.exit(0);'));
  expect(stderr).toMatch(/In game 1, .* the bot insider .*status 0/);
  expect(status).toBe(1);
});

test('what a module prints waits until the screen is gone', async () => {
  const folder = scratchFolder(moduleBot(`console.log('psst'); return 'q';`));
  const args = ['duel', '--against', join(folder, 'bot.mjs')];
  const { stdin, stdout, stderr, sees, status } = sitDown(args, { columns: 80, rows: 24 });
  Object.assign(stderr, { isTTY: true });
  stdin.write('e\r');
  await sees('insider guessed q');
  expect(stderr.text).toBe('');
  stdin.write(':quit\r');
  await status;
  expect(stdout.text).not.toContain('psst');
  expect(stderr.text).toMatch(/The bot printed:\npsst\n$/);
});

test('a bot gets its options and the rules, and may name the word', async () => {
  const folder = scratchFolder(
    moduleBot(`return view.rules.wholeWord && view.wrongWords[0] === 'cob' ? options.say : 'z';`),
  );
  const { stdout } = await duel(`${join(folder, 'bot.mjs')}:say=cab`, ['cob'], ['--whole-word']);
  expect(stdout).toContain('insider:say=cab guessed "cab": right.');
});

test('Ctrl-C does not wait for a silent bot', async () => {
  const args = ['duel', '--against', programBot(''), '--bot-timeout', '1000'];
  const { stdin, sees, status } = sitDown(args, { columns: 80, rows: 24 });
  stdin.write('e\r');
  await sees('outsider is thinking');
  stdin.write('\x03');
  expect(await status).toBe(130);
});
