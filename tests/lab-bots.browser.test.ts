// Writing a bot in the lab, and what its sandbox keeps from it.
import { expect, test, vi } from 'vitest';
import {
  anotherTab,
  codeIn,
  editor,
  expectSameOnCommandLine,
  gamesIn,
  LAPTOP,
  listener,
  PATIENCE,
  patient,
  printed,
  score,
  TABLET,
} from './support/lab-bots.ts';
import { expectAccessible, press, see, useSite } from './support/web.ts';

vi.setConfig({ testTimeout: PATIENCE });
const open = useSite();

const IN_ORDER = "[...'eaoistrlnudpmhcbgkfywvzxjq'].find((letter) => !guessed.includes(letter))";
/** Once only: a bot that is started again has too few games left to get there. */
const inOneGame = (statement: string) => `let games = 0;
export function guess(pattern, guessed) {
  if (guessed.length === 0 && ++games === 150) ${statement};
  return ${IN_ORDER};
}`;

async function inJavaScript(options = LAPTOP) {
  const page = await open('#/lab/bot', options, patient);
  await page.getByLabel('JavaScript', { exact: true }).check();
  return page;
}

test('a JavaScript bot is scored, reviewed and compared, and plays the same on the command line', async () => {
  const page = await inJavaScript(TABLET);
  await score(
    page,
    `export function guess(pattern, guessed, alphabet) {
      const left = alphabet.filter((letter) => !guessed.includes(letter));
      console.log('<b>', guessed);
      for (let roll = 0; roll < 100 * guessed.length; roll++) Math.random();
      if (pattern === '____' && guessed.length === 5) return nothing;
      return left[Math.floor(Math.random() * left.length)];
    }`,
  );
  expect(await printed(page)).toMatch(/^<b> \[\]\n<b> \["\w"\].*The rest is not shown/s);
  await see(page, /threw ReferenceError: nothing is not defined \(at its line 5\)/);
  expect(
    await page
      .locator('.cm-lintRange-error')
      .allTextContents()
      .then((parts) => parts.join('')),
  ).toContain('return nothing');
  await expectSameOnCommandLine(page, 'my-bot.mjs');
  await see(page, /^Solved /);

  await press(page, 'Back to the example');
  await score(page);
  await see(page, /my-bot-v2 \(run 2\) is ahead of my-bot-v1 \(run 1\)/);
  await page.locator('.lesson').first().waitFor();
  await expectAccessible(page);
  await press(page, 'Edit version 1');
  await expect.poll(() => codeIn(page)).toContain('return nothing');
});

test('a bot reaches neither the network, the page, what is stored nor the secret word', async () => {
  const { url, heard } = await listener();
  const page = await anotherTab(await open('', LAPTOP), '#/lab/bot');
  await page.getByLabel('JavaScript', { exact: true }).check();
  await score(
    page,
    `const url = '${url}';
    const opened = (thing) => new Promise((onopen, onerror) => Object.assign(thing, { onopen, onsuccess: onopen, onerror }));
    const ways = {
      fetch: () => fetch(url, { mode: 'no-cors' }),
      request: () => { const request = new XMLHttpRequest(); request.open('GET', url, false); request.send(); },
      socket: () => opened(new WebSocket(url.replace('http', 'ws'))),
      events: () => opened(new EventSource(url)),
      module: () => eval('import(url)'),
      font: () => new FontFace('any', 'url(' + url + ')').load(),
      peer: () => new RTCPeerConnection(),
      worker: () => new Worker('data:,'),
      page: () => parent.document,
      frame: () => postMessage('hello'),
      local: () => localStorage.length,
      database: () => opened(indexedDB.open('any')),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      sums: () => 1 + 1,
    };
    const open = [];
    for (const [name, way] of Object.entries(ways)) try { await way(); open.push(name); } catch {}
    console.log(open, origin);
    // From here on it overhears all that its worker is sent.
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data');
    let left = 3;
    Object.defineProperty(MessageEvent.prototype, 'data', { get() { if (left-- > 0) console.log(get.call(this)); return get.call(this); } });
    export const guess = (pattern, guessed) => ${IN_ORDER};`,
  );
  const [reached, ...overheard] = (await printed(page)).split('\n');
  expect(reached).toBe('["sums"] null');
  expect(heard.connections).toBe(0);
  const [{ word }] = await gamesIn(page);
  expect(JSON.parse(overheard[0]).view.pattern).toBe('_'.repeat(word.length));
  expect(overheard.join()).not.toContain(word);

  // The page itself is heard, so the bot would have been.
  await page.evaluate((url) => fetch(url), url);
  expect(heard.connections).toBeGreaterThan(0);
});

test.each([
  [
    'an endless loop',
    "for (console.log('spinning'); ; );",
    /did not answer within 3 seconds/,
    'timeout',
  ],
  [
    'a flood of prints',
    "for (;;) console.log('spinning')",
    /printed too much for one answer/,
    'timeout',
  ],
  [
    'a flood of messages',
    `{
      console.log('spinning');
      Object.defineProperty(MessageEvent.prototype, 'data', { get() { for (;;) this.target.postMessage(0); } });
    }`,
    /sent something other than its answer/,
    'error',
  ],
])('%s costs the bot its game, and the page stays usable', async (_, statement, told, kind) => {
  const page = await inJavaScript();
  await editor(page).fill(inOneGame(statement));
  await press(page, 'Score it');
  await page.getByRole('group', { name: 'What it prints' }).waitFor();
  await editor(page).fill('// still here');
  await page.locator('.standing').waitFor();
  await see(page, told);
  expect(await codeIn(page)).toBe('// still here');
  expect((await printed(page)).length).toBeLessThan(60_000);
  const own = (await gamesIn(page)).filter(({ player2 }) => player2 === 'my-bot-v1');
  expect(own).toHaveLength(200);
  expect(own.flatMap(({ fault }, at) => (fault ? [at + 1, fault] : []))).toEqual([150, kind]);
});

test('code survives a reload, a crash and a second tab, and opening a link runs none', async () => {
  const page = await inJavaScript();
  await editor(page).fill('for (;;);');
  await page.reload();
  await editor(page).waitFor();
  expect(await codeIn(page)).toBe('for (;;);');

  const second = await anotherTab(page, '#/lab/bot/run/score');
  await editor(second).fill('for (;;); // second');
  await expect.poll(() => codeIn(page)).toBe('for (;;); // second');
  expect(second.frames()).toHaveLength(1);
  await second.close();

  await editor(page).fill('for (;;); // last');
  const crashed = page.waitForEvent('crash');
  (await page.context().newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;
  const third = await anotherTab(page, '#/lab/bot');
  await editor(third).waitFor();
  expect(await codeIn(third)).toBe('for (;;); // last');

  // Code that was never scored is not lost to the example either.
  await press(third, 'Back to the example');
  await press(third, 'Edit version 1');
  await expect.poll(() => codeIn(third)).toBe('for (;;); // last');
  expect(third.frames()).toHaveLength(1);
});
