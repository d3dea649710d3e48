// Runs of the simulator that take a while: a whole field in shards, and a process that is stopped.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, start } from './support/programs.ts';
import { csvHere, hasGrownTo, plodder, simulatorHere, textIn } from './support/simulator.ts';

test('the shards of a tournament of every built-in guesser make up the whole run', async () => {
  const args = 'tournament -n 8 -s 5';
  const [header, ...whole] = (await csvHere(args)).split(/(?<=\n)/);
  const shards = [];
  for (const part of [1, 2, 3]) {
    shards.push((await csvHere(`${args} --shard ${part}/3`)).split(/(?<=\n)/));
  }
  expect(shards.map((lines) => lines[0])).toEqual([header, header, header]);
  expect(shards.flatMap((lines) => lines.slice(1))).toEqual(whole);
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C says how to resume, and that finishes the default file in place',
  async () => {
    const cwd = scratchFolder({ 'dictionary.txt': 'apple\nbanana\ncherry\nfig\nkiwi\nñame\n' });
    const args = ['-q', '-n', '20', '--player2', 'slow.mjs'];
    const waits = `if (view.pattern.length === 3) while (!existsSync('go'))`;
    writeFileSync(join(cwd, 'slow.mjs'), `import { existsSync } from 'node:fs';${plodder(waits)}`);
    const { child, ended } = start('hangman-simulator', [...args, '-s', '1'], { cwd });
    await hasGrownTo(cwd, 200);
    child.kill('SIGINT');
    expect((await ended).stderr).toMatch(
      /Kept \d games? in .*\n.*same command again with --resume/,
    );

    writeFileSync(join(cwd, 'go'), '');
    await simulatorHere([...args, '--resume'], cwd);
    expect(textIn(cwd)).toBe(await csvHere([...args, '-s', '1'], cwd));
  },
);
