// A bot written in JavaScript, called on the thread that holds it.
import type { Bot, ChooserBot, Knowledge, Player, WordPicker } from './bot.d.ts';
import { BotFault, cited, faultFrom, type LineFinder, timeoutAfter } from './fault.ts';
import { checkedName } from './names.ts';
import type { Launcher, Reply, Role, RunningBot } from './running-bot.ts';
import { MORE_TIME, unlessAborted, within } from './waiting.ts';

const METHODS = { guesser: 'guess', chooser: 'choose' } as const;
const TWO_LETTERS = /\p{L}.*\p{L}/su;

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof value === 'object' && typeof (value as PromiseLike<unknown>)?.then === 'function';
}

export function guessFrom(value: unknown): Reply {
  if (typeof value !== 'string') {
    throw new BotFault('illegal', `named ${cited(value)}, which is not a letter as a string`);
  }
  return value.length > 1 && TWO_LETTERS.test(value) ? { word: value } : { letter: value };
}

function choiceFrom(value: unknown): Reply {
  if (typeof value === 'string') return { word: value };
  throw new BotFault('illegal', `chose ${cited(value)}, which is not a word as a string`);
}

export const NO_BOT_EXPORTED = 'exports no bot';

/** From a module's default export, which is one level down in what `tsc` compiles to CommonJS. */
export function botExportedAs(main: (Partial<Bot> & { default?: Bot }) | undefined): Partial<Bot> {
  const bot = [main, main?.default].find((each) => each?.create !== undefined);
  if (bot === undefined) throw new BotFault('error', NO_BOT_EXPORTED);
  return bot;
}

/** Calls the bot's `create`. Whatever it throws, then or later, becomes a `BotFault`. */
export async function startObject(
  bot: Partial<Bot | ChooserBot> | undefined,
  role: Role,
  knowledge: Knowledge,
  lineOf?: LineFinder,
): Promise<RunningBot> {
  const fail = (thrown: unknown): never => {
    throw faultFrom(thrown, lineOf);
  };
  let name: string;
  let player: Player & WordPicker;
  try {
    if (typeof bot?.create !== 'function') {
      const shape = '{ name, create({ words, alphabet }) }';
      throw new BotFault('error', `must have a default export like ${shape}`);
    }
    name = checkedName(bot.name);
    player = (await bot.create(knowledge)) as typeof player;
    if (typeof player?.[METHODS[role]] !== 'function') {
      const shape = `{ ${METHODS[role]}(view) }`;
      throw new BotFault(
        'error',
        `must return an object like ${shape} from create(), as a ${role}`,
      );
    }
  } catch (thrown) {
    return fail(thrown);
  }

  function answer(call: () => unknown, read: (value: unknown) => Reply): Reply | Promise<Reply> {
    try {
      const value = call();
      return isThenable(value) ? Promise.resolve(value).then(read, fail) : read(value);
    } catch (thrown) {
      return fail(thrown);
    }
  }

  return {
    name,
    guess: (view) => answer(() => player.guess(view), guessFrom),
    choose: (view) => answer(() => player.choose(view), choiceFrom),
    stop: async () => {},
  };
}

/**
 * Gives up on a promise that is late. Code on this thread cannot be interrupted, so an answer that is
 * given at once is only found to be late when it comes.
 */
function withTimeLimit(bot: RunningBot, seconds: number): RunningBot {
  function timed(ask: () => Reply | Promise<Reply>): Reply | Promise<Reply> {
    const began = performance.now();
    const answer = ask();
    if (answer instanceof Promise) return within(answer, seconds);
    if (performance.now() - began > seconds * 1000) throw timeoutAfter(seconds, MORE_TIME);
    return answer;
  }
  return {
    ...bot,
    guess: (...question) => timed(() => bot.guess(...question)),
    choose: (view) => timed(() => bot.choose(view)),
  };
}

export const launchObject: Launcher = async ({ reference, role, knowledge, ...settings }) => {
  if (settings.sandbox)
    throw new BotFault('error', 'is an object, which no sandbox can hold. Give its file');
  const bot = await unlessAborted(startObject(reference.bot, role, knowledge), settings.signal);
  return {
    bot: settings.isStrict ? withTimeLimit(bot, settings.timeLimit) : bot,
    source: JSON.stringify([bot.name, String(reference.bot?.version ?? '')]),
  };
};
