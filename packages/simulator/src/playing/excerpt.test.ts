import { expect, test } from 'vitest';
import { excerptOf } from './excerpt.ts';

const traceback = (frames: number) =>
  `Traceback (most recent call last):\n${'  File "bot.py", line 1\n'.repeat(frames)}KeyError: 'a'\n`;

function shownOf(text: string) {
  const shown = [];
  const take = excerptOf('ann', (line) => shown.push(line));
  for (const character of text) take(character);
  return shown;
}

test.each([0, 9, 50])('after %i lines, the first traceback is shown to its last line', (lines) => {
  for (const frames of [12, 500]) {
    const shown = shownOf('note\n'.repeat(lines) + traceback(frames).repeat(3));
    expect(shown.filter((line) => /Traceback|KeyError/.test(line))).toEqual([
      '[ann] Traceback (most recent call last):',
      "[ann] KeyError: 'a'",
    ]);
    expect(shown.length).toBeLessThan(50);
  }
});
