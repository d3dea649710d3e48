// Tries one bot, in one role, and collects what is wrong with it.
import {
  BotFault,
  CannotStart,
  type LoadedGuesser,
  type LoadOptions,
  loadChooser,
  loadGuesser,
  type Reference,
  unlessAborted,
} from '@hangman-lab/bots';
import { type Game, type Lexicon, type Move, Table } from '@hangman-lab/engine';
import { UserError } from '@hangman-lab/messages';
import { MemoryTrial } from '../playing/memory-trial.ts';
import { positionText } from '../playing/reports.ts';
import type { AwkwardGame } from './awkward-games.ts';

const SEED = 1;
const DEALS = 20;
/** How many of the first rounds are played again, to see whether they come out the same. */
const REPEATS = 3;
const UNREPEATABLE =
  'It played differently when given the same thing twice, so a seed will not repeat its runs. Take any randomness from random() or "seed".';
const REMEMBERS =
  'It remembers words from game to game: given the same game again, it played it another way. A move must follow from its own game alone.';

export interface BotProblem {
  readonly kind: 'start' | 'error' | 'timeout' | 'illegal' | 'memory';
  /** A sentence, with the game in which it first happened. */
  readonly message: string;
  /** The whole error, with its traceback. */
  readonly detail?: string;
}

export interface BotCheck {
  /** Its label, or else its path, command or name. */
  readonly name: string;
  readonly role: 'guesser' | 'chooser';
  /** How many games or deals it was given. */
  readonly rounds: number;
  readonly problems: BotProblem[];
  /** Worth knowing, but no reason to fail it. */
  readonly notes: string[];
}

/** A game or a deal, which gives what the bot did. `where` says how far it got before a fault. */
interface Exercise {
  play(number: number): Promise<string>;
  where(): string;
}

type Findings = Pick<BotCheck, 'problems' | 'notes' | 'rounds'> & {
  /** Whether it got through any round. */
  readonly hasWorked: boolean;
};

async function tryRounds(rounds: readonly Exercise[], signal?: AbortSignal): Promise<Findings> {
  const problems = new Map<string, BotProblem>();
  const outcomes: string[] = [];
  let differs = false;
  let played = 0;
  for (const index of [...rounds.keys(), ...Array(REPEATS).keys()]) {
    const isRepeat = played === rounds.length;
    if (isRepeat && problems.size > 0) break;
    if (!isRepeat) played++;
    try {
      const outcome = await rounds[index].play(index + 1);
      outcomes[index] ??= outcome;
      differs ||= outcome !== outcomes[index];
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof BotFault)) throw error;
      const { kind, message, detail } = error;
      if (!problems.has(message))
        problems.set(message, {
          kind,
          message: `It ${message} ${rounds[index].where()}.`,
          ...(detail && { detail }),
        });
      // Each further round might take as long.
      if (kind === 'timeout') break;
    }
  }
  return {
    problems: [...problems.values()],
    notes: differs ? [UNREPEATABLE] : [],
    rounds: played,
    hasWorked: outcomes.length > 0,
  };
}

function rivalMove(game: Game, opening: Move | undefined): Move {
  if (game.guesses === 0 && opening !== undefined) return opening;
  return game.board.alphabet.letters.findIndex((_, letter) => !game.board.isGuessed(letter));
}

function gameExercise(
  bot: LoadedGuesser,
  known: Lexicon,
  { about, word, rules, opening }: AwkwardGame,
): Exercise {
  const table = new Table({ rules, seed: SEED, dictionary: known, known });
  const { game } = table;
  return {
    async play(number) {
      table.begin(opening === undefined ? 2 : 3, number, 0, word);
      while (!game.isOver) {
        table.move(
          game.player === 2 ? await bot.guess(table.turn(), number) : rivalMove(game, opening),
        );
      }
      return game.movesAsText().join('');
    },
    where: () =>
      `on ${about} (${positionText({ word, pattern: game.board.pattern(), guessed: game.movesAsText() })})`,
  };
}

export interface Examination extends LoadOptions {
  readonly words: Lexicon;
  readonly games: readonly AwkwardGame[];
}

async function start(
  reference: Reference,
  role: BotCheck['role'],
  { words, games, ...options }: Examination,
): Promise<{ rounds: Exercise[]; trial?: MemoryTrial } & Pick<LoadedGuesser, 'notes' | 'stop'>> {
  if (role === 'guesser') {
    const bot = await loadGuesser(reference, { ...options, known: words });
    const { signal } = options;
    return {
      rounds: games.map((game) => gameExercise(bot, words, game)),
      trial: new MemoryTrial({
        bot,
        dictionary: words,
        known: words,
        rules: {},
        lastGame: games.length,
        signal,
      }),
      notes: bot.notes,
      stop: bot.stop,
    };
  }
  const bot = await loadChooser(reference, { ...options, dictionary: words, seed: SEED });
  const rounds = Array.from({ length: DEALS }, (_, deal) => ({
    play: async () => (bot.builtIn === undefined ? bot.choose(deal) : bot.builtIn.deal(deal)),
    where: () => `(deal ${deal + 1})`,
  }));
  return { rounds, notes: bot.notes, stop: bot.stop };
}

export async function examine(
  reference: Reference,
  role: BotCheck['role'],
  examination: Examination,
): Promise<Findings> {
  const { signal } = examination;
  let bot: Awaited<ReturnType<typeof start>>;
  try {
    bot = await start(reference, role, examination);
  } catch (error) {
    if (!(error instanceof UserError) || signal?.aborted) throw error;
    const detail = error instanceof CannotStart && error.detail;
    return {
      problems: [{ kind: 'start', message: error.message, ...(detail && { detail }) }],
      notes: [],
      rounds: 0,
      hasWorked: false,
    };
  }
  try {
    const found = await unlessAborted(tryRounds(bot.rounds, signal), signal);
    const mayGoOn = found.hasWorked && found.problems.every(({ kind }) => kind !== 'timeout');
    const verdict = mayGoOn && bot.trial && (await unlessAborted(bot.trial.verdict(), signal));
    const { notes = [] } = bot;
    if (verdict !== 'remembers') return { ...found, notes: [...notes, ...found.notes] };
    const problems: BotProblem[] = [{ kind: 'memory', message: REMEMBERS }, ...found.problems];
    return { ...found, problems, notes: [...notes] };
  } finally {
    await bot.stop();
  }
}
