import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasPython, plainBot, plainModule } from '../../../../tests/support/bots.ts';
import { scratchFolder } from '../../../../tests/support/programs.ts';
import { newBot } from '../cli/new.ts';
import { check } from '../node/index.ts';

const dictionary = ['ant', 'heron', 'jazz', 'ox', 'sparrow', 'wren'];
const io = { stderr: { write: () => {} } };
const fail = (message: string) => {
  throw new Error(message);
};

describe('check', () => {
  test('finds the usual mistakes of every bot in one go', async () => {
    const { ok, bots } = await check({
      dictionary,
      botTimeout: 60,
      bots: [
        plainBot('sound'),
        plainBot('four', ({ pattern }) => (pattern.length === 4 ? fail('four') : undefined)),
        plainBot('trusting', (view) => void view.candidates()[0].length),
        plainBot('selfish', ({ solo, guessed }) =>
          solo ? undefined : 'abcdefghijklmnopqrstuvwxyz'[guessed.length >> 1],
        ),
        plainBot('hasty', ({ pattern }) => (pattern.includes('-') ? '-' : undefined)),
        { name: 'unready', create: () => fail('no model') },
      ],
    });
    expect([ok, ...bots.map(({ name, problems }) => [name, problems[0]?.kind])]).toEqual([
      false,
      ['sound', undefined],
      ['four', 'error'],
      ['trusting', 'error'],
      ['selfish', 'illegal'],
      ['hasty', 'illegal'],
      ['unready', 'start'],
    ]);
    expect(bots[1].problems).toEqual([
      {
        kind: 'error',
        detail: 'Error: four',
        message: expect.stringMatching(/threw Error: four .*word "\w{4}", board "____"/),
      },
    ]);
  });

  test('waits only once for a bot that hangs', async () => {
    const { bots } = await check({
      dictionary,
      botTimeout: 0.05,
      bots: [plainBot('hung', () => new Promise(() => {}))],
    });
    expect(bots).toMatchObject([{ rounds: 1, problems: [{ kind: 'timeout' }] }]);
  });

  test('notes a bot that a seed does not fix, and passes it', async () => {
    let games = 0;
    const moody = plainBot('moody', ({ guessed }) =>
      guessed.length === 0 && games++ === 0 ? 'z' : undefined,
    );
    expect(await check({ dictionary, bots: [moody, 'random'] })).toMatchObject({
      ok: true,
      bots: [{ notes: [expect.stringContaining('a seed will not repeat')] }, { notes: [] }],
    });
  });

  test('knows a chooser, and its problems', async () => {
    const picker = (word) => ({ name: word, create: () => ({ choose: () => word }) });
    expect((await check({ dictionary, bots: [picker('wren')] })).bots).toMatchObject([
      { role: 'chooser', problems: [] },
    ]);
    const { bots } = await check({ dictionary, chooser: true, bots: [picker('emu')] });
    expect(bots[0].problems).toEqual([
      { kind: 'illegal', message: 'It chose "emu", which is not in the dictionary (deal 1).' },
    ]);
  });

  test('takes a folder', async () => {
    const notices = [];
    const folder = scratchFolder({ 'ann.mjs': plainModule(), 'notes.txt': '' });
    const result = await check({
      dictionary,
      bots: [folder],
      onNotice: (notice) => notices.push(notice),
    });
    expect([result, notices]).toMatchObject([
      { ok: true, bots: [{ name: 'ann' }] },
      [expect.stringContaining('notes.txt'), expect.stringContaining('--sandbox')],
    ]);
    await expect(check({ bots: [scratchFolder()] })).rejects.toThrow('has no bots');
  });

  test.each([
    { bots: [] },
    { bots: 'random' },
    { bots: ['random'], botTimeout: 0 },
    { bots: ['random'], bot: 1 },
  ])('refuses %j', async (options) => {
    await expect(check(options)).rejects.toMatchObject({ name: 'UserError' });
  });
});

describe('new', () => {
  const extensions = hasPython ? ['mjs', 'py'] : ['mjs'];
  test.each(
    extensions.flatMap((extension) => ['guesser', 'chooser'].map((role) => [role, extension])),
  )('writes a %s in .%s that passes the check', async (role, extension) => {
    const path = join(scratchFolder(), 'bots', `zoë $&.${extension}`);
    await newBot(path, role, io);
    expect(readFileSync(path, 'utf8')).toContain(`"./zoë $&.${extension}"`);
    const { bots } = await check({
      dictionary,
      bots: [path],
      chooser: role === 'chooser',
      botTimeout: 60,
    });
    expect(bots).toMatchObject([
      { role, problems: [], notes: [expect.stringMatching(/^Playing with/)] },
    ]);
  });

  test('never replaces a file, and writes no other language', async () => {
    const folder = scratchFolder({ 'mine.py': 'my work' });
    await expect(newBot(join(folder, 'mine.py'), 'guesser', io)).rejects.toThrow('exists already');
    await expect(newBot(join(folder, 'mine.rb'), 'guesser', io)).rejects.toThrow('must end in .py');
    expect([
      readFileSync(join(folder, 'mine.py'), 'utf8'),
      existsSync(join(folder, 'mine.rb')),
    ]).toEqual(['my work', false]);
  });
});
