// `check` at the command line: prints each bot's verdict as it comes, and fails if any has a problem.

import { counted, grouped, printable, UserError } from '@hangman-lab/messages';
import { type Colours, coloursFor, Interrupted, type Io, tell } from '@hangman-lab/terminal';
import { type CheckOptions, startChecks } from '../check/check.ts';
import type { BotCheck } from '../check/examination.ts';
import { NODE } from '../node/platform.ts';
import { Interruption } from './interruption.ts';

function verdictOn(
  { name, role, rounds, problems, notes }: BotCheck,
  { bold, green, red }: Colours,
): string {
  const tried =
    role === 'guesser'
      ? `in ${counted(rounds, 'game')}`
      : `as a chooser, in ${counted(rounds, 'deal')}`;
  const verdict =
    problems.length > 0 ? red(counted(problems.length, 'problem')) : green(`no problems ${tried}`);
  const details = [
    ...problems.map(({ message }) => message),
    ...notes.map((note) => `Note: ${note}`),
  ];
  return `${bold(printable(name))}: ${verdict}\n${details.map((detail) => `  ${printable(detail)}\n`).join('')}`;
}

export async function printChecks(options: CheckOptions, asJson: boolean, io: Io): Promise<void> {
  const interruption = new Interruption();
  const { signal } = interruption;
  try {
    const onNotice = (notice: string): void => tell(io, notice);
    const checks = await startChecks({ ...options, signal, onNotice }, NODE);
    const bots: BotCheck[] = [];
    for (const { name, result } of checks) {
      const checked = await result.catch((error) => {
        throw signal.aborted ? new Interrupted(`Stopped while checking ${name}.`) : error;
      });
      bots.push(checked);
      if (!asJson) io.stdout.write(verdictOn(checked, coloursFor(io.stdout, io.env)));
    }
    const failed = bots.filter(({ problems }) => problems.length > 0).length;
    if (asJson) io.stdout.write(`${JSON.stringify({ ok: failed === 0, bots }, null, 2)}\n`);
    if (failed === 0) return;
    const who =
      checks.length === 1
        ? 'The bot'
        : `${grouped(failed)} of the ${counted(checks.length, 'bot')}`;
    throw new UserError(`${who} did not pass the check.`);
  } finally {
    interruption.release();
  }
}
