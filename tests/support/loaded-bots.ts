// Loads a bot and plays it, with no simulator in between.
import { join } from 'node:path';
import { parseReference } from '@hangman-lab/bots';
import { loadGuesser } from '@hangman-lab/bots/node';
import { Alphabet, Lexicon, Table } from '@hangman-lab/engine';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './programs.ts';

export const WORDS = ['bad', 'cab', 'dab', 'ice-cream'];
export const known = new Lexicon(WORDS, Alphabet.of(WORDS));

export const fileOf = (name: string, source: string) =>
  join(scratchFolder({ [name]: source }), name);

export async function load(player, options = {}, loader = loadGuesser) {
  const printed = [];
  const settings = {
    known,
    dictionary: known,
    seed: 1,
    timeLimit: 60,
    onOutput: (text) => printed.push(text),
  };
  const bot = await loader(parseReference(player), { ...settings, ...options });
  onTestFinished(() => bot.stop());
  return { ...bot, printed: () => printed.join('') };
}

/** The moves of a game, in which the bot plays every side. */
export async function play(bot, word = 'cab', rules = { solo: true }, number = 1) {
  const table = new Table({ rules, seed: 1, dictionary: known, known });
  const game = table.begin(2, number, 0, word);
  while (!game.isOver) table.move(await bot.guess(table.turn(), number));
  return game.movesAsText().join('');
}
