// The `leaderboard` command.
import type { Io } from '@hangman-lab/terminal';
import { tallyGames } from '../input/read.ts';
import { sourcesOrDefault } from '../input/sources.ts';
import { onTerminal } from '../input/terminal.ts';
import { leaderboardOf } from '../statistics/leaderboard.ts';
import { leaderboardView } from '../views/leaderboard.ts';
import { type PrintOptions, print } from './print.ts';

export async function leaderboard(files: string[], options: PrintOptions, io: Io): Promise<void> {
  const tallied = await onTerminal(options, io, (context) =>
    tallyGames(sourcesOrDefault(files), context),
  );
  print(leaderboardOf(tallied), leaderboardView, options.format, io);
}
