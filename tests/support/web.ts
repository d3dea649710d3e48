// The built web app in a real Chromium, and the moves that its tests make.
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { codeOf } from '../../packages/web/src/sharing/code.ts';
import { useChromium } from './browser.ts';
import { inProject } from './programs.ts';

const AXE = readFileSync(inProject('node_modules/axe-core/axe.min.js'), 'utf8');
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
export const PHONE = { width: 360, height: 640 };

/** A plain web host, with the folder's files some way down from its root. */
export async function host(folder: string) {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    const name = url.replace('/class/3b/', '') || 'index.html';
    asked.push(name);
    if (!url.startsWith('/class/3b/') || !existsSync(join(folder, name)))
      return response.writeHead(404).end();
    response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
    return createReadStream(join(folder, name)).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/class/3b/`, asked, close };
}

/**
 * Gives the way to open an address of the app, such as `#/classic`, on a new phone. The test fails if the
 * page throws, or asks another host for anything.
 */
export function useSite() {
  const newPage = useChromium();
  let site: Awaited<ReturnType<typeof host>>;
  beforeAll(async () => {
    site = await host(inProject('dist/web'));
  });
  afterAll(() => site.close());
  return async (
    address = '',
    options: BrowserContextOptions = {},
    prepare?: (page: Page) => unknown,
  ) => {
    const page = await newPage({
      viewport: PHONE,
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      ...options,
    });
    const url = new URL(address, site.url);
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(url.origin))
        faults.push(request.url());
    });
    onTestFinished(() => expect(faults).toEqual([]));
    await prepare?.(page);
    await page.goto(url.href);
    return page;
  };
}

export async function expectAccessible(page: Page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
  const overflow = await page.evaluate('document.documentElement.scrollWidth - innerWidth');
  expect(overflow, 'the page is wider than the window').toBeLessThanOrEqual(0);
}

export const visit = (page: Page, fragment: string) =>
  page.goto(new URL(fragment, page.url()).href);
export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();
export const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name }).click();
export const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
export const seeLives = (page: Page, count: number) =>
  page.getByRole('img', { name: new RegExp(`^${count} li(fe|ves) left`) }).waitFor();
export const spokenWord = (page: Page) => page.locator('.word').getAttribute('aria-label');

/** On a real keyboard, once the game is ready for it. */
export async function type(page: Page, letters: string) {
  await page.getByRole('group', { name: 'Letters', exact: true }).waitFor();
  await page.keyboard.type(letters);
}

export async function giveUp(page: Page) {
  await press(page, 'Give up');
  await press(page, /^Show the/);
  await page.locator('.verdict').waitFor();
  return (await page.locator('.tile').allTextContents()).join('').toLowerCase();
}

/** The address of a list of these words or entries. */
export async function listAddress(words: (string | object)[], rules = {}) {
  const entries = words.map((word) => (typeof word === 'string' ? { word } : word));
  return `#/list/${await codeOf({ title: 'Week 1', lives: 6, picture: 'snowman', entries, ...rules })}`;
}

export async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path());
}
