// How users' bots are to be run, for a run and for `check` alike.
import type { BotRunning } from '@hangman-lab/bots';
import type { Platform } from '../platform.ts';

export async function runningOf(
  { sandbox, botMemory, adapter }: BotRunning,
  platform: Platform,
): Promise<BotRunning> {
  const running = { sandbox, botMemory, adapter };
  if (Object.values(running).some(Boolean)) await platform.checkRunning?.(running);
  return running;
}

/** For a folder of bots, which are likely to be other people's. */
export const sandboxReminder = ({ sandbox }: BotRunning): string[] =>
  sandbox
    ? []
    : ['These bots run with your own rights. Add --sandbox to keep them from your files.'];
