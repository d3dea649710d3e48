// Who enters a tournament, and under what name: folders, late entries and sweeps. Each case
// starts its bots' processes, which is slow.
import { describe, expect, test } from 'vitest';
import { scratchFolder } from './support/programs.ts';
import { csvHere, plodder, rowsOf, simulatorHere } from './support/simulator.ts';

const WORDS = { 'dictionary.txt': 'apple\nbanana\ncherry\nfig\nkiwi\n' };
const withBots = (...paths: string[]) =>
  scratchFolder({ ...WORDS, ...Object.fromEntries(paths.map((path) => [path, plodder()])) });

/** With `--on-fault stop` the modules share one thread, which starts sooner than a process each. */
async function rowsFor(args: string, cwd: string) {
  return rowsOf(await csvHere(`tournament ${args} -s 1 --on-fault stop`, cwd));
}
const fieldOf = async (args: string, cwd: string) =>
  (await rowsFor(`${args} --solo -n 1`, cwd)).map(({ player2 }) => player2);

describe('a folder is a field', () => {
  test.each([
    ['in', ['in/ann.mjs', 'in/bo.mjs'], 'ann bo'],
    ['in', ['in/ann.js', 'in/ann.mjs', 'in/bo.mjs'], 'ann.js ann.mjs bo'],
    ['in random', ['in/random.mjs', 'in/bo.mjs'], 'bo random.mjs random'],
    ['in bo=entropy', ['in/bo.mjs'], 'bo.mjs bo'],
    ['a b', ['a/ann.mjs', 'b/ann.mjs', 'b/bo.mjs'], 'a/ann b/ann bo'],
    ['random', ['random/ann.mjs'], 'random'],
    ['./random', ['random/ann.mjs'], 'ann'],
    ['year=2', ['year=2/ann.mjs'], 'ann'],
  ])('%s, with %j, enters %s', async (args, paths, names) => {
    const cwd = scratchFolder({
      ...WORDS,
      'package.json': '{"type":"module"}',
      ...Object.fromEntries(paths.map((path) => [path, plodder()])),
    });
    expect((await fieldOf(args, cwd)).join(' ')).toBe(names);
  });

  test('in which too few can start is an error that says why', async () => {
    const cwd = scratchFolder({ ...WORDS, 'in/broken.mjs': 'export default {' });
    expect(await simulatorHere('tournament in random', cwd)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/broken\.mjs.*SyntaxError.*no game to play/s),
    });
  });
});

describe('--gauntlet', () => {
  const facts = ({ deal, word, player2, player3, first, letters }: Record<string, string>) =>
    [deal, word, player2, player3, first, letters].join();

  test.each(['in/cy.mjs', 'cy.mjs'])(
    '%s plays the games that the first run lacks',
    async (late) => {
      const early = ['in/ann.mjs', 'in/bo.mjs'];
      const both = [
        ...(await rowsFor('in -n 6', withBots(...early))),
        ...(await rowsFor(`--gauntlet ${late} in -n 6`, withBots(...early, late))),
      ];
      const whole = await rowsFor('in -n 6', withBots(...early, 'in/cy.mjs'));
      expect(both.map(facts).sort()).toEqual(whole.map(facts).sort());
    },
  );

  test('leaves the others the names that they had', async () => {
    const cwd = scratchFolder({
      ...WORDS,
      'in/ann.mjs': plodder(),
      'in/ann.cjs': plodder().replace('export default', 'module.exports ='),
    });
    expect(await rowsFor('--gauntlet in/ann.cjs in -n 2', cwd)).toMatchObject([
      { player2: 'ann', player3: 'ann.cjs' },
      { player2: 'ann', player3: 'ann.cjs' },
    ]);
  });

  test('plays alone in solo', async () => {
    expect(await fieldOf('--gauntlet entropy', withBots())).toEqual(['entropy']);
  });
});

describe('sweeps', () => {
  test.each([
    ['survivor:width=1/2/all', 'survivor:width=1 survivor:width=2 survivor:width=all'],
    ['s=survivor:width=1..2/8', 's:width=1 s:width=2 s:width=8'],
    ['a.mjs:x=1..2,y=0.5/-1', 'bot:x=1,y=0.5 bot:x=1,y=-1 bot:x=2,y=0.5 bot:x=2,y=-1'],
    ['v=a.mjs:x=1/2,model=m/2', 'v:x=1,model=m/2 v:x=2,model=m/2'],
    ['a.mjs:path=../1 a.mjs:path=1/b', 'bot:path=../1 bot:path=1/b'],
  ])('%s stands for %s', async (args, names) => {
    expect((await fieldOf(args, withBots('a.mjs'))).join(' ')).toBe(names);
  });

  test('hand each entrant its own value, as a number', async () => {
    const bot = plodder('if (view.guessed.length === 0) return alphabet[options.skip + 1]');
    const rows = await rowsFor(
      'a.mjs:skip=1..3 --solo -n 1',
      scratchFolder({ ...WORDS, 'a.mjs': bot }),
    );
    expect(rows.map(({ letters }) => letters[0])).toEqual(['c', 'd', 'e']);
  });

  test("a bot's options enter the run's id, even behind a label", async () => {
    const cwd = withBots('a.mjs');
    const [one] = await rowsFor('v=a.mjs:x=1 --solo -n 1', cwd);
    const [two] = await rowsFor('v=a.mjs:x=2 --solo -n 1', cwd);
    expect([one.player2, two.player2]).toEqual(['v', 'v']);
    expect(one.run).not.toBe(two.run);
  });
});
