// The examples in the manual, for tests that run them.
import { readFileSync } from 'node:fs';
import { inProject } from './programs.ts';

/** Each script of docs/library.md, and the output that its comments promise. */
export const LIBRARY_EXAMPLES = Array.from(
  readFileSync(inProject('docs/library.md'), 'utf8').matchAll(/```js\n(.*?)```/gs),
  ([, code]) => ({
    code,
    output: Array.from(
      code.matchAll(/console\.log\(.*\); \/\/ (.*)/g),
      ([, line]) => `${line}\n`,
    ).join(''),
  }),
);
