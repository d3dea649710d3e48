// Three sets of tests. `npm test` runs the first, which needs nothing but Node.
import { defineConfig } from 'vitest/config';

const browser = 'tests/**/*.browser.test.ts';
const packaging = 'tests/**/*.package.test.ts';
const minutes = (count: number): number => count * 60_000;

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'node',
          include: ['packages/**/*.test.ts', 'tests/**/*.test.ts'],
          exclude: ['**/node_modules/**', browser, packaging],
          testTimeout: minutes(2),
          hookTimeout: minutes(2),
        },
      },
      {
        test: {
          name: 'browser',
          include: [browser],
          testTimeout: minutes(2),
          hookTimeout: minutes(2),
        },
      },
      { test: { name: 'package', include: [packaging], testTimeout: minutes(10) } },
    ],
  },
});
