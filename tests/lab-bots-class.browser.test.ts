// A class's hand-ins in the lab, beside the same hand-ins on the command line.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { LAPTOP, PATIENCE, patient, runShown, TABLET } from './support/lab-bots.ts';
import { scratchFolder } from './support/programs.ts';
import { downloadBy, expectAccessible, press, see, useSite } from './support/web.ts';

vi.setConfig({ testTimeout: PATIENCE });
const open = useSite();

const ORDER = 'eaoistrlnudpmhcbgkfywvzxjq';
const FIRST_NEW = 'find((letter) => !guessed.includes(letter))';
const PLAIN = `function guess(pattern, guessed) { return [...'${ORDER}'].${FIRST_NEW}; }`;

const zipOf = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, each]) => [
        name,
        typeof each === 'string' ? strToU8(each) : each,
      ]),
    ),
  );

const HAND_INS = {
  'ann/solver.py': `from helper import first_new
ORDER = open('order.txt').read()
def guess(pattern, guessed):
    return first_new(ORDER, guessed)`,
  'ann/helper.py':
    'def first_new(order, tried):\n    return next(c for c in order if c not in tried)',
  'ann/order.txt': ORDER,
  'bo.zip': zipOf({
    'bo/bot.mjs': `import order from './order.mjs';
      export default { name: 'bo', create: () => ({
        guess: ({ guessed, candidates, random }) =>
          [...(candidates()[Math.floor(random() * candidates().length)] ?? ''), ...order()].${FIRST_NEW},
      }) };`,
    'bo/order.mjs': `import { readFileSync } from 'node:fs';
      export default function order() { return readFileSync(new URL('order.txt', import.meta.url), 'utf8'); }`,
    'bo/order.txt': ORDER,
  }),
  'cy/program.py': `import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    if asked['type'] == 'start':
        print(json.dumps({'name': 'cy'}))
    else:
        print(json.dumps({'letter': next(c for c in '${ORDER}' if c not in asked['guessed'])}))`,
  'dee/bot.js': "function guess(pattern, guessed) { console.log('hello'); return 'e'; }",
  'eve/bot.js': 'function guess(pattern, guessed) {',
  // It tries first the letters of the last word, and so gains when a word comes again.
  'fay/bot.js': `let last = '', board = '';
    function guess(pattern, guessed) {
      if (guessed.length === 0) last = board.replaceAll('_', '');
      board = pattern;
      return [...last, ...'${ORDER}'].${FIRST_NEW};
    }`,
  'notes.txt': 'Week 3',
};

const pickZip = (page, name: string, bytes: Uint8Array) =>
  page
    .locator('input[multiple]')
    .setInputFiles({ name, mimeType: 'application/zip', buffer: Buffer.from(bytes) });

const untimed = (marks: string) =>
  Papa.parse(marks, { header: true }).data.map(({ msPerGuess, ...rest }) => rest);

/** As from the desktop, which a script in the page cannot do. */
async function dropFolder(page, path: string) {
  const { x, y } = await page.getByText('Drop a folder').boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 5, data });
}

const within = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, each]) => [`${folder}/${name}`, each]));

test('a folder gets the same games, marks and pages as on the command line', async () => {
  const cwd = scratchFolder(within('handins', HAND_INS));
  const page = await open('#/lab/class', LAPTOP, patient);
  await dropFolder(page, join(cwd, 'handins'));
  await see(page, '6 hand-ins in handins');
  await see(page, 'Passed over notes.txt');
  expect(page.frames()).toHaveLength(1);
  await page.getByLabel('Games for each').fill('10');
  await page.getByText('Words, seed and adapter').click();
  await page.getByLabel('Seed').fill('7');
  await press(page, 'Play the tournament');
  const marks = String(await downloadBy(page, 'Mark sheet'));
  const pages = unzipSync(await downloadBy(page, 'All the feedback pages'));

  const statuses = await page.locator('.hand-ins summary').allTextContents();
  expect(statuses).toEqual([
    'No faults',
    'No faults',
    'No faults',
    'Forfeited 10 games',
    'Left out',
    'Remembers words',
  ]);
  await page.getByText('Forfeited 10 games').click();
  expect(await page.getByRole('group', { name: 'What it printed' }).innerText()).toMatch(/^hello/);
  await expectAccessible(page);
  await press(page, 'Page for eve');
  await page.frameLocator('.feedback-page').getByText('SyntaxError').first().waitFor();
  await press(page, 'Close');

  await runShown(page, 0, cwd);
  await runShown(page, 2, cwd);
  const there = (name: string) => readFileSync(join(cwd, name), 'utf8');
  expect(String(await downloadBy(page, 'CSV'))).toBe(there('class.csv'));
  expect(Object.keys(pages)).toEqual([
    'marks.csv',
    ...['ann', 'bo', 'cy', 'dee', 'eve', 'fay'].map((name) => `${name}.html`),
  ]);
  expect(strFromU8(pages['marks.csv'])).toBe(marks.replace(/^\ufeff/, ''));
  expect(untimed(marks)).toEqual(untimed(there('feedback/marks.csv')));
});

test('a zip is played in duels, and a bot that hangs is withdrawn', async () => {
  const page = await open('#/lab/class', TABLET, patient);
  const files = { 'ann.js': PLAIN, 'hal.js': 'function guess(pattern, guessed) { for (;;); }' };
  await pickZip(page, '3b.zip', zipOf({ ...within('week 3', files), '__MACOSX/._ann.js': '' }));
  await see(page, '2 hand-ins in 3b');
  await page.getByLabel('How they meet').selectOption('Each pair duels');
  await page.getByLabel('Games for each pair').fill('10');
  await page.getByLabel('Seconds for a guess').fill('1');
  await press(page, 'Play the tournament');
  await page.getByRole('button', { name: 'Mark sheet' }).waitFor();
  expect(await page.locator('.hand-ins summary').allTextContents()).toEqual([
    'No faults',
    'Withdrawn',
  ]);
  await expectAccessible(page);
});

test('what is no class, or too large a one, is refused with the way on', async () => {
  const page = await open('#/lab/class', LAPTOP, patient);
  await pickZip(page, 'torn.zip', zipOf({ 'ann.js': PLAIN }).slice(0, 40));
  await see(page, 'torn.zip is not a zip that can be opened');
  await page.locator('input[webkitdirectory]').setInputFiles(scratchFolder({ 'ann.txt': 'Essay' }));
  await see(page, 'has no bots');
  const many = Array.from({ length: 61 }, (_, number) => [`${number}.js`, PLAIN]);
  await pickZip(page, 'year.zip', zipOf(Object.fromEntries(many)));
  await see(page, /That is 61 hand-ins.*hangman-simulator tournament/);
  expect(await page.getByRole('button', { name: 'Play the tournament' }).count()).toBe(0);
});
