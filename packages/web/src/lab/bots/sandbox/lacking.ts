// Sends a bot that needs a module which the browser lacks, such as numpy, to the command line.
import { BotFault, type Launcher, referenceText } from '@hangman-lab/bots';

const lackingIn = (text: string): string | undefined => /No module named '([^'.]+)/.exec(text)?.[1];

const advice = (name: string): string =>
  `the browser has no ${name}: to use it, run the bot on the command line`;

function advised(fault: unknown, known?: string): never {
  const name =
    fault instanceof BotFault && fault.kind === 'error' && (lackingIn(fault.message) ?? known);
  if (!name) throw fault;
  throw new BotFault(fault.kind, `${fault.message} (${advice(name)})`, fault);
}

/** An import that fails is skipped, so the error may come much later, or the bot may just play worse. */
export function withAdviceOnModules(launch: Launcher): Launcher {
  return async (start) => {
    const { bot, source } = await launch(start).catch(advised);
    const name = lackingIn(bot.notes?.join() ?? '');
    const title = start.reference.label ?? referenceText(start.reference);
    if (name) start.onNotice?.(`Warning: ${title} imports ${name}, but ${advice(name)}.`);
    const guess: typeof bot.guess = async (...question) => {
      try {
        return await bot.guess(...question);
      } catch (fault) {
        return advised(fault, name);
      }
    };
    return { bot: { ...bot, guess }, source };
  };
}
