// Four sets of tests. `npm test` runs the first, which is quick and needs nothing but Node.
import { defineConfig } from 'vitest/config';

const long = '{packages,tests}/**/*.long.test.ts';
const browser = 'tests/**/*.browser.test.ts';
const packaging = 'tests/**/*.package.test.ts';
const minutes = (count: number): number => count * 60_000;

const project = (name: string, include: string, limit: number, exclude: string[] = []) => ({
  test: {
    name,
    include: [include],
    exclude: ['**/node_modules/**', ...exclude],
    testTimeout: minutes(limit),
    hookTimeout: minutes(limit),
    // As long as Playwright waits for a page.
    expect: { poll: { timeout: minutes(0.5) } },
  },
});

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('node', '{packages,tests}/**/*.test.ts', 2, [long, browser, packaging]),
      project('long', long, 10),
      project('browser', browser, 2),
      project('package', packaging, 10),
    ],
  },
});
