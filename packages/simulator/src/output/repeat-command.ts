// The command line that plays one game of a run again, and no other.
import type { StartedRun } from '../run.ts';
import { STANDARD_OUTPUT } from '../run-options.ts';

/** The options that have no bearing on a game. */
const DROPPED = {
  out: undefined,
  force: false,
  resume: false,
  jobs: undefined,
  show: undefined,
  quiet: false,
};

/** Double quotes work in every shell, but only the Unix ones have escapes inside them. */
function shellWord(text: string): string {
  if (/^[\p{L}\d_./:=+-]+$/u.test(text)) return text;
  const special = process.platform === 'win32' ? /"/g : /["$`\\]/g;
  return `"${text.replace(special, '\\$&')}"`;
}

function flagsOf(options: object): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return value === true ? [flag] : [flag, String(value)];
  });
}

/** It is a shard of one game. Its row goes to standard output, so the run's own file stays put. */
export function repeatCommand({ request, plan, record }: StartedRun, game: number): string {
  const { seed, games } = record.facts;
  const { guessers = [], ...options } = { guessers: undefined, ...request.options };
  const flags = flagsOf({
    ...options,
    ...DROPPED,
    games: (games / record.schedule.gamesPerDeal) * plan.contest.legs,
    seed,
    shard: `${game}/${games}`,
  });
  const command = request.kind === 'tournament' ? ['tournament', ...guessers.map(String)] : [];
  return ['hangman-simulator', ...command, ...flags, '--out', STANDARD_OUTPUT]
    .map(shellWord)
    .join(' ');
}
