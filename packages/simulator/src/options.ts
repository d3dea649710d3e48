// The options of a match and of a tournament, for the command line and the library alike.
import type { Bot, ChooserBot } from '@hangman-lab/bots';
import { CHOOSERS, GUESSERS } from '@hangman-lab/engine';
import {
  checkedLater,
  kindOf,
  type OptionsOf,
  type OptionTable,
  oneOf,
  SWITCH,
  wholeNumbers,
} from '@hangman-lab/messages';
import { MAX_GAMES } from '@hangman-lab/results/columns';
import { BOT_OPTIONS, RULE_OPTIONS, RUN_WORD_OPTIONS, SEED } from './shared-options.ts';

export const STANDARD_OUTPUT = '-';

/** Puts options under a heading of `--help`. */
export function under<Table extends OptionTable>(heading: string, table: Table): Table {
  const entries = Object.entries(table).map(([key, entry]) => [key, { ...entry, heading }]);
  return Object.fromEntries(entries);
}

/** Reads `2/8`. Gives `undefined` for anything that is no shard. */
export function shardFrom(text: string): [part: number, parts: number] | undefined {
  const [, part, parts] = (/^(\d{1,11})\/(\d{1,11})$/.exec(text) ?? []).map(Number);
  return part >= 1 && part <= parts ? [part, parts] : undefined;
}

const namesOf = (strategies: readonly { name: string }[]): string =>
  strategies.map(({ name }) => name).join(', ');

const GUESSER = checkedLater<string | Bot>();
const SECONDS = 'a number of seconds above 0, and no more than a day';
const ON_FAULT =
  'when a bot crashes, hangs or breaks a rule, stop the run or let it lose that game; the default is';

const SUBFOLDERS = {
  flag: '--subfolders',
  help: "enter a folder's subfolders and zips even if bots lie directly in it too",
  kind: SWITCH,
};

const GAME_OPTIONS = under('Games:', {
  /** In a tournament, for each pairing. `all` deals as many words as the dictionary has. */
  games: {
    flag: '-n, --games <number|all>',
    help: 'how many games; all plays every word (default: a random number, up to the number of words)',
    kind: wholeNumbers(1, MAX_GAMES, 'all'),
  },
  /** From 0 to 4294967295. It fixes the whole run, and is random by default. */
  seed: {
    flag: '-s, --seed <number>',
    help: 'the same seed gives the same games (default: random)',
    kind: SEED,
  },
});

export const RUN_OPTIONS = {
  ...under('Players:', {
    /** Player 1. By default `shuffle`, or `weighted` if the words are. */
    chooser: {
      flag: '--chooser <strategy>',
      help: `player 1, who picks the words: ${namesOf(CHOOSERS)} or your own bot (default: {default})`,
      kind: kindOf<string | ChooserBot>('a name, a path or a bot', (value) => value !== null),
      default: 'shuffle',
    },
    allowSame: {
      flag: '--allow-same',
      help: 'let a strategy play against itself',
      kind: SWITCH,
      bearing: 'play',
    },
  }),
  ...under('Rules:', RULE_OPTIONS),
  ...under('Words:', RUN_WORD_OPTIONS),
  ...under('Output:', {
    /** The results file. The library writes one only if this or `resume` is given. */
    out: {
      flag: '-o, --out <file|->',
      help: 'the results file, or - for standard output (default: {default}; an earlier one is renamed, not lost)',
      kind: kindOf<string>(
        'the path of a file',
        (value) => typeof value === 'string' && value !== '' && value !== STANDARD_OUTPUT,
      ),
      default: 'results/results.csv',
      bearing: 'none',
    },
    force: {
      flag: '--force',
      help: 'replace the --out file if it exists',
      kind: SWITCH,
      bearing: 'none',
    },
    /** Play only the games that the results file lacks, and add them to it. */
    resume: {
      flag: '--resume',
      help: 'finish a run that was stopped, in its own results file',
      kind: SWITCH,
      bearing: 'none',
    },
  }),
  ...under('Your own bots:', {
    /** What a bot's fault does. By default `stop`, or `forfeit` if the field has a folder. */
    onFault: {
      flag: '--on-fault <action>',
      help: `${ON_FAULT} {default}`,
      kind: oneOf('stop', 'forfeit'),
      default: 'stop' as const,
      // Outside the id, so that a run which a fault has stopped can be resumed with forfeits.
      bearing: 'play',
    },
    /** The seconds that a bot may take over a guess. */
    botTimeout: {
      flag: '--bot-timeout <seconds>',
      help: 'how long a bot may take over a guess (default: {default})',
      kind: kindOf<number>(
        SECONDS,
        (value) => typeof value === 'number' && value > 0 && value <= 86_400,
        { wanted: SECONDS, read: (text) => /^\d*\.?\d+$/.test(text) && Number(text) },
      ),
      default: 10,
      bearing: 'play',
    },
    ...BOT_OPTIONS,
  }),
  ...under('Large runs:', {
    /** The most threads to play on, or games at once for a bot object that answers with promises. */
    jobs: {
      flag: '-j, --jobs <number>',
      help: 'how many games to play at once (default: one for each core, if the run is long)',
      kind: wholeNumbers(1, 256),
      bearing: 'none',
    },
    /** `2/8` plays only the second of eight parts. It needs a seed. */
    shard: {
      flag: '--shard <I/K>',
      help: 'split the run into K parts and play only part I; needs --seed',
      kind: kindOf<string>(
        '"I/K" with I from 1 to K, such as "2/8"',
        (value) => typeof value === 'string' && shardFrom(value) !== undefined,
        { wanted: 'I/K with I from 1 to K, such as 2/8', read: String },
      ),
      bearing: 'play',
    },
  }),
} satisfies OptionTable;

export const MATCH_OPTIONS = {
  ...GAME_OPTIONS,
  ...under('Players:', {
    player2: {
      flag: '--player2 <strategy>',
      help: `a guesser: ${namesOf(GUESSERS)}, or your own ./bot.py, ./bot.mjs or "exec:COMMAND" (default: {default})`,
      kind: GUESSER,
      default: 'frequency',
    },
    /** `none` for solo. */
    player3: {
      flag: '--player3 <strategy|none>',
      help: 'the other guesser, or none to let player 2 guess alone (default: {default})',
      kind: GUESSER,
      default: 'random',
    },
    /** Who guesses first. `both` plays each word twice. */
    first: {
      flag: '--first <player>',
      help: 'who guesses first; both plays each word twice, and the default is {default}',
      kind: oneOf(2, 3, '2', '3', 'alternate', 'both'),
      default: 'alternate' as const,
    },
  }),
  ...RUN_OPTIONS,
} satisfies OptionTable;

export const TOURNAMENT_OPTIONS = {
  ...GAME_OPTIONS,
  games: { ...GAME_OPTIONS.games, help: 'games for each pair (default: {default})', default: 2000 },
  ...under('Players:', {
    /** Strategies, bots, folders of bots and sweeps. By default, every built-in guesser but `unexploitable`. */
    guessers: { kind: kindOf<readonly (string | Bot)[]>('an array', Array.isArray) },
    subfolders: SUBFOLDERS,
    solo: { flag: '--solo', help: 'each guesser plays the words alone', kind: SWITCH },
    /** Play only this late entry's pairings. */
    gauntlet: {
      flag: '--gauntlet <bot>',
      help: "a late entry: play only this bot's games against the others",
      kind: GUESSER,
    },
  }),
  ...RUN_OPTIONS,
  onFault: {
    ...RUN_OPTIONS.onFault,
    help: `${ON_FAULT} forfeit with a folder of bots, and else {default}`,
  },
} satisfies OptionTable;

export const CHECK_OPTIONS = {
  /** Each as on the command line, where a folder stands for the bots in it, or a bot object. */
  bots: { kind: checkedLater<readonly (string | Bot | ChooserBot)[]>() },
  chooser: { flag: '--chooser', help: 'check them as choosers', kind: SWITCH },
  dictionary: {
    ...RUN_WORD_OPTIONS.dictionary,
    help: 'their words (default: ./dictionary.txt, else the bundled one)',
  },
  /** The seconds that a bot has for each answer. A script may give any number above 0. */
  botTimeout: {
    ...RUN_OPTIONS.botTimeout,
    heading: undefined,
    kind: {
      ...kindOf<number>('a number of seconds above 0', (n) => typeof n === 'number' && n > 0),
      typed: RUN_OPTIONS.botTimeout.kind.typed,
    },
  },
  subfolders: SUBFOLDERS,
  ...BOT_OPTIONS,
} satisfies OptionTable;

export type RunOptions = OptionsOf<typeof GAME_OPTIONS & typeof RUN_OPTIONS>;
export type MatchOptions = OptionsOf<typeof MATCH_OPTIONS>;
export type FieldOptions = OptionsOf<typeof TOURNAMENT_OPTIONS>;

export type RunRequest =
  | { readonly kind: 'match'; readonly options: MatchOptions }
  | { readonly kind: 'tournament'; readonly options: FieldOptions };

export const OPTIONS_OF: Readonly<Record<RunRequest['kind'], OptionTable>> = {
  match: MATCH_OPTIONS,
  tournament: TOURNAMENT_OPTIONS,
};
