// Writing a bot in Python in the lab, with real Pyodide.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import {
  anotherTab,
  codeIn,
  editor,
  expectSameOnCommandLine,
  LAPTOP,
  listener,
  PATIENCE,
  patient,
  printed,
  score,
} from './support/lab-bots.ts';
import { inProject } from './support/programs.ts';
import { expectAccessible, press, see, useSite } from './support/web.ts';

vi.setConfig({ testTimeout: PATIENCE });
const open = useSite();

test('Python is fetched when first wanted, works offline, and plays as on the command line', async () => {
  const { url, heard } = await listener();
  const asked: string[] = [];
  const home = await open('', { ...LAPTOP, serviceWorkers: 'allow' }, patient);
  home.context().on('request', (request) => asked.push(request.url()));
  const page = await anotherTab(home, '#/lab/bot');
  await editor(page).waitFor();
  expect(await codeIn(page)).toBe(readFileSync(inProject('examples/starters/guesser.py'), 'utf8'));
  await expectAccessible(page);
  await page.waitForFunction('navigator.serviceWorker.controller');
  expect(asked.filter((address) => /pyodide|python/.test(address))).toEqual([]);

  await editor(page).fill('x = 1\ndef guess(pattern, guessed)\n    return "e"\n');
  await press(page, 'Score it');
  await page.getByRole('progressbar', { name: 'Python' }).waitFor();
  await see(page, /SyntaxError: expected ':' \(at its line 2\)/);
  await press(page, 'Go to line 2');
  await page.keyboard.type('#');
  expect(await codeIn(page)).toContain('\n#def guess');
  await expectAccessible(page);

  const { origin } = new URL(page.url());
  expect(asked.filter((each) => /^http/.test(each) && !each.startsWith(origin))).toEqual([]);
  await page.context().setOffline(true);
  await page.reload();
  await score(
    page,
    `import random

def guess(pattern, guessed):
    left = [letter for letter in set('eaoistrlnu') if letter not in guessed]
    print(pattern)
    return random.choice(left or [letter for letter in 'dpmhcbgkfy' if letter not in guessed])
`,
  );
  expect(await printed(page)).toMatch(/^_+\n/);
  await expectSameOnCommandLine(page, 'my-bot.py');

  await page.context().setOffline(false);
  await score(
    page,
    `import js
import numpy as np
request = js.XMLHttpRequest.new()
request.open('GET', '${url}', False)
request.send()

def guess(pattern, guessed):
    while np:
        pass
`,
  );
  await see(
    page,
    /NameError.*line 8.*the browser has no numpy: to use it, run the bot on the command line/,
  );
  await see(page, /NetworkError.*line 5/);
  expect(heard.connections).toBe(0);
});
