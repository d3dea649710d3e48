// JavaScript in a bot's worker: a function through the command line's own adapter, or a bot object.
import { faultFrom } from '@hangman-lab/bots/fault';
import { linesOf, startJavaScript } from '@hangman-lab/bots/functions/javascript';
import { botExportedAs, startObject } from '@hangman-lab/bots/object-bot';
import type { Reply, RunningBot } from '@hangman-lab/bots/running-bot';
import { type Dice, diceAboutToRoll } from '@hangman-lab/engine/randomness';
import type { JavaScriptQuestion, JavaScriptStart } from './messages.ts';
import { modulesOf } from './modules.ts';

type Started = Pick<RunningBot, 'guess' | 'notes'> & { readonly name?: string };

async function started(start: JavaScriptStart): Promise<Started> {
  const { path, adapter, knowledge } = start;
  const { file, namespace } = modulesOf(start);
  const bot = file(path);
  if (!start.isObject) {
    const teachers = adapter === undefined ? undefined : file(adapter);
    return startJavaScript({ role: 'guesser', knowledge, bot, adapter: teachers });
  }
  const exported = await namespace(path).catch((thrown) => {
    throw faultFrom(thrown, linesOf(bot));
  });
  return startObject(
    botExportedAs(exported.default ?? undefined),
    'guesser',
    knowledge,
    linesOf(bot),
  );
}

export interface RunningJavaScript {
  readonly introduction: Reply;
  guess(question: JavaScriptQuestion): Reply | Promise<Reply>;
}

export async function runJavaScript(start: JavaScriptStart): Promise<RunningJavaScript> {
  const bot = await started(start);
  // A worker cannot stop to ask for a random number, so it rolls the same dice for itself.
  const diceOf = new Map<number, { game: number; dice: Dice }>();
  return {
    introduction: { name: bot.name, notes: bot.notes },
    guess({ view, game, player, roll, candidates = [] }) {
      const kept = diceOf.get(player);
      const dice = kept?.game === game ? kept.dice : diceAboutToRoll(roll);
      diceOf.set(player, { game, dice });
      const whole = { ...view, candidates: () => [...candidates], random: () => dice.roll() };
      return bot.guess(whole, game, player);
    },
  };
}
