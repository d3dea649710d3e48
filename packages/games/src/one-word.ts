// Games of classic on one word: the word of the day, and a friend's secret.
import { Draws, findChooser, lettersOf, MAX_WORD_LENGTH } from '@hangman-lab/engine';
import { UserError } from '@hangman-lab/messages';
import { cleanWord, isDamaged, tidy } from '@hangman-lab/text/letters';
import { forChildren } from './children.ts';
import type { ClassicSetup, ClassicView } from './classic.ts';
import { dayNumber } from './dates.ts';
import { type Entry, EXACT, knownOf, wordsOf } from './words.ts';

/** Words of 5 to 9 letters that are not just another with an ending, as `walked` is. */
function dailyWords(words: readonly string[]): readonly string[] {
  const all = new Set(words);
  const stemsOf = (word: string): string[] => {
    const stem = word.replace(/(ies|ied|es|ed|ing|s)$/, '');
    return stem === word ? [] : [stem, `${stem}e`, `${stem}y`, stem.slice(0, -1)];
  };
  const good = words.filter(
    (word) => /^\p{L}{5,9}$/u.test(word) && !stemsOf(word).some((stem) => all.has(stem)),
  );
  return good.length > 0 ? good : words;
}

/** The same word for all who have the same list and date. None comes again until all have come. */
export function dailySetup(list: readonly Entry[], date: string): ClassicSetup {
  const entries = forChildren(list);
  const dictionary = knownOf({ words: dailyWords(wordsOf({ entries }).words) }, EXACT);
  const chooser = findChooser('shuffle').create({ dictionary, draws: new Draws(0, 'daily') });
  return { entries, only: [chooser.deal(dayNumber(date))], once: true, seed: date };
}

/** Only the lives. Even the order of hits and misses would tell a friend something of the word. */
export function dailyResult({ board, outcome }: ClassicView, date: string): string | undefined {
  if (outcome === undefined) return undefined;
  const left = outcome.isWon ? board.livesLeft : 0;
  const result = outcome.isWon ? `won with ${left} of ${board.lives} lives left` : 'lost';
  return `Hangman, word of the day ${date}: ${result}\n${'🟩'.repeat(left)}${'⬜'.repeat(board.lives - left)}`;
}

/**
 * Throws a `UserError`, which never quotes the secret, if it cannot be played. `others` are the words
 * that the player might expect, for the coach.
 */
export function friendSetup(
  secret: string,
  hint = '',
  others: readonly Entry[] = [],
): ClassicSetup {
  const word = cleanWord(secret);
  if (lettersOf(word) === '' || isDamaged(word)) {
    throw new UserError('That is not a word. Type a word or a phrase.');
  }
  if ([...word].length > MAX_WORD_LENGTH) {
    throw new UserError(`That is too long. Type at most ${MAX_WORD_LENGTH} characters.`);
  }
  const entry = { word, hint: tidy(hint) || undefined };
  const entries = [...others.filter((other) => other.word !== word), entry];
  return { entries, only: [word], once: true, seed: 0 };
}
