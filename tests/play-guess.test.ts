// `hangman guess`, against a person who reads the questions and answers them.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { every, play, sitDown } from './support/play.ts';
import { scratchFolder } from './support/programs.ts';

const BIRDS = 'gull\nheron\nkite\nrook\nswan\nteal\ntern\nwren';

const guess = (lines: string[], args: string[] = [], words = BIRDS) =>
  play(['guess', '-d', 'words', ...args], lines, { words });

const asPlaces = (word: string, letter: string) =>
  [...word].flatMap((each, at) => (each === letter ? at + 1 : [])).join(' ');
const asBoard = (word: string, letter: string) =>
  word.replace(new RegExp(`[^${letter}]`, 'g'), '_');

/** Plays one game, answering as `reply` says of each letter, and gives all that was printed. */
async function thinkOf(word: string, args: string[], reply = asPlaces) {
  const { stdin, stdout, status } = sitDown(['guess', ...args]);
  const answers: [RegExp, (asked: string) => string][] = [
    [/How many letters does it have\? $/, () => String(word.length)],
    [/I guess (.)\. Where is it\? $/, (letter) => reply(word, letter)],
    [/Is it (\w+)\? \(y\/n\) $/, (named) => (named === word ? 'y' : 'n')],
    [/What was your word\? $/, () => word],
    [/Play again\? \(y\/n\) $/, () => 'n'],
  ];
  stdout.on('written', () => {
    for (const [question, answer] of answers) {
      const match = question.exec(stdout.text.slice(-80));
      if (match) stdin.write(`${answer(match[1]?.toLowerCase())}\n`);
    }
  });
  expect(await status).toBe(0);
  return stdout.text;
}

const birds = () => ['-d', join(scratchFolder({ words: BIRDS }), 'words')];

test.each(BIRDS.split('\n'))('finds %s, by places or by the board', async (word) => {
  const byPlaces = await thinkOf(word, birds());
  const byBoard = await thinkOf(word, birds(), asBoard);
  expect(byPlaces).toMatch(/I win!.*Score: you 0, me 1\n$/s);
  expect(every(byBoard, /^(So .*)/)).toEqual(every(byPlaces, /^(So .*)/));
});

test('goes by spelling when it does not know the word', async () => {
  const text = await thinkOf('unfriending', []);
  expect(text).toMatch(/No word that I know fits.*I win!.* I did not know UNFRIENDING/s);
});

test('loses when its lives run out, and confirms the answers', async () => {
  const text = await thinkOf('ibis', [...birds(), '--lives', '1']);
  expect(text).toMatch(/You win! All your answers were right. I did not know IBIS.*you 1, me 0/s);
});

test('points out each wrong answer, and scores nothing', async () => {
  const careless = (_: string, letter: string) => (letter === 'e' ? '1' : '');
  const text = await thinkOf('tern', [...birds(), '--lives', '30'], careless);
  expect(every(text, /^You said that (.*)/).sort()).toEqual([
    'E is at place 1, but it is at place 2.',
    'N is not in the word, but it is at place 4.',
    'R is not in the word, but it is at place 3.',
    'T is not in the word, but it is at place 1.',
  ]);
  expect(text).toMatch(/does not count.*you 0, me 0\n$/s);
});

test.each([
  ['heron', 'I guessed HERON, and you said no.'],
  ['egrets', 'You said 5 letters, but EGRETS has 6.'],
  ['-', 'You win!\n'],
])('after a no to HERON, the word %j brings %j', async (word, remark) => {
  expect((await guess(['5', 'n', '', word], ['--lives', '1'])).stdout).toContain(remark);
});

test(':undo takes back the answers one by one, even the last life and the length', async () => {
  const { stdout } = await guess(
    ['4', 'n', 'n', ':undo', ':undo', ':undo', '5', 'y'],
    ['--lives', '2'],
  );
  expect(every(stdout, /^My lives: (\d)/).join('')).toBe('2101222');
  expect(every(stdout, /^(I have forgotten)/)).toHaveLength(2);
  expect(stdout).toMatch(/Is it HERON.*I win! It took me 1 guess, with 0 misses/s);
});

test('a plain letter stands for its accented forms, unless letters are exact', async () => {
  expect((await guess(['3', 'y'], [], 'año\nano')).stdout).toContain('Is it ANO?');
  expect((await guess(['3'], ['--exact-letters'], 'año\nano')).stdout).toContain(
    '2 words that I know fit: ANO and AÑO',
  );
});
