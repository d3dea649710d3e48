// What a ranking cannot show: the bots that were left out or withdrawn, or that remembered words.
import type { BotLog, LoggedBot } from '@hangman-lab/results/bot-log';
import type { Tally } from '../tally/tally.ts';

/** All are empty for results that have no bot log. */
export interface BotNews {
  /** They could not start, and are in no game. */
  readonly leftOut: readonly { readonly name: string; readonly reason: string }[];
  /** They kept running out of time, and lost their other games without playing them. */
  readonly withdrawn: readonly string[];
  /** They were seen to remember words. With `kept`, that may have helped them. */
  readonly remembering: readonly { readonly name: string; readonly memory: 'erased' | 'kept' }[];
}

function joined(earlier: LoggedBot, later: LoggedBot): LoggedBot {
  // One that was mended and entered again is no longer left out.
  if (earlier.leftOut) return later;
  if (later.leftOut) return earlier;
  const sumOf = (kind: keyof LoggedBot['faults']): number =>
    earlier.faults[kind] + later.faults[kind];
  return {
    ...earlier,
    guesses: earlier.guesses + later.guesses,
    milliseconds: earlier.milliseconds + later.milliseconds,
    faults: { error: sumOf('error'), timeout: sumOf('timeout'), illegal: sumOf('illegal') },
    withdrawn: earlier.withdrawn || later.withdrawn,
    firstFault: earlier.firstFault ?? later.firstFault,
    memory: earlier.memory === 'kept' ? 'kept' : (later.memory ?? earlier.memory),
  };
}

/** Each bot once, with all that the logs know of it. */
export function loggedBots(logs: readonly BotLog[]): LoggedBot[] {
  const bots = new Map<string, LoggedBot>();
  for (const bot of logs.flatMap((log) => log.bots)) {
    const earlier = bots.get(bot.name);
    bots.set(bot.name, earlier ? joined(earlier, bot) : bot);
  }
  return [...bots.values()];
}

export function botNewsOf(logs: readonly BotLog[], { runs }: Tally): BotNews {
  const bots = loggedBots(logs);
  const hasPlayed = (name: string): boolean => runs.some(({ guessers }) => guessers.has(name));
  return {
    leftOut: bots.flatMap(({ name, leftOut }) =>
      leftOut && !hasPlayed(name) ? { name, reason: leftOut.reason } : [],
    ),
    withdrawn: bots.flatMap(({ name, withdrawn }) => (withdrawn ? name : [])),
    remembering: bots.flatMap(({ name, memory }) => (memory ? { name, memory } : [])),
  };
}
