import { expect, test } from 'vitest';
import { analyze } from '../index.ts';

const HEADER =
  'game,word,guesses,winner,winner_strategy,letters,first,player2,player3,chooser,lives,deal,seed,dictionary,known,run\n';

const fileOf = (word: string, winner = 2) =>
  `${HEADER}1,${word},3,${winner},bot,${word},2,bot,,shuffle,,1,1,w@00000000,,run-1\n`;

const openedAs = (encoding: string, text: string) =>
  new TextDecoder(encoding).decode(new TextEncoder().encode(text), { stream: true });

test.each([
  ['windows-1252', 'thé', '"é" became "Ã©"'],
  ['windows-1252', 'кот', '"кот" became "ÐºÐ¾Ñ‚"'],
  ['windows-1250', 'żur', '"ż" became "ĹĽ"'],
  ['windows-1251', 'кот', '"кот" became "РєРѕС‚"'],
  ['macintosh', 'thé', '"é" became "√©"'],
])('a file that was opened as %s is told so, and how to open it', async (encoding, word, said) => {
  const { message } = await analyze(openedAs(encoding, fileOf(word))).catch((error) => error);
  expect(message).toContain(said);
  expect(message).toContain('import it as UTF-8');
  expect(message).not.toMatch(/skip/i);
});

test('so is one whose letters became question marks', async () => {
  await expect(analyze(fileOf('?ur'))).rejects.toThrow(
    'an encoding that lacks some of its letters',
  );
});

test('a wrong row among sound letters is only a wrong row', async () => {
  await expect(analyze(fileOf('thé', 1))).rejects.toThrow(/winner is 1.*skipInvalid/);
});
