// The options that a run shares with other commands: its rules, its words and its seed.
import {
  checkedLater,
  kindOf,
  type OptionsOf,
  type OptionTable,
  SWITCH,
  TEXT,
  wholeNumbers,
} from '@hangman-lab/messages';
import type { WordSource } from '@hangman-lab/word-lists';
import { WORD_LIST_OPTIONS } from '@hangman-lab/word-lists/options';

export const LIVES = wholeNumbers(1, 1_000_000);
export const SEED = wholeNumbers(0, 2 ** 32 - 1);

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const RULE_OPTIONS = {
  /** The miss that ends the game. By default there is no limit. */
  lives: {
    flag: '--lives <number>',
    help: 'how many misses end a game (default: no limit)',
    kind: LIVES,
  },
  hitAgain: { flag: '--hit-again', help: 'after a hit, the same guesser goes again', kind: SWITCH },
  wholeWord: { flag: '--whole-word', help: 'a guess may be the whole word', kind: SWITCH },
  /** The lives that a wrong word costs, from 1. It turns on `wholeWord`. */
  wrongWordCost: {
    flag: '--wrong-word-cost <lives>',
    help: 'the lives that a wrong word costs (default: 1); turns on --whole-word',
    kind: LIVES,
    implies: 'wholeWord',
  },
} satisfies OptionTable;

/** What decides the words of a run, together with its seed. */
export const RUN_WORD_OPTIONS = {
  /** The chooser's words. Under Node, by default `./dictionary.txt`, or else the bundled list. */
  dictionary: {
    flag: '-d, --dictionary <file>',
    help: 'the words to choose from (default: ./dictionary.txt, else the bundled one)',
    kind: checkedLater<WordSource>(),
  },
  /** The words that the guessers know. By default, the dictionary. */
  known: {
    flag: '--known <file>',
    help: 'the words that the guessers know (default: the dictionary)',
    kind: checkedLater<WordSource>(),
  },
  /** Deal from this share of the dictionary, between 0 and 1, and keep it from the guessers. */
  holdout: {
    flag: '--holdout <fraction>',
    help: 'play only this share of the dictionary, such as 0.1, and hide it from the guessers',
    kind: kindOf<number>(
      'a number between 0 and 1',
      (value) => typeof value === 'number' && value > 0 && value < 1,
      {
        wanted: 'a number between 0 and 1, such as 0.1 for a tenth',
        read: (text) => /^\d*\.\d+$/.test(text) && Number(text),
      },
    ),
  },
  word: { flag: '--word <word>', help: 'play this word in every game', kind: TEXT },
  ...WORD_LIST_OPTIONS,
} satisfies OptionTable;

const MEMORY = 'an amount of memory from 64MB to 1024GB, such as 500MB or 2GB';

function megabytesFrom(text: string): number | undefined {
  const [, amount, unit] = /^(\d*\.?\d+) ?(?:([gm])(?:i?b)?)?$/i.exec(text) ?? [];
  return amount ? Math.round(Number(amount) * (/g/i.test(unit ?? '') ? 1024 : 1)) : undefined;
}

/** How users' bots are run, in every command that runs any. */
export const BOT_OPTIONS = {
  /** Linux only. It refuses to run where there is no working bubblewrap. */
  sandbox: {
    flag: '--sandbox',
    help: 'keep each bot from the network and from your files (needs bubblewrap)',
    kind: SWITCH,
    // A command that plays a game again must not lose it.
    bearing: 'play',
  },
  /** In megabytes. */
  botMemory: {
    flag: '--bot-memory <size>',
    help: 'the memory that a bot has in the sandbox (default: 1GB)',
    kind: /* @__PURE__ */ kindOf<number>(
      'a number of megabytes, from 64',
      (value) => typeof value === 'number' && value >= 64 && value <= 2 ** 20,
      { wanted: MEMORY, read: megabytesFrom },
    ),
    bearing: 'play',
  },
  /** The path of a `.py` or `.js` file. */
  adapter: {
    flag: '--adapter <file>',
    help: "your own function that calls each bot, for a course's own interface",
    kind: TEXT,
  },
} satisfies OptionTable;

export const SCRIPT_OPTIONS = {
  /** Aborting it ends the work, which throws the signal's reason. */
  signal: { kind: kindOf<AbortSignal>('an AbortSignal', (value) => value instanceof AbortSignal) },
  /** Takes each notice that the program would print. */
  onNotice: {
    kind: kindOf<(notice: string) => void>('a function', (value) => typeof value === 'function'),
  },
} satisfies OptionTable;

export type RuleOptions = OptionsOf<typeof RULE_OPTIONS>;
export type RunWordOptions = OptionsOf<typeof RUN_WORD_OPTIONS>;
export type ScriptOptions = OptionsOf<typeof SCRIPT_OPTIONS>;
