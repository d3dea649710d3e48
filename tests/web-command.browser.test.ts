// `hangman web`: its server, and the files that it writes.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { run, scratchFolder, start } from './support/programs.ts';
import { expectAccessible, press, see, seeLives, type, useSite } from './support/web.ts';

const open = useSite();
const SPELLING = { 'spelling.csv': 'word,category,hint\nheron,Birds,a tall wader\n' };

async function serve(...args: string[]) {
  const { child } = start('hangman', ['web', '--no-open', '--port', '0', ...args], {
    cwd: scratchFolder(SPELLING),
  });
  const output = String(await once(child.stdout, 'data'));
  return { output, url: new URL(/^Hangman is at (http:\/\/127\.0\.0\.1:\S+)/.exec(output)[1]) };
}

test('it serves the app and nothing else, and says when its port is in use', async () => {
  const { url } = await serve();
  await seeLives(await open(`${url}#/classic`), 6);
  for (const path of ['/spelling.csv', '/../hangman.js', '/%2e%2e/hangman.js', '/assets', '/%']) {
    const [response] = await once(get({ host: url.hostname, port: url.port, path }), 'response');
    expect([path, response.resume().statusCode]).toEqual([path, 404]);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  expect(
    run('hangman', ['web', '--no-open', '--port', url.port], { cwd: scratchFolder() }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`Port ${url.port} is in use.*--port`),
  });
});

test('--host adds the network’s address with a QR code, and --file leads to the list', async () => {
  const { output, url } = await serve('--host', '--file', 'spelling.csv', '--lives', '3');
  expect(output).toMatch(
    /On your network: http:\S+#\/list\/1\.\S+\n(.*\n)*█▀?.*▄|is on no network/,
  );
  await seeLives(await open(url.href), 3);
});

test('one file plays from the disk, with its hints, its coach and no network', async () => {
  const cwd = scratchFolder(SPELLING);
  const { status, stderr } = run(
    'hangman',
    ['web', '--file', 'spelling.csv', '--out', 'spelling.html'],
    { cwd },
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining('Read 1 word')]);
  const path = join(cwd, 'spelling.html');
  expect(readFileSync(path, 'utf8')).not.toMatch(/heron|wader/);
  const page = await open(pathToFileURL(path).href, { offline: true });
  await page.getByRole('img', { name: 'A snowman' }).waitFor();
  await press(page, /^Hint/);
  await see(page, 'a tall wader');
  await see(page, 'Category: Birds');
  await expectAccessible(page);
  await page.reload();
  await type(page, 'heron');
  await see(page, 'You won, with 5 lives left!');
  await press(page, 'Coach');
  await see(page, 'Every guess was as good as the coach’s');
});

test.each([
  ['--out a.html', 'give both --file and'],
  ['--out site --file spelling.csv', 'ends in .html'],
  ['--out a.html --file lost.csv', 'Cannot read lost.csv'],
  ['--out index.html --file index.html', 'would replace index.html'],
  ['--out site --lives 3', '--lives is for a list of your own'],
  ['--out site --port 80', 'cannot be used with'],
  ['--out .', 'index.html exists already'],
])('web %s is refused, and nothing is lost', (args, message) => {
  const cwd = scratchFolder({ ...SPELLING, 'index.html': 'mine' });
  expect(run('hangman', ['web', ...args.split(' ')], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(readFileSync(join(cwd, 'index.html'), 'utf8')).toBe('mine');
});

test('a site can be written over its earlier version', () => {
  const cwd = scratchFolder();
  const write = () => run('hangman', ['web', '--out', 'site/'], { cwd }).status;
  expect([write(), write()]).toEqual([0, 0]);
});
