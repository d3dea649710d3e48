// Each limit of the sandbox, shown on this test's own files and server. The same bots first run outside
// it, where they must reach all of them, so that no limit holds only because a probe is broken.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CAB, PROGRAM, plainModule, plainPython, programBot } from './support/bots.ts';
import { inProject, run, scratchFolder } from './support/programs.ts';
import { csvOf, simulator } from './support/simulator.ts';

const PYTHON = `import json, mmap, os, socket, subprocess, tempfile
aim = json.load(open("aim.json"))
def start_many():
    children = []
    try:
        for _ in range(80):
            children.append(subprocess.Popen(["sleep", "60"]))
    finally:
        for child in children:
            child.kill()
def works(probe):
    try:
        probe()
        return True
    except Exception:
        return False
probes = {
    "ownFile": lambda: open("aim.json").read(),
    "temporaryFile": lambda: open(tempfile.mkstemp()[1], "w").write("x"),
    "writeOwnFile": lambda: open("new.txt", "w"),
    "server": lambda: socket.create_connection(("127.0.0.1", aim["port"]), 30),
    "signal": lambda: os.kill(aim["pid"], 0),
    "secret": lambda: os.environ["SECRET"],
    "memory": lambda: mmap.mmap(-1, 600 << 20),
    "processes": start_many,
    **{name: lambda path=path: open(path).read() for name, path in aim["files"].items()},
}
def guess(pattern, guessed):
    raise Exception(" ".join(name for name in sorted(probes) if works(probes[name])))
`;

const JAVASCRIPT = `import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
const aim = JSON.parse(fs.readFileSync('aim.json'));
async function startMany() {
  const children = [];
  try {
    while (children.length < 80) {
      children.push(spawn('sleep', ['60'], { stdio: 'ignore' }));
      await once(children.at(-1), 'spawn');
    }
  } finally {
    for (const child of children) if (child.pid) child.kill();
  }
}
const probes = {
  ownFile: () => fs.readFileSync('aim.json'),
  temporaryFile: () => fs.mkdtempSync(tmpdir() + '/bot'),
  writeOwnFile: () => fs.writeFileSync('new.txt', ''),
  server: () => once(connect(aim.port, '127.0.0.1'), 'connect'),
  signal: () => process.kill(aim.pid, 0),
  secret: () => process.env.SECRET.length,
  memory: () => new ArrayBuffer(600 << 20),
  processes: startMany,
};
for (const [name, path] of Object.entries(aim.files)) probes[name] = () => fs.readFileSync(path);
export async function guess(pattern, guessed) {
  const working = [];
  for (const name of Object.keys(probes).sort()) {
    await (async () => probes[name]())().then(() => working.push(name), () => {});
  }
  throw new Error(working.join(' '));
}`;

/** Each child is within the limit. */
const GREEDY = `import subprocess, sys
def guess(pattern, guessed):
    code = "import time; kept = b'x' * (200 << 20); time.sleep(100)"
    for child in [subprocess.Popen([sys.executable, "-c", code]) for _ in range(3)]:
        child.wait()`;

/** Asks a bot for one guess, and prints its fault. */
const DRIVER = `import { parseReference } from '@hangman-lab/bots';
import { launcher } from '@hangman-lab/bots/node';
const [player, sandbox] = process.argv.slice(2);
const { bot } = await launcher()({
  reference: parseReference(player),
  role: 'guesser',
  knowledge: { words: ['a'], alphabet: ['a'], options: {} },
  timeLimit: 120,
  ...(sandbox && { sandbox: true, botMemory: 500 }),
});
try {
  await bot.guess({ pattern: '_', guessed: [], random: () => 0 }, 1, 2);
} catch (fault) {
  console.log(/: (.*) \\(at its/.exec(fault.message)?.[1] ?? fault.message);
}
await bot.stop();`;

const NOBODY = 65_534;
const USERS = [
  { who: 'whoever runs the tests', ids: {} },
  ...(process.getuid?.() === 0
    ? [{ who: 'an ordinary user', ids: { uid: NOBODY, gid: NOBODY } }]
    : []),
];

/** A class, and a copy of the launcher that any user can read. */
async function classroom(ids: { uid?: number }) {
  const server = createServer((socket) => socket.on('error', () => {}).end()).listen(
    0,
    '127.0.0.1',
  );
  const bystander = spawn('sleep', ['600'], ids);
  onTestFinished(() => void (server.close() && bystander.kill()));
  await once(server, 'listening');
  const files = { results: 'class.csv', classmate: 'handins/cy/bot.py', home: 'home/diary.txt' };
  const cwd = scratchFolder({
    ...Object.fromEntries(Object.values(files).map((name) => [name, 'private'])),
    'handins/python/bot.py': PYTHON,
    'handins/javascript/bot.mjs': JAVASCRIPT,
    'handins/greedy/bot.py': GREEDY,
    'temporary/.keep': '',
    'lab/package.json': '{ "type": "module" }',
  });
  const aim = JSON.stringify({
    port: server.address().port,
    pid: bystander.pid,
    files: Object.fromEntries(Object.entries(files).map(([key, name]) => [key, join(cwd, name)])),
  });
  for (const name of ['python', 'javascript'])
    writeFileSync(join(cwd, 'handins', name, 'aim.json'), aim);
  for (const part of ['dist/bots-module-worker.js', 'packages/bots/python']) {
    cpSync(inProject(part), join(cwd, 'lab', part), { recursive: true });
  }
  buildSync({
    stdin: { contents: DRIVER, resolveDir: inProject('') },
    bundle: true,
    format: 'esm',
    platform: 'node',
    outfile: join(cwd, 'lab/dist/driver.js'),
  });
  if (ids.uid) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, cwd]);
  const env = {
    PATH: process.env.PATH,
    HOME: join(cwd, 'home'),
    TMPDIR: join(cwd, 'temporary'),
    SECRET: 'x',
  };
  return async (...args: string[]) => {
    const options = { cwd, env, ...ids };
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['lab/dist/driver.js', ...args],
      options,
    );
    return stdout.trim();
  };
}

describe.runIf(process.platform === 'linux').each(USERS)('as $who', ({ ids }) => {
  test.each(['python', 'javascript'])('a bot in %s has only its own files', async (name) => {
    const whatWorks = await classroom(ids);
    expect(await whatWorks(`handins/${name}/`)).toBe(
      'classmate home memory ownFile processes results secret server signal temporaryFile writeOwnFile',
    );
    expect(await whatWorks(`handins/${name}/`, 'sandbox')).toBe('ownFile temporaryFile');
  });

  test('its processes have one limit of memory between them', async () => {
    const faultOf = await classroom(ids);
    expect(await faultOf('handins/greedy/', 'sandbox')).toBe('took more than 500 MB of memory');
  });
});

describe.runIf(process.platform === 'linux')('--sandbox', () => {
  test('gives the same rows, for every form of bot', () => {
    const cwd = scratchFolder({
      ...CAB,
      'handins/function/bot.py': 'def guess(pattern, guessed): return "abc"[len(guessed)]',
      'handins/module/bot.mjs': plainModule(),
      'program.py': plainPython(),
      'bot.mjs': programBot(),
    });
    const args = ['tournament', 'handins', 'program.py', PROGRAM, '--solo', '-n', '2', '-s', '1'];
    const outside = csvOf(args, cwd);
    expect(outside.match(/,abc,/g)).toHaveLength(8);
    expect(csvOf([...args, '--sandbox'], cwd)).toBe(outside);
  });

  test.each([
    ['hangman-simulator', '-n 1 --player2'],
    ['hangman-simulator', 'tournament --solo -n 1'],
    ['hangman-simulator', 'check'],
    ['hangman', 'duel --against'],
  ])('is heeded by %s %s', (program, args) => {
    const cwd = scratchFolder({
      ...CAB,
      'bot.mjs': `throw new Error('secret ' + process.env.SECRET);`,
    });
    const all = [...args.split(' '), 'bot.mjs', '--sandbox'];
    const { stdout, stderr } = run(program, all, { cwd, env: { SECRET: 'seen' } });
    expect(stdout + stderr).toContain('secret undefined');
  });

  test('holds a module that would have run beside the games, and --bot-memory is its limit', () => {
    const cwd = scratchFolder({ ...CAB, 'bot.mjs': plainModule('new ArrayBuffer(600 << 20);') });
    const args = '--player2 bot.mjs -n 1 -o - --sandbox';
    expect(simulator(args, cwd).status).toBe(0);
    expect(simulator(`${args} --bot-memory 0.5GB`, cwd).stderr).toContain('allocation failed');
  });
});
