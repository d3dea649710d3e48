// A bot that is a program in any language: the messages of protocol 1.
import type { RunningBot } from '../running-bot.ts';
import type { BotProcess } from './bot-process.ts';

function seedFrom(view: { random(): number }): number {
  return Math.floor(view.random() * 2 ** 32);
}

export function programBot(name: string, botProcess: BotProcess): RunningBot {
  return {
    name,
    guess(view, game) {
      const { pattern, guessed, livesLeft, solo, wrongWords, rules } = view;
      const seed = seedFrom(view);
      return botProcess.ask({
        type: 'guess',
        game,
        pattern,
        guessed,
        livesLeft,
        solo,
        wrongWords,
        rules,
        seed,
      });
    },
    choose: (view) => botProcess.ask({ type: 'choose', deal: view.deal, seed: seedFrom(view) }),
    stop: () => botProcess.stop(),
  };
}
