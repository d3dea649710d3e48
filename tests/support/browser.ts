// A real Chromium, for the tests that need a page.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    );
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!path) throw new Error('Install Chromium, or set CHROMIUM to the path of the browser.');
  return path;
}

/** Keeps one browser for a file of tests, and gives the way to open a page that closes with its test. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  });
  afterAll(() => browser?.close());
  return async (options?: BrowserContextOptions) => {
    const context = await browser.newContext(options);
    onTestFinished(() => context.close());
    return context.newPage();
  };
}
