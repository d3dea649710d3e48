// Keeps a bot going in the sandbox: starts it, and starts it again when it has died or is to forget.
import { BotFault } from '@hangman-lab/bots/fault';
import {
  type BotSettings,
  type Reply,
  type RunningBot,
  secondsToStart,
} from '@hangman-lab/bots/running-bot';
import type { Question } from '../inside/messages.ts';
import { type Cell, SECONDS_FOR_PYTHON } from './sandbox.ts';

export type Ask = (question: Question) => Promise<Reply>;

export interface Routine {
  open(): Cell;
  /** Makes a new worker ready, with none of the bot's code. */
  readonly boot?: Question;
  /** Runs the bot's file. */
  greet(ask: Ask): Promise<Pick<RunningBot, 'name' | 'notes'>>;
  /** Whether it can be greeted again in the same worker, which is quick but less thorough. */
  readonly canReload: boolean;
}

export async function keptBot(
  { open, boot, greet, canReload }: Routine,
  settings: BotSettings,
): Promise<Omit<RunningBot, 'guess' | 'choose'> & { ask: Ask }> {
  let cell: Cell;
  let wantsReload = false;
  let isStopped = false;

  async function load(isNew: boolean): ReturnType<Routine['greet']> {
    if (isStopped) throw new BotFault('error', 'was stopped');
    if (isNew) cell = open();
    try {
      if (isNew && boot) await cell.ask(boot, SECONDS_FOR_PYTHON);
      return await greet((question) => cell.ask(question, secondsToStart(settings)));
    } catch (fault) {
      cell.end();
      throw fault;
    }
  }

  return {
    ...(await load(true)),
    async ask(question) {
      if (wantsReload || !cell.isAlive) {
        // A file that cannot run twice in one worker is not at fault for that.
        if (cell.isAlive) await load(false).catch(() => {});
        wantsReload = false;
        if (!cell.isAlive) await load(true);
        settings.onRestarted?.();
      }
      return cell.ask(question, settings.timeLimit);
    },
    restart(how) {
      if (how === 'quickly' && canReload) wantsReload = true;
      else cell.end();
    },
    async stop() {
      isStopped = true;
      cell.end();
    },
  };
}
