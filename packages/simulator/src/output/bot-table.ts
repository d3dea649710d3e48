// The table that closes a run with users' bots: how quick each was, and what it did wrong.
import { referenceText } from '@hangman-lab/bots';
import { grouped, printable } from '@hangman-lab/messages';
import { FAULTS } from '@hangman-lab/results/columns';
import { alignColumns } from '@hangman-lab/terminal/layout';
import { positionText } from '../playing/reports.ts';
import type { BotReport } from '../playing/types.ts';
import type { StartedRun } from '../run.ts';
import { repeatCommand } from './repeat-command.ts';

function timeOfGuess({ guesses, milliseconds }: BotReport): string {
  if (guesses === 0) return '-';
  const each = milliseconds / guesses;
  if (each < 0.001) return 'under 0.001 ms';
  return each < 995 ? `${Number(each.toPrecision(2))} ms` : `${(each / 1000).toFixed(1)} s`;
}

function faultsOf({ faults, withdrawn }: BotReport): string {
  const kinds = FAULTS.filter((kind) => faults[kind] > 0);
  const counts = kinds.map((kind) => `${grouped(faults[kind])} ${kind}`).join(', ');
  return withdrawn ? `${counts} (withdrawn)` : counts || 'none';
}

function firstFaultLines({ name, firstFault }: BotReport, run: StartedRun): string[] {
  if (firstFault === undefined) return [];
  const { game, message } = firstFault;
  return [
    `${printable(name)} ${message} in game ${grouped(game)} (${positionText(firstFault)}).`,
    `  ${repeatCommand(run, game)}`,
  ];
}

export function botTable(run: StartedRun): string {
  const reports = run.runner.reports().sort((a, b) => a.guesser - b.guesser);
  const leftOut = run.runner.leftOut.map(({ index }) => run.plan.contest.entrants[index]);
  const rows = [
    ['Bot', 'Time a guess', 'Faults'],
    ...reports.map((report) => [printable(report.name), timeOfGuess(report), faultsOf(report)]),
    ...leftOut.map((bot) => [bot.label ?? referenceText(bot), '-', 'could not start (left out)']),
  ];
  const lines = ['', ...alignColumns(rows, ['left', 'right', 'left'])];
  const faults = reports.flatMap((report) => firstFaultLines(report, run));
  if (faults.length > 0) {
    lines.push(
      '',
      "Each bot's first fault, and the command that plays that game again:",
      ...faults,
    );
  }
  return `${lines.join('\n')}\n`;
}
