// Each rule of `hangman classic`, through scripted play.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { every, play } from './support/play.ts';
import { inProject } from './support/programs.ts';

const classic = (lines: string[], words: string, args: string[] = []) =>
  play(['classic', '--file', 'words', '--seed', '1', ...args], lines, { words });
const lives = (text: string) => every(text, /^Lives: (\d+)/).join('');

/** The words of so many games, each lost at once. */
async function dealt(count: number, words: string, args: string[]) {
  const lines = Array(count).fill(['ж', 'y']).flat();
  const { stdout } = await classic(lines, words, ['--lives', '1', ...args]);
  return [...new Set(every(stdout, /The word was (\w+)/))].sort();
}

const NATURE = JSON.stringify({ Birds: ['crow', 'rook'], Trees: ['pine', 'teak'] });
const HINTED = 'word,hint\nheron,a tall wader';

test('plays the bundled dictionary with six lives', async () => {
  const { stdout } = await play(['classic'], [...'бвгджз']);
  expect(lives(stdout)).toBe('6543210');
  expect(stdout).toMatch(/You lost\. The word was [A-Z]{3,}\..*Wins: 0 {3}Losses: 1\n$/s);
});

test('a wrong word costs one life, once, and the right one wins', async () => {
  const { stdout } = await classic(['egret', 'EGRET', 'owl', 'heron'], 'heron');
  expect(lives(stdout)).toBe('655');
  expect(stdout).toMatch(/Wrong words: EGRET\n.*You won, with 5 lives left/s);
});

test('a whole guess is judged by its letters alone', async () => {
  expect((await classic(['see saw'], 'see-saw')).stdout).toContain('You won');
});

/** Long words that make a list large enough for the computer to be a fair rival. */
const MANY = Array.from({ length: 50 }, (_, count) => `oooo${'o'.repeat(count)}`).join('\n');

test('says how the computer would have done on the same word', async () => {
  const lines = Array(53).fill(['z', 'y']).flat();
  const { stdout } = await classic(lines, `bat\ncat\nhat\n${MANY}`, ['--lives', '1']);
  const results = every(stdout, /was .AT\.\nIn your place, the computer would have (won|lost)/);
  // One life is enough to tell only one of the three from the others.
  expect(results.sort()).toEqual(['lost', 'lost', 'won']);
});

test('says nothing of the computer on a list of a few words', async () => {
  expect((await classic(['owl'], 'owl')).stdout).toMatch(/The word was OWL\.\nWins: 1/);
});

test('the levels share out the words, from the easiest to the hardest', async () => {
  // The long words give themselves away, and the others are tried in alphabetical order.
  const words = 'bat\ncat\nhat\nmat\nstate\ntastes';
  expect(await dealt(6, words, ['--level', 'hard'])).toEqual(['HAT', 'MAT']);
  const levels = await Promise.all(
    ['easy', 'medium'].map((level) => dealt(6, words, ['--level', level])),
  );
  expect(levels).toEqual([
    ['STATE', 'TASTES'],
    ['BAT', 'CAT'],
  ]);
});

test.each(['easy', 'medium', 'hard'])('a list of one word has a %s word', async (level) => {
  expect(await dealt(1, 'owl', ['--level', level])).toEqual(['OWL']);
});

test('--evil dodges letters and words while it can, and owns up only afterwards', async () => {
  const { stdout } = await classic(['b', 'cat', 'h', 'mat'], 'bat\ncat\nhat\nmat', ['--evil']);
  expect(lives(stdout)).toBe('65433');
  const [during, after] = stdout.split('You won');
  expect(during).not.toMatch(/cheat|evil/i);
  expect(after).toMatch(/I cheated: I began with [A-Z]AT, and changed my word/);
});

test('under --evil the computer plays the same cheat', async () => {
  expect((await classic([':giveup'], MANY, ['--evil'])).stdout).toContain('Against the same cheat');
});

test('--evil does not claim a change that it never made', async () => {
  expect((await classic(['owl'], 'owl', ['--evil'])).stdout).toContain('never changed my word');
});

test('shows the category, and --category picks one', async () => {
  const { stdout } = await classic(Array(4).fill(['z', 'y']).flat(), NATURE, ['--lives', '1']);
  const pairs = every(stdout, /^((?:[A-Z] ){3}[A-Z]\nCategory: \w+)/).map((text) =>
    text.replace(/\s/g, ''),
  );
  expect(pairs.sort()).toEqual([
    'CROWCategory:Birds',
    'PINECategory:Trees',
    'ROOKCategory:Birds',
    'TEAKCategory:Trees',
  ]);
  expect(await dealt(4, NATURE, ['--category', 'trees'])).toEqual(['PINE', 'TEAK']);
});

test('--evil stays within the category that it shows', async () => {
  const { stdout } = await classic(['r', 'o'], NATURE, ['--evil', '--category', 'Birds']);
  expect(stdout).toMatch(/Yes, R is.*Yes, O is/s);
});

test.each([
  [NATURE, 'Did you mean "Trees"?'],
  ['owl', 'has no categories'],
])('a category that %j lacks is an error', async (words, cause) => {
  const { stderr, status } = await classic([], words, ['--category', 'Tree']);
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
});

test('? buys the hint for a life, once', async () => {
  const { stdout } = await classic(['?', '?'], HINTED);
  expect(lives(stdout)).toBe('65');
  expect(stdout).toMatch(/Lives: 5\n.*\nHint: a tall wader\n/);
});

test.each([
  [HINTED, '1', 'A hint would take your last life'],
  ['owl', '1', 'A hint would take your last life'],
])('? is free where no hint can be had', async (words, given, reason) => {
  const { stdout } = await classic(['?'], words, ['--lives', given]);
  expect(stdout).toContain(reason);
  expect(lives(stdout)).toBe(given);
});

test('--evil keeps to the word that it has given a hint for', async () => {
  const words = 'bat: it is b\ncat: it is c\nhat: it is h';
  const [letter] = every((await classic(['?'], words, ['--evil'])).stdout, /Hint: it is (.)/);
  expect((await classic(['?', `${letter}at`], words, ['--evil'])).stdout).toContain('You won');
});

test('accents show as they are written, and --exact-letters makes them count', async () => {
  expect((await classic(['n'], 'niño')).stdout).toContain('\nN _ Ñ _\n');
  expect((await classic(['n'], 'niño', ['--exact-letters'])).stdout).toContain('\nN _ _ _\n');
  expect((await classic(['nino'], 'niño', ['--evil'])).stdout).toContain('The word was NIÑO');
});

test('--min-length, --max-length and --column choose the words', async () => {
  const words = 'bird,tree\nowl,elm\nrook,pine\nheron,rowan';
  expect(
    await dealt(3, words, ['--column', 'tree', '--min-length', '4', '--max-length', '4']),
  ).toEqual(['PINE']);
});

test('? buys a letter where there is no hint, and :letter does so anywhere', async () => {
  expect((await classic(['?'], 'owl')).stdout).toContain('\nO _ _\nLives: 5\n');
  expect((await classic(['?', ':letter'], HINTED)).stdout).toContain('\nH _ _ _ _\nLives: 4\n');
});

test.each([
  [['classic', '--file', 'words'], /You gave up\.\nYou lost\. The word was OWL/],
  [['tech', '--file', 'words'], /The word was OWL.*Losses: 1/s],
  [['duel', '-d', 'words'], /You gave up\. The word was "owl".*candidate 1/s],
  [['capitals', '--file', 'pairs'], /The capital of Peru is LIMA/],
])(':giveup in %j shows the word', async (args, shown) => {
  const { stdout } = await play(args, [':give up'], { words: 'owl', pairs: 'Peru | Lima' });
  expect(stdout).toMatch(shown);
});

test.each([
  [['classic'], 'hanged'],
  [['classic', '--picture', 'snowman'], '(o o)'],
  [['classic', '--file', 'words'], '(o o)'],
  [['classic', '--file', 'words', '--picture', 'gallows'], '+------+'],
  [['tech', '--file', 'words'], '(o o)'],
  [['guess', '-d', 'words'], 'before I melt'],
])('%j has a picture with %j', async (args, shown) => {
  expect((await play(args, [], { words: 'owl' })).stdout).toContain(shown);
});

test('the games pass over words that are not for children, unless the list is your own', async () => {
  const [passedOver, all] = await Promise.all(
    [[], ['-d', 'words']].map(async (list) => {
      const words = readFileSync(inProject('dictionary.txt'), 'utf8');
      const { stdout } = await play(['guess', ...list], ['3'], { words });
      return Number(every(stdout, /^(\d+) words that I know fit/)[0]);
    }),
  );
  // They are gin, sex and sod.
  expect(all - passedOver).toBe(3);
});
