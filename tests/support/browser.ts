// A real Chromium, for the tests that need a page.
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { findChromium } from '../../packages/bench/src/chromium.ts';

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
