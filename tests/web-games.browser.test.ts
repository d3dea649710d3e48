// Each game of the web app, played to its end on a phone, with axe on each screen on the way.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Classic } from '../packages/games/src/classic.ts';
import { coach } from '../packages/games/src/coach.ts';
import { dailySetup } from '../packages/games/src/one-word.ts';
import { percent } from '../packages/games/src/solver.ts';
import { restored } from '../packages/games/src/state.ts';
import { inProject } from './support/programs.ts';
import {
  expectAccessible,
  follow,
  giveUp,
  listAddress,
  press,
  see,
  seeLives,
  spokenWord,
  type,
  useSite,
  visit,
} from './support/web.ts';

const open = useSite();
const linesOf = (path) => readFileSync(inProject(path), 'utf8').trim().split('\n');
const DARK = { colorScheme: 'dark' } as const;

async function setOptions(page, choose) {
  await press(page, 'Rules and options');
  await choose();
  await expectAccessible(page);
  await press(page, 'Start a new game');
}

test('one tap leads to a game that fits a phone, and reload, back and forward keep it', async () => {
  const page = await open();
  await page.getByRole('heading', { name: 'Hangman' }).waitFor();
  await expectAccessible(page);
  await follow(page, /^Play$/);
  await press(page, /^Letter/);
  await seeLives(page, 5);
  await expectAccessible(page);
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(640);
  const word = await spokenWord(page);
  expect(word).toMatch(/^\d+ letters: [A-Z], /);
  await page.reload();
  await seeLives(page, 5);
  await page.goBack();
  await see(page, 'More ways to play');
  await page.goForward();
  await seeLives(page, 5);
  expect(await spokenWord(page)).toBe(word);
  expect(linesOf('dictionary.txt')).toContain(await giveUp(page));
  await see(page, 'In your place, the computer would have');
  await expectAccessible(page);
});

test('classic has categories, levels, hints, a cheat and a snowman', async () => {
  const page = await open('#/topics', DARK);
  await setOptions(page, async () => {
    await page.getByLabel('Category').selectOption('Space');
    for (const label of ['Hard', 'Evil', 'Snowman']) await page.getByLabel(label).check();
  });
  await see(page, 'Topics · hard · evil');
  await page.getByRole('img', { name: 'A snowman' }).waitFor();
  await press(page, /^Hint/);
  const hint = await page.locator('.hint bdi').textContent();
  await expectAccessible(page);
  expect(linesOf('data/topics.txt')).toContain(`${await giveUp(page)} | Space | ${hint}`);
  await see(page, /cheat/);
  await expectAccessible(page);
});

test('a game can be played with Tab, the arrows and Enter, and is told to a screen reader', async () => {
  const page = await open(await listAddress(['bi']));
  await seeLives(page, 6);
  for (const key of ['Tab', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'A, not in the word' }).waitFor();
  await page.getByRole('button', { name: 'B, in the word' }).waitFor();
  expect(await page.getByRole('status').textContent()).toBe(
    'Yes, B is in the word.2 letters: B, blank. 5 lives left',
  );
  for (const key of ['Control+i', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  expect(await page.getByRole('alert').textContent()).toContain('You won, with 5 lives left!');
  await page.keyboard.press('Enter');
  await seeLives(page, 6);
});

test('the coach shows the figures of review, and parts skill from luck', async () => {
  const words = ['bat', 'cat', 'hat', 'mat', 'rat', 'owl'];
  const page = await open(await listAddress(words, { lives: 2 }));
  await type(page, 'zq');
  await press(page, 'Coach');
  await page.getByRole('table').waitFor();
  await expectAccessible(page);
  const inputs = [...'zq'].map((text) => ({ type: 'guess', text }));
  const game = new Classic({ entries: words.map((word) => ({ word })), lives: 2, seed: 0 });
  const [z, q] = coach(restored(game, inputs).round);
  const cells = (await page.locator('tbody tr').first().locator('td').allTextContents()).slice(1);
  const cost = (100 * (z.bestChance - z.chance)).toFixed(1);
  expect(cells).toEqual([
    z.best.toUpperCase(),
    '6',
    `${percent(z.bestChance)} →\u00a0${percent(q.bestChance)}`,
    `−${cost}`,
    '0',
  ]);
});

test('the word of the day is one a day, with a streak and a result that gives nothing away', async () => {
  const entries = linesOf('dictionary.txt').map((word) => ({ word }));
  const page = await open('', { timezoneId: 'UTC' });
  for (const date of ['2026-03-01', '2026-03-02']) {
    await page.clock.setFixedTime(`${date}T12:00Z`);
    await visit(page, '#/');
    await follow(page, 'Word of the day');
    await type(page, dailySetup(entries, date).only[0]);
    await see(page, 'You won');
  }
  await page.reload();
  await see(page, '2 days in a row');
  await press(page, 'Share result');
  expect(await page.getByRole('textbox').inputValue()).toBe(
    'Hangman, word of the day 2026-03-02: won with 6 of 6 lives left\n🟩🟩🟩🟩🟩🟩',
  );
  await expectAccessible(page);
  await visit(page, '#/statistics');
  expect(await page.getByRole('row', { name: 'Word of the day' }).innerText()).toMatch(
    /2\s+2\s+2\s+2/,
  );
  await expectAccessible(page);
});

test("a friend's word is played on the same device, or from a link", async () => {
  const page = await open('#/friend');
  await press(page, 'Play here');
  await see(page, 'That is not a word');
  await expectAccessible(page);
  await page.getByLabel('Secret word').fill('Crème brûlée');
  await press(page, 'Make a link');
  await see(page, 'This link works on this computer only');
  await expectAccessible(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(page, 'Close');
  await press(page, 'Play here');
  await type(page, 'cremblu');
  await see(page, 'The word was CRÈME BRÛLÉE.');
  const friend = await open(link);
  await press(friend, 'Solve');
  await expectAccessible(friend);
  await friend.keyboard.type('creme brulee\n');
  await see(friend, 'You won, with 6 lives left!');
});

test('long phrases fit, and a right-to-left word has its own keys and direction', async () => {
  const long = await open(await listAddress([`${'pneumono'.repeat(6)} of the lungs`]));
  await seeLives(long, 6);
  await expectAccessible(long);
  const page = await open(await listAddress(['שלום עולם']));
  await press(page, 'ש');
  await page.locator('.found').waitFor();
  const [first, second] = await Promise.all(
    ['.found', '.hidden'].map((kind) => page.locator(kind).first().boundingBox()),
  );
  expect(first.x).toBeGreaterThan(second.x);
  expect(await page.locator('.keyboard button').count()).toBe(27);
});

test('the timer runs on through a reload, and ends the round', async () => {
  const setClock = (page) => page.clock.setFixedTime('2026-03-01T12:00:00Z');
  const page = await open(await listAddress(['owl'], { timeLimit: 30 }), {}, setClock);
  await see(page, '0:30');
  await page.clock.setFixedTime('2026-03-01T12:00:25Z');
  await page.reload();
  await see(page, '0:05');
  await expectAccessible(page);
  await page.clock.setFixedTime('2026-03-01T12:00:30Z');
  await see(page, 'Time is up.');
});

/** Guesses letters until the round is over. */
async function playOut(page) {
  await type(page, 'eaiornstlucdmphgbvkfywzjxq');
  await page.locator('.verdict').waitFor();
}

test('a win at capitals goes into the top ten, with the name as text', async () => {
  const page = await open('#/capitals', DARK);
  await setOptions(page, async () => {
    await page.getByLabel('The world').check();
    await page.getByRole('combobox', { name: 'Lives' }).selectOption('26');
  });
  await seeLives(page, 26);
  await press(page, 'Solve');
  await page.keyboard.type('atlantis\n');
  await seeLives(page, 24);
  await playOut(page);
  await expectAccessible(page);
  await page.getByLabel('Your name').fill('<b>Ines</b>');
  await press(page, 'Save');
  await expectAccessible(page);
  await visit(page, '#/statistics');
  await page.reload();
  await see(page, '1. <b>Ines</b>');
  expect(await page.locator('.scores tbody tr').count()).toBe(1);
});

test('tech gives points', async () => {
  const page = await open('#/tech');
  await setOptions(page, () => page.getByRole('combobox', { name: 'Lives' }).selectOption('26'));
  await seeLives(page, 26);
  await playOut(page);
  const [, points] = /earns you (\d+ points)/.exec(await page.getByRole('alert').textContent());
  await press(page, 'Next word');
  await seeLives(page, 26);
  await see(page, points);
});

test('in a duel the computer replies, and a reload keeps its move', async () => {
  const page = await open('#/duel');
  await see(page, 'Your turn.');
  await setOptions(page, () => page.getByLabel('Opponent').selectOption('alphabetical'));
  await see(page, 'You 0 – 0 alphabetical');
  await type(page, 'q');
  await see(page, 'alphabetical guessed a');
  await page.reload();
  await see(page, 'alphabetical guessed a');
  await expectAccessible(page);
  await giveUp(page);
  await see(page, 'You 0 – 1 alphabetical');
  await press(page, 'Coach');
  await page.getByRole('rowheader', { name: /^Q/ }).waitFor();
});

test('the computer guesses your word from the places that you tap', async () => {
  const page = await open('#/guess');
  await see(page, 'How many letters');
  await expectAccessible(page);
  await press(page, '8');
  await see(page, 'Is there any');
  await expectAccessible(page);
  for (const next = page.locator('.question b, .verdict h2'); ; ) {
    const guess = await next.textContent();
    if (guess === 'I win!') break;
    const places = [...'AARDVARK'].flatMap((letter, at) => (letter === guess ? at + 1 : []));
    for (const place of places) await press(page, `Place ${place}`);
    await press(
      page,
      guess === 'AARDVARK' ? 'Yes' : guess.length > 1 ? 'No' : /^(That is every|There is no)/,
    );
    await page
      .locator('.question b')
      .getByText(guess, { exact: true })
      .waitFor({ state: 'detached' });
  }
  expect(await spokenWord(page)).toBe('8 letters: A, A, R, D, V, A, R, K');
  await expectAccessible(page);
});

test('the solver gives the advice of the command line', async () => {
  const page = await open('#/solver', DARK);
  await page.getByLabel('Your board').fill('***');
  await press(page, 'What should I guess?');
  await see(page, 'is not a pattern');
  await page.getByLabel('Your board').fill('_a__e');
  await page.getByLabel('Letters that missed').fill('stlr');
  await press(page, 'What should I guess?');
  await see(page, 'Try B: it is in 33.3% of the 6 words that fit.');
  await see(page, 'badge, dance, maize, maybe, naive, vague');
  await expectAccessible(page);
});

test('the solver picks a word to beat a friend, from the proven mix', async () => {
  const page = await open('#/solver');
  await press(page, 'Pick a word to beat a friend');
  await see(page, 'by their shares, and even a perfect guesser loses at least');
  await page.getByRole('radio', { name: '6' }).check();
  await see(
    page,
    'Pick one of these 8 words at random, and even a perfect guesser loses 25% of games.',
  );
  await press(page, 'Pick one for me');
  const word = (await page.locator('.word').textContent()).toLowerCase();
  expect(await page.locator('details').textContent()).toContain(`${word}\u00a012.5%`);
  await expectAccessible(page);
});

test('a tap is answered while the coach is still searching', async () => {
  const page = await open('#/classic', {}, (page) =>
    page.addInitScript(() => {
      // A worker that is asked to search is never heard from again.
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (question) {
        if (question.ask === 'view') postMessage.call(this, question);
        else this.terminate();
      };
    }),
  );
  await giveUp(page);
  await press(page, 'Coach');
  await see(page, 'The coach is going through your game');
  await press(page, 'Close');
  await press(page, 'Next word');
  await press(page, /^Letter/);
  await seeLives(page, 5);
});
