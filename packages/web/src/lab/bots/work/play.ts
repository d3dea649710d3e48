// Plays a run whose bots are in the sandbox, by the simulator's own rules.
import type { Launcher } from '@hangman-lab/bots';
import { checkAdapter } from '@hangman-lab/bots/hand-ins/start';
import type { RunRequest } from '@hangman-lab/simulator/options';
import { IN_MEMORY, type Platform } from '@hangman-lab/simulator/platform';
import { type PlayNews, playRows } from '../../work/play.ts';
import { type Python, SHOWN } from '../inside/messages.ts';
import { launcher } from '../sandbox/launcher.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { diskOf, type Given } from './given.ts';

export interface BotRun {
  readonly request: RunRequest;
  readonly given: Given;
  /** Whether all that the bots print is wanted, and not just the run's excerpts among its notices. */
  readonly showsPrints?: boolean;
}

export interface Lines {
  readonly frame: MessagePort;
  /** Any message asks the page for Python. */
  readonly python: MessagePort;
}

export type BotNews = PlayNews | { readonly printed: string };

export async function playBots(
  { request, given, showsPrints, lines }: BotRun & { readonly lines: Lines },
  tell: (news: BotNews) => void,
): Promise<void> {
  const disk = await diskOf(given);
  let python: Promise<Python> | undefined;
  // A bot that is started again gets no more room for it.
  let room = 2 * SHOWN.characters;
  const onPrint = (printed: string): void => {
    if (room > 0) tell({ printed: printed.slice(0, room) });
    room -= printed.length;
  };
  const launchOne = launcher({
    sandbox: new Sandbox(lines.frame),
    disk,
    python: () =>
      (python ??= new Promise((resolve) => {
        lines.python.onmessage = ({ data }) => resolve(data);
        lines.python.postMessage(null);
      })),
    onPrint: showsPrints ? onPrint : undefined,
  });

  // The page shows each bot's notes from the log, so they need not be among the warnings too.
  const notes: string[] = [];
  const launch: Launcher = async (start) => {
    const launched = await launchOne(start);
    notes.push(...(launched.bot.notes ?? []));
    return launched;
  };
  const isLogged = (notice: string): boolean =>
    notice.endsWith(' It is left out.') || notes.some((note) => notice.endsWith(`: ${note}`));

  const platform: Platform = {
    ...IN_MEMORY,
    launch,
    botsIn: async (path, options) => disk.botsIn(path, options),
    async checkRunning({ adapter }) {
      if (adapter !== undefined) checkAdapter(adapter, () => disk.code(adapter));
    },
  };
  const sandboxed = { ...request, options: { ...request.options, sandbox: true } } as RunRequest;
  await playRows(sandboxed, platform, (news) => {
    if (!('notice' in news && isLogged(news.notice))) tell(news);
  });
}
