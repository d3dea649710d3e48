// The one loader of players: a built-in, a module, a program or a bot object, in either role.
import {
  type Chooser,
  Dice,
  Draws,
  findChooser,
  findGuesser,
  type Guesser,
  type Lexicon,
  type Move,
  type Turn,
} from '@hangman-lab/engine';
import type { Knowledge } from './bot.d.ts';
import { BotFault, CannotStart, cited } from './fault.ts';
import { legalMove, viewOf } from './moves.ts';
import { launchObject } from './object-bot.ts';
import { type Reference, referenceText, withOptions } from './reference.ts';
import type { BotSettings, Launcher, Reply, Role, RunningBot } from './running-bot.ts';

export interface LoadOptions extends BotSettings {
  /** Without it, only built-in strategies and bot objects can play. */
  readonly launch?: Launcher;
}

/** What a player says of itself once it is loaded. */
export interface Introduction {
  /** Its own name, with its options. A label is the caller's to prefer. */
  readonly name: string;
  /** What decides its play, the same on every machine. */
  readonly recipe: string;
  /** Sentences about its start, such as which function was taken. */
  readonly notes?: readonly string[] | undefined;
}

interface Loaded extends Introduction {
  /** Must be called at the end, however that comes. It also ends a bot that is thinking. */
  stop(): Promise<void>;
}

export interface LoadedGuesser extends Loaded {
  /** A built-in strategy as the engine plays it, with nothing in between. */
  readonly builtIn?: Guesser;
  /** A legal move, or a `BotFault`. A bot that died of its last fault is started again first. */
  guess(turn: Turn, game: number): Move | Promise<Move>;
  /**
   * Has it make its next guess as if it had only just started. A Python function on Linux goes back to
   * a copy of itself, which is quick; any other process is started again. A bot on this thread cannot.
   * `quickly` lets JavaScript run its file again in the same process, where globals and imports stay.
   */
  readonly restart?: RunningBot['restart'];
}

export type LoadedChooser = Loaded &
  (
    | { readonly builtIn: Chooser }
    | {
        readonly builtIn?: undefined;
        /** The word of a deal, counted from 0, or a `BotFault`. */
        choose(deal: number): string | Promise<string>;
      }
  );

/** The arrays are copies, so that a bot may sort them in place. */
function knowledgeOf(
  { words, weights, alphabet, knownShare }: Lexicon,
  { options }: Reference,
): Knowledge {
  return {
    words: [...words],
    ...(weights && { weights: Array.from(weights) }),
    alphabet: [...alphabet.letters],
    knownShare,
    options: { ...options },
  };
}

const cannotLaunch: Launcher = () => {
  throw new BotFault('error', 'needs Node. Import hangman-lab, or give the bot as an object');
};

async function loadBot(
  reference: Reference,
  role: Role,
  words: Lexicon,
  options: LoadOptions,
): Promise<[RunningBot, Loaded]> {
  try {
    const launch = reference.kind === 'object' ? launchObject : (options.launch ?? cannotLaunch);
    const knowledge = knowledgeOf(words, reference);
    const { bot, source } = await launch({ ...options, reference, role, knowledge });
    const name = withOptions(bot.name, reference.options);
    const recipe = withOptions(source, reference.options);
    return [bot, { name, recipe, notes: bot.notes, stop: () => bot.stop() }];
  } catch (error) {
    options.signal?.throwIfAborted();
    throw error instanceof BotFault ? new CannotStart(referenceText(reference), error) : error;
  }
}

const nothingToStop = async (): Promise<void> => {};

/** Rejects with a `UserError` if the guesser cannot start. */
export async function loadGuesser(
  reference: Reference,
  options: LoadOptions & { readonly known: Lexicon },
): Promise<LoadedGuesser> {
  if (reference.kind === 'built-in') {
    const { name, identity, create } = findGuesser(reference.target);
    const builtIn = create(options.known);
    return {
      name,
      recipe: identity,
      builtIn,
      guess: (turn) => builtIn.guess(turn),
      stop: nothingToStop,
    };
  }
  const [bot, loaded] = await loadBot(reference, 'guesser', options.known, options);
  return {
    ...loaded,
    restart: bot.restart,
    guess(turn, game) {
      const answer = bot.guess(viewOf(turn), game, turn.player);
      if (answer instanceof Promise) return answer.then((late) => legalMove(late, turn));
      return legalMove(answer, turn);
    },
  };
}

/** Rejects with a `UserError` if the chooser cannot start. */
export async function loadChooser(
  reference: Reference,
  options: LoadOptions & { readonly dictionary: Lexicon; readonly seed: number },
): Promise<LoadedChooser> {
  const { dictionary } = options;
  const draws = new Draws(options.seed, 'chooser');
  if (reference.kind === 'built-in') {
    const { name, identity, create } = findChooser(reference.target);
    return { name, recipe: identity, builtIn: create({ dictionary, draws }), stop: nothingToStop };
  }
  const [bot, loaded] = await loadBot(reference, 'chooser', dictionary, options);
  const words = new Set(dictionary.words);
  const dice = new Dice();
  const legalWord = ({ word }: Reply): string => {
    if (typeof word === 'string' && words.has(word)) return word;
    if (word === undefined) throw new BotFault('illegal', 'gave an answer with no "word" in it');
    throw new BotFault('illegal', `chose ${cited(word)}, which is not in the dictionary`);
  };
  return {
    ...loaded,
    choose(deal) {
      dice.seed(draws.at(deal), 0);
      const answer = bot.choose({ deal: deal + 1, random: () => dice.roll() });
      return answer instanceof Promise ? answer.then(legalWord) : legalWord(answer);
    },
  };
}
