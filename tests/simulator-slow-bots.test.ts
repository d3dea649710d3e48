// A bot that waits, as for a server, gets `jobs` games at once.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import * as core from '../packages/library/src/core.ts';
import * as node from '../packages/library/src/index.ts';
import { plainBot } from './support/bots.ts';
import { scratchFolder } from './support/programs.ts';
import { eventually } from './support/simulator.ts';

const RUN = { dictionary: ['ab', 'cab', 'bad'], player3: 'random', games: 8, seed: 1 };

async function all(games) {
  const found = [];
  for await (const game of games) found.push(game);
  return found;
}

test.each([node, core])(
  'an object has eight guesses under way, and the same rows (%#)',
  async ({ simulate }) => {
    let [waiting, most] = [0, 0];
    const agent = {
      name: 'agent',
      create({ alphabet }) {
        let isBusy = false;
        return {
          async guess({ guessed }) {
            if (isBusy) throw new Error('one player was given two games');
            isBusy = true;
            most = Math.max(most, ++waiting);
            await eventually(() => expect(most).toBe(8));
            await sleep(1);
            [isBusy, waiting] = [false, waiting - 1];
            return alphabet.find((letter) => !guessed.includes(letter));
          },
        };
      },
    };
    const run = { ...RUN, games: 20, first: 2 };
    const games = await all(simulate({ ...run, player2: agent, jobs: 8 }));
    expect(games).toEqual(await all(simulate({ ...run, player2: plainBot('agent') })));
    expect(most).toBe(8);
  },
);

test('an object that answers at once is created once, whatever jobs says', async () => {
  const create = vi.fn(plainBot('quick').create);
  await all(core.simulate({ ...RUN, games: 5000, player2: { name: 'quick', create }, jobs: 8 }));
  expect(create).toHaveBeenCalledOnce();
});

test('a file has its first three games under way together', async () => {
  const cwd = scratchFolder({
    'agent.mjs': `import { appendFileSync, readFileSync } from 'node:fs';
      const asked = new URL('asked', import.meta.url);
      export default { name: 'agent', create: ({ alphabet }) => ({ async guess({ guessed }) {
        appendFileSync(asked, '?');
        while (readFileSync(asked).length < 3) await new Promise((go) => setTimeout(go, 20));
        return alphabet.find((letter) => !guessed.includes(letter));
      } }) };`,
  });
  const run = { ...RUN, games: 3, first: 2, jobs: 3, player2: join(cwd, 'agent.mjs') };
  expect((await all(node.simulate(run))).map(({ letters }) => letters[0])).toEqual([...'aaa']);
});
