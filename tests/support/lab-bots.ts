// The moves that the tests of the lab's bots make.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { parseResults } from '../../packages/analyzer/src/index.ts';
import { run, scratchFolder } from './programs.ts';
import { downloadBy, press } from './web.ts';

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const TABLET = { viewport: { width: 820, height: 1100 }, hasTouch: true };
/** Python takes seconds to start, and far longer on a busy machine. */
export const PATIENCE = 400_000;
export const patient = (page: Page) => page.setDefaultTimeout(PATIENCE / 2);

/** What is asked for there is not held against the app, as a bot's attempts would be. */
export async function anotherTab(page: Page, fragment: string) {
  const tab = await page.context().newPage();
  patient(tab);
  await tab.goto(new URL(fragment, page.url()).href);
  return tab;
}

export const editor = (page: Page) => page.getByRole('textbox', { name: /^Your bot/ });
export const codeIn = async (page: Page) =>
  (await page.locator('.cm-line').allTextContents()).join('\n');

/** Waits until the games are over, or the bot has failed to start. */
export async function score(page: Page, code?: string) {
  if (code !== undefined) await editor(page).fill(code);
  await press(page, 'Score it');
  await page
    .locator('.standing')
    .or(page.getByText(/^The bot my-bot\.(py|mjs)/))
    .first()
    .waitFor();
}

export const printed = (page: Page) =>
  page.getByRole('group', { name: 'What it prints' }).innerText();

export const gamesIn = async (page: Page) => parseResults(await downloadBy(page, 'CSV'));

/** Runs one of the command lines that the page shows. */
export async function runShown(page: Page, line: number, cwd: string) {
  const lines = (await page.locator('.command pre').innerText()).split('\n');
  const [program, ...args] = lines[line].split(' ');
  const { status, stderr } = run(program, args, { cwd });
  expect(status, stderr).toBe(0);
}

export async function expectSameOnCommandLine(page: Page, file: string) {
  const cwd = scratchFolder({ [file]: await downloadBy(page, `Download ${file}`) });
  await runShown(page, 0, cwd);
  const here = String(await downloadBy(page, 'CSV'));
  expect(here.split('\n').length).toBeGreaterThan(800);
  expect(here).toBe(readFileSync(join(cwd, 'my-bot.csv'), 'utf8'));
}

/** A server of the test's own, which answers anyone and counts who connects. */
export async function listener() {
  const heard = { connections: 0 };
  const server = createServer((_, response) =>
    response
      .writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' })
      .end(''),
  ).on('connection', () => heard.connections++);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, heard };
}
