// Finds out how far an earlier run got, from its results file.

import { createReadStream, statSync } from 'node:fs';
import { fileError, grouped, UserError } from '@hangman-lab/messages';
import type { GameRow } from '@hangman-lab/results/columns';
import { readBotLog } from '@hangman-lab/results/node/bot-log';
import { ResultsParser, readRows } from '@hangman-lab/results/parser';
import { HEADER } from '@hangman-lab/results/row-writer';
import { rowsIn } from '@hangman-lab/results/scanned-rows';
import { STANDARD_OUTPUT } from '../options.ts';
import { cannotResume } from '../plan/earlier-rows.ts';
import type { EarlierResults } from '../platform.ts';

const NEWLINE = 0x0a;
/** More than any two rows take. */
const CHUNK_BYTES = 2 ** 20;
const FORMAT_1_HEADER = `${HEADER.slice(0, HEADER.indexOf(',rules'))}\n`;

function gamesIn(path: string, lines: string): GameRow[] {
  return rowsIn(new ResultsParser(path, () => {}).push(HEADER + lines)).filter(
    (row) => 'setup' in row,
  );
}

function checkHeader(path: string, start: string): void {
  if (start.startsWith(HEADER) || HEADER.startsWith(start)) return;
  throw cannotResume(
    path,
    start.startsWith(FORMAT_1_HEADER)
      ? 'it was written by version 1.0.0, and a run must be finished by the version that began it'
      : 'it is not a results file as the simulator writes them; a spreadsheet may have saved it since',
  );
}

/** The two ends of the file, and how many lines it has. */
async function scan(
  path: string,
): Promise<{ head: string; tail: Buffer; lines: number; size: number }> {
  let head: string | undefined;
  let [previous, latest]: Buffer[] = [Buffer.alloc(0), Buffer.alloc(0)];
  let lines = 0;
  let size = 0;
  const chunks: AsyncIterable<Buffer> = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  for await (const chunk of chunks) {
    if (head === undefined) {
      head = chunk.toString();
      checkHeader(path, head);
    }
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) lines++;
    size += chunk.length;
    [previous, latest] = [latest, chunk];
  }
  return { head: head ?? '', tail: Buffer.concat([previous, latest]), lines, size };
}

/** A kill leaves the start of a row, and a power cut can leave zeros. Anything else is not ours. */
function isCutRow(text: string): boolean {
  return /^(\d+(,[^\n]*)?)?\0*$/.test(text);
}

/** By the analyzer's own referee, so that a file which is resumed is one that it will read. */
async function* refereedRows(path: string, bytes: number): AsyncGenerator<readonly GameRow[]> {
  const { Referee } = await import('@hangman-lab/analyzer/referee/referee');
  const referee = new Referee();
  const content = createReadStream(path, { end: bytes - 1 });
  for await (const batch of readRows(path, content, { warn: () => {} })) {
    const rows = rowsIn(batch);
    for (const row of rows) {
      const problem = 'problem' in row ? row.problem : referee.replay(row);
      if (problem !== undefined)
        throw cannotResume(path, `at line ${grouped(row.line)}, ${problem}`);
    }
    yield rows as readonly GameRow[];
  }
}

async function survey(path: string): Promise<Omit<EarlierResults, 'log' | 'rows'>> {
  const { head, tail, lines, size } = await scan(path);
  if (lines === 0) return { path, firstRows: [], games: 0, bytes: 0, size };
  const end = tail.lastIndexOf(NEWLINE) + 1;
  const games = lines - 1;
  const firstRows = gamesIn(path, head.slice(HEADER.length, head.lastIndexOf('\n') + 1));
  const [first] = firstRows;
  const [last] = gamesIn(path, tail.toString('utf8', tail.lastIndexOf(NEWLINE, end - 2) + 1, end));
  const isUnbroken =
    games === 0 ||
    (first !== undefined &&
      first.setup.run === last?.setup.run &&
      last.game - first.game + 1 === games &&
      first.setup.runGames !== null);
  if (!isUnbroken || !isCutRow(tail.toString('utf8', end))) {
    throw cannotResume(
      path,
      'its rows have been changed, sorted or joined to others since the run',
    );
  }
  return { path, firstRows, games, bytes: size - (tail.length - end), size };
}

export async function readEarlierResults(path: string): Promise<EarlierResults | undefined> {
  const needsFile = new UserError('--resume needs a results file to add to. Name it with --out.');
  if (path === STANDARD_OUTPUT) throw needsFile;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return undefined;
    if (!stats.isFile()) throw needsFile;
    const found = await survey(path);
    const log = found.games > 0 ? await readBotLog(path) : undefined;
    return { ...found, log, rows: () => refereedRows(path, found.bytes) };
  } catch (error) {
    throw fileError('read', path, error);
  }
}
