// A teacher's words, from a paste or a file to a pupil's last word.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { inProject, scratchFolder } from './support/programs.ts';
import {
  downloadBy,
  expectAccessible,
  follow,
  giveUp,
  listAddress,
  press,
  see,
  seeLives,
  type,
  useSite,
  visit,
} from './support/web.ts';

const open = useSite();
const SCHOOL = 'https://school.example/';
const MARKUP = '<img src=x onerror=alert(1)></script>';

/** The app as a public host would have it. No request leaves the browser. */
const atSchool = (address: string) =>
  open(SCHOOL + address, {}, (page) =>
    page.context().route('**', (route) => {
      const path = new URL(route.request().url()).pathname.slice(1) || 'index.html';
      return route.fulfill({ path: inProject(`dist/web/${path}`) });
    }),
  );

async function paste(page, text: string) {
  await page.getByLabel('Paste your words').fill(text);
  await press(page, 'Use these words');
}

async function scanned(page) {
  const pixels = await page.getByRole('img', { name: 'QR code' }).evaluate((svg) => {
    const size = 3 * svg.viewBox.baseVal.width;
    const pen = new OffscreenCanvas(size, size).getContext('2d');
    pen.scale(3, 3);
    pen.fill(new Path2D(svg.firstChild.getAttribute('d')));
    return [...pen.getImageData(0, 0, size, size).data.filter((_, at) => at % 4 === 3)]
      .map((ink) => +!ink)
      .join('');
  });
  const rgba = Uint8ClampedArray.from(
    { length: 4 * pixels.length },
    (_, at) => 255 * pixels[at >> 2],
  );
  return jsQR(rgba, Math.sqrt(pixels.length), Math.sqrt(pixels.length)).data;
}

test('a pasted list is corrected and projected, and a pupil practises what was missed', async () => {
  const page = await atSchool('#/teacher');
  await see(page, 'None yet');
  await expectAccessible(page);
  await paste(
    page,
    'word,category,hint\nheorn,Birds,a tall wader\nwren,Birds,tiny and loud\nrowan,Trees,red berries',
  );
  await see(page, 'Read 3 words');
  expect(await page.getByLabel('Hint 2').inputValue()).toBe('tiny and loud');
  await page.getByLabel('Word 1', { exact: true }).fill('Heron');
  await press(page, 'Remove word 3');
  await page.getByLabel('Lives').selectOption('4');
  await expectAccessible(page);
  await follow(page, 'Give it to the class');
  const link = await scanned(page);
  expect(link).toBe(await page.getByRole('textbox').inputValue());
  expect(link).toMatch(/^https:\/\/school\.example\/#\/list\/1\.[\w-]+$/);
  expect(link + Buffer.from(link.split('.').at(-1), 'base64url')).not.toMatch(/heron|wren/i);
  await expectAccessible(page);

  const pupil = await atSchool(link.slice(SCHOOL.length));
  await seeLives(pupil, 4);
  await pupil.getByRole('img', { name: 'A snowman' }).waitFor();
  await see(pupil, 'Category: Birds');
  const missed = await giveUp(pupil);
  await press(pupil, 'Next word');
  await type(pupil, missed === 'wren' ? 'heron' : 'wren');
  await see(pupil, 'You finished, with 1 of 2 words right.');
  expect(await pupil.getByRole('listitem').allTextContents()).toEqual([missed]);
  await expectAccessible(pupil);
  await press(pupil, 'Practise the missed word');
  await type(pupil, missed);
  await see(pupil, 'You finished, with 1 of 1 word right.');
  await visit(pupil, '#/');
  await follow(pupil, 'Spelling words');
  await see(pupil, 'You finished');
});

test('a dropped file can be read from another column, and stays on the device', async () => {
  const page = await open('#/teacher', { colorScheme: 'dark' });
  const drop = async (name, content) => {
    const dataTransfer = await page.evaluateHandle(
      ([name, content]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], name));
        return transfer;
      },
      [name, content],
    );
    await page.getByText('Or drop a file').dispatchEvent('drop', { dataTransfer });
  };
  await drop('scan.pdf', '%PDF-1.7\n');
  expect(await page.getByRole('alert').textContent()).toMatch(/scan\.pdf.*PDF/);
  await drop('animals.csv', 'word;french\ndog;chien\ncat;chat\n');
  await page.getByLabel('Column').selectOption({ label: 'french: chien, chat' });
  await expect.poll(() => page.getByLabel('Word 1', { exact: true }).inputValue()).toBe('chien');
  await expectAccessible(page);
  await visit(page, '#/teacher');
  await page.reload();
  await press(page, 'Delete animals');
  await expectAccessible(page);
  await press(page, 'Delete it');
  await see(page, 'None yet');
});

test('it says when a link reaches no one or is too long to scan, and the file then works', async () => {
  const page = await open('#/teacher');
  await paste(page, 'owl');
  await page.getByLabel('Title').fill(MARKUP);
  await page
    .getByLabel('Hint 1')
    .fill(MARKUP + Array.from({ length: 900 }, (_, n) => (n * n).toString(36)).join(' '));
  await follow(page, 'Give it to the class');
  await see(page, 'This link works on this computer only');
  await see(page, 'too long for a QR code');
  await expectAccessible(page);
  const folder = scratchFolder({ 'words.html': await downloadBy(page, 'Download the file') });
  const pupil = await open(pathToFileURL(join(folder, 'words.html')).href, { offline: true });
  await press(pupil, /^Hint/);
  await see(pupil, `${MARKUP}0 1 4`);
  expect(await pupil.getByRole('heading').textContent()).toBe(MARKUP);
  expect(await pupil.locator('img').count()).toBe(0);
});

test('a link that cannot be played says why', async () => {
  const whole = await listAddress(['heron', 'wren']);
  const page = await open(whole.slice(0, -5));
  await see(page, 'This link is cut short or damaged');
  await expectAccessible(page);
  await visit(page, `#/list/1.${deflateSync(Buffer.alloc(50_000_000, ' ')).toString('base64url')}`);
  await see(page, 'more than 1 MB of words once unpacked');
  await visit(page, '#/lis');
  await see(page, 'There is no such page');
  await visit(page, `${whole}).`);
  await seeLives(page, 6);
});
