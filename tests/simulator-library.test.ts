// simulate, tournament and writeResults, against the program that they underlie.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, readResults, writeResults } from '@hangman-lab/analyzer/node';
import { UserError } from '@hangman-lab/messages';
import { simulate, tournament } from '@hangman-lab/simulator/node';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/programs.ts';
import { csvHere, textIn } from './support/simulator.ts';

const dictionary = ['heron', 'ice "tea", hot', '=sum', 'wren'];

async function all<Item>(items: AsyncIterable<Item>) {
  const gathered: Item[] = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}

const botCalled = (name: string, before = (_view) => {}) => ({
  name,
  create: ({ alphabet }) => ({
    guess: (view) => before(view) ?? alphabet.find((letter) => !view.guessed.includes(letter)),
  }),
});

test('a game is its row, in camelCase', async () => {
  const options = { dictionary: ['wren'], player2: 'candidate', player3: 'none', wholeWord: true };
  expect(await all(simulate({ ...options, games: 1, seed: 3 }))).toEqual([
    {
      game: 1,
      word: 'wren',
      guesses: 1,
      winner: 2,
      winnerStrategy: 'candidate',
      letters: '[wren]',
      first: 2,
      player2: 'candidate',
      player3: null,
      chooser: 'shuffle',
      lives: null,
      deal: 1,
      seed: 3,
      dictionary: expect.stringMatching(/^words@[0-9a-f]{8}$/),
      known: null,
      run: expect.stringMatching(/^run-[0-9a-f]{8}$/),
      runGames: 1,
      version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
      rules: 'whole-word=1',
      fault: null,
    },
  ]);
});

test.each([
  [simulate, { games: 5000 }, '-n 5000'],
  [
    simulate,
    { player2: '@a,b=entropy', wrongWordCost: 2, lives: 3 },
    '--player2 @a,b=entropy --wrong-word-cost 2 --lives 3',
  ],
  [
    simulate,
    { games: 9, first: 3, shard: '2/3', holdout: 0.5 },
    '-n 9 --first 3 --shard 2/3 --holdout 0.5',
  ],
  [
    tournament,
    { guessers: ['random', 'survivor:width=1/2'] },
    'tournament random survivor:width=1/2',
  ],
])('writeResults gives the bytes of the program, for case %#', async (play, options, args) => {
  const cwd = scratchFolder({ 'words.json': JSON.stringify(dictionary) });
  const games = play({ ...options, dictionary: join(cwd, 'words.json'), seed: 1 });
  const count = await writeResults(games, join(cwd, 'new/games.csv'));
  const csv = await csvHere(`${args} -d words.json -s 1`, cwd);
  expect([count, textIn(cwd, 'new/games.csv') === csv]).toEqual([csv.split('\n').length - 2, true]);
});

test('writeResults replaces a file only when forced, and not for a run that cannot start', async () => {
  const cwd = scratchFolder({ 'old.csv': 'earlier' });
  const path = join(cwd, 'old.csv');
  await expect(writeResults(simulate({ dictionary }), path)).rejects.toThrow('exists already');
  await expect(writeResults(simulate({ lives: 0 }), path, { force: true })).rejects.toThrow(
    'lives',
  );
  await expect(writeResults([{ game: 1 }], path, { force: true })).rejects.toThrow(
    'word must be a string',
  );
  expect(textIn(cwd, 'old.csv')).toBe('earlier');
  await writeResults([], path, { force: true });
  expect(textIn(cwd, 'old.csv')).toMatch(/^game,.*,fault\n$/);
});

test('writeResults can replace the very file that the games come from', async () => {
  const cwd = scratchFolder();
  const path = join(cwd, 'run.csv');
  // The long name makes the file longer than what a reader takes in at once.
  const player2 = `${'x'.repeat(60)}=frequency`;
  await writeResults(simulate({ dictionary, player2, games: 20_000, seed: 1 }), path);
  const whole = textIn(cwd, 'run.csv');
  const read = () => readResults(path, { onNotice: expect.unreachable });
  expect(await writeResults(read(), path, { force: true })).toBe(20_000);

  async function* thenJunk() {
    yield* simulate({ dictionary, games: 1 });
    yield 'junk';
  }
  await expect(writeResults(thenJunk(), path, { force: true })).rejects.toThrow('Item 2 is not');
  expect([readdirSync(cwd), textIn(cwd, 'run.csv') === whole]).toEqual([['run.csv'], true]);
});

test('writeResults takes games whose empty fields were left out, but none of a wrong type', async () => {
  const cwd = scratchFolder();
  const games = await all(simulate({ dictionary, player3: 'none', games: 4, out: join(cwd, 'a') }));
  const compact = JSON.parse(JSON.stringify(games, (_, value) => value ?? undefined));
  await writeResults(compact, join(cwd, 'b'));
  expect(textIn(cwd, 'b')).toBe(textIn(cwd, 'a'));
  await expect(writeResults([{ ...games[0], letters: ['e'] }], join(cwd, 'c'))).rejects.toThrow(
    'letters must be a string',
  );
  await expect(writeResults(games, '-')).rejects.toThrow('Give games and a path');
});

test('a run that a fault stopped keeps its games, and can be resumed with forfeits', async () => {
  const cwd = scratchFolder();
  const player2 = botCalled('shaky', ({ pattern }) => (pattern.startsWith('=') ? '?' : undefined));
  const options = { dictionary, player2, games: 8, seed: 2 };
  const out = join(cwd, 'run.csv');
  await expect(writeResults(simulate(options), out)).rejects.toThrow('shaky');
  const kept = textIn(cwd, 'run.csv').split('\n').length - 2;
  expect(kept).toBeGreaterThan(0);

  const rest = simulate({ dictionary, player2, out, resume: true, onFault: 'forfeit' });
  expect((await all(rest)).map(({ game }) => game)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].slice(kept));
  expect(rest.botReports()).toMatchObject([{ name: 'shaky', faults: { illegal: 2 } }]);
  await writeResults(simulate({ ...options, onFault: 'forfeit' }), join(cwd, 'whole.csv'));
  expect(textIn(cwd, 'run.csv')).toBe(textIn(cwd, 'whole.csv'));
});

test('analyze judges the whole of a resumed run, finished or not', async () => {
  const options = { dictionary, games: 30, seed: 1 };
  const whole = await analyze(simulate(options));
  const out = join(scratchFolder(), 'run.csv');
  await writeResults((await all(simulate(options))).slice(0, 20), out);
  const resumed = simulate({ ...options, out, resume: true });
  expect(await analyze(resumed)).toEqual(whole);
  expect(await analyze(resumed)).toEqual(whole);
  expect(await all(resumed)).toEqual([]);
});

test('nothing happens before the loop, and each loop gives the same games', async () => {
  const out = join(scratchFolder(), 'run.csv');
  const games = simulate({ dictionary, games: 20, out, force: true });
  await new Promise(setImmediate);
  expect(existsSync(out)).toBe(false);
  expect(await all(games)).toEqual(await all(games));
});

test('an abort ends an endless run with its reason, at the very next game', async () => {
  const controller = new AbortController();
  let seen = 0;
  const loop = async () => {
    for await (const _ of simulate({ dictionary, games: 1e10, signal: controller.signal })) {
      if (++seen === 100) controller.abort(new Error('enough'));
    }
  };
  await expect(loop()).rejects.toThrow('enough');
  expect(seen).toBe(100);
});

test("a bot object's version enters the run's id", async () => {
  const runOf = async (version: number) =>
    (await all(simulate({ dictionary, player2: { ...botCalled('a'), version }, seed: 1 })))[0].run;
  expect(await runOf(1)).toBe(await runOf(1));
  expect(await runOf(1)).not.toBe(await runOf(2));
});

test('weighted words are dealt by their counts, and notices go to onNotice', async () => {
  const notices: string[] = [];
  const counted = [
    ['heron', 9],
    ['wren', 1],
  ];
  const onNotice = (notice: string) => notices.push(notice);
  const games = await all(
    simulate({ dictionary: counted, weighted: true, games: 1000, seed: 1, onNotice }),
  );
  expect(games[0].chooser).toBe('weighted');
  expect(Math.abs(games.filter(({ word }) => word === 'heron').length - 900)).toBeLessThan(38);
  expect(notices.at(-1)).toBe('Playing 1,000 games with seed 1.');
});

test.each([
  [simulate, { gmes: 5 }, 'Did you mean "games"?'],
  [simulate, { games: '5' }, '"games" must be a whole number'],
  [simulate, { seed: -1 }, '"seed" must be a whole number'],
  [simulate, { first: 1 }, '"alternate"'],
  [simulate, { holdout: 10 }, 'between 0 and 1'],
  [simulate, { word: 7 }, 'a string'],
  [simulate, { shard: '3/2', seed: 1 }, 'from 1 to K'],
  [simulate, { shard: '1/2' }, 'needs --seed'],
  [simulate, { out: '-' }, 'the path of a file'],
  [simulate, { player2: {} }, 'is not a player'],
  [simulate, { player3: null }, 'is not a player'],
  [simulate, { player2: botCalled('a'), player3: botCalled('a') }, 'another name'],
  [simulate, { player2: 'team/a=frequency' }, 'The label "team/a" has a slash'],
  [simulate, { player2: 'team/a=./bot.py' }, 'Try "team-a"'],
  [simulate, { player2: 'team/a=exec:ruby bot.rb' }, 'has a slash'],
  [simulate, { player2: 'team/a=bot.py' }, 'cannot have a slash'],
  [tournament, { guessers: ['team/a=frequency', 'random'] }, 'has a slash'],
  [tournament, { guessers: 'random' }, 'an array'],
  [tournament, { player2: 'random' }, 'no option "player2"'],
])('bad options are a UserError, in case %#', async (play, options, message) => {
  const error = await all(play({ dictionary, ...options })).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
});
