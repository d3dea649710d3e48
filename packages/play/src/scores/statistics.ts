// The statistics file, which has a line for each finished round, and `hangman stats`.
import { join } from 'node:path';
import { localDate } from '@hangman-lab/games/dates';
import { type Result, resultIn, resultLine, statisticsOf } from '@hangman-lab/games/statistics';
import { grouped, printable } from '@hangman-lab/messages';
import { type Colours, coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { alignColumns } from '@hangman-lab/terminal/layout';
import { linesOf } from '@hangman-lab/text';
import { type LogFormat, readLog } from './log-file.ts';

export const statisticsFileIn = (folder: string): string => join(folder, 'statistics.jsonl');

export const RESULTS: LogFormat<Result> = {
  kind: {
    name: 'a statistics file',
    maxMebibytes: 32,
    maxEntries: 500_000,
    signatures: [/\{"format":\d/],
  },
  form: 'such a line is damaged, or from a newer hangman-lab',
  unsaved: 'your statistics are not being saved.',
  lineOf: resultLine,
  parse(text) {
    const lines = [...linesOf(text)].filter((line) => line.text.trim() !== '');
    const results = lines.map((line) => resultIn(line.text));
    return {
      items: results.filter((result) => result !== undefined),
      damaged: lines.filter((_, index) => !results[index]).map(({ number }) => number),
    };
  },
};

export function statisticsTable(log: readonly Result[], now: Date, colours: Colours): string[] {
  const rows = statisticsOf(log, localDate(now)).map(
    ({ game, played, won, streak, bestStreak }) => [
      printable(game),
      ...[played, won, streak, bestStreak].map((count) => grouped(count)),
    ],
  );
  if (rows.length === 0) return ['No games yet.'];
  const [header, ...lines] = alignColumns(
    [['Game', 'Played', 'Won', 'Streak', 'Best'], ...rows],
    ['left', 'right', 'right', 'right', 'right'],
  );
  return [colours.bold(header), ...lines];
}

export async function showStatistics(io: Io, folder: string, now: Date): Promise<void> {
  const { items, notices } = await readLog(statisticsFileIn(folder), RESULTS);
  for (const notice of notices) tell(io, `Warning: ${notice}`);
  io.stdout.write(`${statisticsTable(items, now, coloursFor(io.stdout, io.env)).join('\n')}\n`);
}
