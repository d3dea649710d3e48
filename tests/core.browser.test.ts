// The built `hangman-lab/core`, bundled as a user would, and run in Chromium.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import * as lab from '../packages/library/src/index.ts';
import { useChromium } from './support/browser.ts';
import { inProject, run, scratchFolder } from './support/programs.ts';

const newPage = useChromium();
const dictionary = {
  name: 'dictionary.txt',
  content: readFileSync(inProject('dictionary.txt'), 'utf8'),
};

async function bundleOf(names: string) {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from 'hangman-lab/core';`, resolveDir: inProject('') },
    bundle: true,
    platform: 'browser',
    minify: true,
    globalName: 'core',
    write: false,
  });
  return outputFiles[0];
}

/** A blank page is offline and no secure context, so the core can lean on neither. */
async function pageWithCore() {
  const page = await newPage({ offline: true });
  await page.addScriptTag({ content: (await bundleOf('*')).text });
  return page;
}

test.each([
  ['simulate', { player2: 'tactician', hitAgain: true }, '--player2 tactician --hit-again'],
  [
    'simulate',
    { player2: 'ngram', holdout: 0.1, lives: 6 },
    '--player2 ngram --holdout 0.1 --lives 6',
  ],
  [
    'tournament',
    { guessers: ['random', 'entropy', 'survivor'] },
    'tournament random entropy survivor',
  ],
])('%s with %j gives the bytes of the command line', async (name, own, flags) => {
  const page = await pageWithCore();
  const csv = await page.evaluate(
    ([name, options]) => core.formatResults(core[name](options)),
    [name, { ...own, dictionary, games: 40, seed: 5 }],
  );
  const args = `${flags} --games 40 --seed 5 --out -`.split(' ');
  expect(csv).toBe(run('hangman-simulator', args, { cwd: scratchFolder() }).stdout);
});

test('every function answers as it does under Node', async () => {
  const ask = async ({ dictionary, packed }, library = globalThis.core) => {
    const options = { dictionary, player3: 'none', lives: 6, games: 30, seed: 2 };
    const games = library.simulate({ ...options, player2: 'candidate' });
    const bytes = new TextEncoder().encode(await library.formatResults(games));
    const game = await library.createGame({ dictionary, seed: 1, lives: 6, opponent: 'candidate' });
    while (!game.over) {
      game.play([...'abcdefghijklmnopqrstuvwxyz'].find((one) => !game.view.guessed.includes(one)));
    }
    const answers = {
      games: await library.parseResults(bytes),
      summary: await library.analyze(bytes),
      comparison: await library.compare([bytes, library.simulate(options)]),
      leaderboard: await library.leaderboard(bytes),
      words: await library.words(bytes),
      review: await library.review(bytes, { dictionary }),
      feedback: await library.feedback(
        await library.parseResults(library.simulate({ ...options, player2: 'ann=entropy' })),
        {
          dictionary,
        },
      ),
      solution: await library.solve({ dictionary, pattern: '_a__e', missed: 'st', lives: 2 }),
      shipped: await library.hardest({ dictionary, length: 5 }),
      hardest: await library.hardest({ dictionary, length: 9, lives: 3 }),
      list: await library.parseWords(new Uint8Array(packed), { name: 'birds.csv.gz' }),
      row: game.row,
      charts: (await library.report(bytes)).split('<svg').length,
      isUserError: await library.analyze([]).catch((error) => error instanceof library.UserError),
    };
    // The last digits of a logarithm may differ between two versions of V8.
    return JSON.stringify(answers, (_, value) =>
      typeof value === 'number' ? value.toPrecision(10) : value,
    );
  };
  const given = { dictionary, packed: [...gzipSync('word,hint\nhéron,Wades\nwren,Is tiny\n')] };
  const inPage = JSON.parse(await (await pageWithCore()).evaluate(ask, given));
  expect(inPage).toEqual(JSON.parse(await ask(given, lab)));
  expect(inPage.list.entries[0]).toEqual({ word: 'héron', hint: 'Wades' });
  expect(inPage.isUserError).toBe(true);
});

test('createGame alone adds less than 150 KB to a bundle', async () => {
  expect((await bundleOf('{ createGame }')).contents.length).toBeLessThan(150_000);
});
