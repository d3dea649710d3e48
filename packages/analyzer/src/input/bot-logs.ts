// Gathers the bot logs that come with results.
import { printable, UserError } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import type { ReadContext } from './intake.ts';
import type { TalliedGames } from './read.ts';
import type { Source } from './source.ts';

/** Adds the logs of the tallied runs. A run that is played as it is read has one only afterwards. */
export async function withBotLogs(
  tallied: TalliedGames,
  sources: readonly Source[],
  { onNotice }: ReadContext,
): Promise<TalliedGames & { readonly logs: readonly BotLog[] }> {
  const runs = new Set(tallied.tally.runs.map(({ setup }) => setup.run));
  const warnings = [...tallied.warnings];
  const warn = (message: string): void => {
    warnings.push(message);
    onNotice?.(message);
  };
  const logs: BotLog[] = [];
  for (const source of sources) {
    try {
      const log = await source.botLog?.();
      if (log === undefined) continue;
      if (runs.has(log.run)) logs.push(log);
      else warn(`The bot log beside ${printable(source.name)} is of another run, and is not used.`);
    } catch (error) {
      // The games are as good as ever.
      if (!(error instanceof UserError)) throw error;
      warn(error.message);
    }
  }
  return { ...tallied, warnings, logs };
}
