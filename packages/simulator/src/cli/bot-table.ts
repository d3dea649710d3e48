// The table that closes a run with users' bots: how quick each was, what it did wrong, and how to
// see that again.

import { grouped, printable } from '@hangman-lab/messages';
import type { LoggedBot } from '@hangman-lab/results/bot-log';
import { FAULTS } from '@hangman-lab/results/columns';
import { alignColumns } from '@hangman-lab/terminal/layout';
import { commandWords, shellLine } from '../command-line.ts';
import { STANDARD_OUTPUT } from '../options.ts';
import { positionText } from '../playing/reports.ts';
import type { StartedRun } from '../run.ts';

function timeOfGuess({ guesses, milliseconds }: LoggedBot): string {
  if (guesses === 0) return '-';
  const each = milliseconds / guesses;
  if (each < 0.001) return 'under 0.001 ms';
  return each < 995 ? `${Number(each.toPrecision(2))} ms` : `${(each / 1000).toFixed(1)} s`;
}

const MEMORY = {
  erased: 'remembers words (made to forget)',
  kept: 'remembers words (may have gained)',
};

function faultsOf({ faults, withdrawn, leftOut, memory }: LoggedBot): string {
  if (leftOut) return 'could not start (left out)';
  const kinds = FAULTS.filter((kind) => faults[kind] > 0);
  const counts = kinds.map((kind) => `${grouped(faults[kind])} ${kind}`).join(', ');
  const parts = [withdrawn ? `${counts} (withdrawn)` : counts, memory && MEMORY[memory]];
  return parts.filter(Boolean).join('; ') || 'none';
}

/** Plays one game again, as a shard. Its row goes to standard output, so the run's file stays put. */
function repeatCommand({ request, plan, record }: StartedRun, game: number): string {
  const { seed, runGames: games } = record.facts;
  const options = {
    ...request.options,
    games: (games / record.schedule.gamesPerDeal) * plan.contest.legs,
    seed,
    shard: `${game}/${games}`,
  };
  const words = [...commandWords({ ...request, options }), '--out', STANDARD_OUTPUT];
  return shellLine(words, process.platform === 'win32');
}

function firstFaultLines({ name, firstFault }: LoggedBot, run: StartedRun): string[] {
  if (firstFault === undefined) return [];
  const { game, message } = firstFault;
  return [
    `${printable(name)} ${message} in game ${grouped(game)} (${positionText(firstFault)}).`,
    `  ${repeatCommand(run, game)}`,
  ];
}

export function botTable(run: StartedRun): string {
  const bots = run.log().bots.toSorted((a, b) => Number(!!a.leftOut) - Number(!!b.leftOut));
  const rows = [
    ['Bot', 'Time a guess', 'Faults'],
    ...bots.map((bot) => [printable(bot.name), timeOfGuess(bot), faultsOf(bot)]),
  ];
  const lines = ['', ...alignColumns(rows, ['left', 'right', 'left'])];
  const faults = bots.flatMap((bot) => firstFaultLines(bot, run));
  if (faults.length > 0) {
    lines.push(
      '',
      "Each bot's first fault, and the command that plays that game again:",
      ...faults,
    );
  }
  return `${lines.join('\n')}\n`;
}
