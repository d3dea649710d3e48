// The languages that a bot can be written in, each with the example that `hangman-simulator new` writes.
import javascript from '../../../../../../examples/starters/guesser.mjs?raw';
import python from '../../../../../../examples/starters/guesser.py?raw';

export const LANGUAGES = {
  python: { title: 'Python', file: 'my-bot.py', example: python },
  javascript: { title: 'JavaScript', file: 'my-bot.mjs', example: javascript },
};

export type Language = keyof typeof LANGUAGES;

export const isLanguage = (text: unknown): text is Language =>
  typeof text === 'string' && Object.hasOwn(LANGUAGES, text);
