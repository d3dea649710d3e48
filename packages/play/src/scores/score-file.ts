// Reads the score file, and adds to it. It is never rewritten, so no line of it can be lost.
import { type FileHandle, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { makeFolder } from '@hangman-lab/files/folder';
import { type Score, scoreLine } from '@hangman-lab/games/scores';
import { counted, errorCode, fileError, listed, printable, UserError } from '@hangman-lab/messages';
import {
  type DecodedText,
  decodeText,
  encodeText,
  evidentEncoding,
  type FileKind,
  HEAD_BYTES,
  isComment,
  type Line,
  linesOf,
  readBytes,
  refuseBinary,
  rowOf,
  withoutOuterQuotes,
} from '@hangman-lab/text';
import { namedColumns, scoreOf } from './fields.ts';

export interface ScoreList {
  /** In the order of the file. */
  readonly scores: Score[];
  /** For standard error. */
  readonly notices: string[];
}

const OUR_LINE = /\| [\d.]+ [\d:]+ \| \d/;
const SCORES: FileKind = {
  name: 'a score file',
  maxMebibytes: 32,
  maxEntries: 500_000,
  signatures: [OUR_LINE],
};
const SEPARATORS = ['|', '\t', ';', ','];
const LONGEST_LINE = 1000;
const EMPTY_ROW = /^([\s|,;:"-]*|sep=.)$/;

/** The ways in which a line can be cut into enough fields. */
function cuts(line: Line): { separator: string; cells: readonly string[] }[] {
  if (line.text.length > LONGEST_LINE) return [];
  const text = withoutOuterQuotes(line.text);
  return SEPARATORS.filter((separator) => text.includes(separator))
    .map((separator) => ({ separator, cells: rowOf({ ...line, text }, separator).cells }))
    .filter(({ cells }) => cells.length >= 4);
}

function parseScores(text: string): { scores: Score[]; damaged: number[] } {
  const scores: Score[] = [];
  const damaged: number[] = [];
  const orders = new Map<string, number[]>();
  for (const line of linesOf(text)) {
    // What `appendScore` adds is in the order of format 1, whatever header a spreadsheet left above.
    const isOurs = OUR_LINE.test(line.text);
    const ways = cuts(line);
    const score = ways
      .map(({ separator, cells }) => {
        const order = isOurs ? undefined : orders.get(separator);
        return scoreOf(order?.map((column) => cells[column] ?? '') ?? cells, separator);
      })
      .find(Boolean);
    const order = score || ways.length === 0 ? undefined : namedColumns(ways[0].cells);
    if (score) scores.push(score);
    else if (order) orders.set(ways[0].separator, order);
    else if (!isComment(line) && !EMPTY_ROW.test(line.text)) damaged.push(line.number);
  }
  return { scores, damaged };
}

async function textOrNothing(path: string): Promise<DecodedText | undefined> {
  try {
    return decodeText(await readBytes(path, SCORES), path);
  } catch (error) {
    if (error instanceof UserError && errorCode(error.cause) === 'ENOENT') return undefined;
    throw error;
  }
}

/** A file that does not exist yet has no scores. */
export async function readScores(path: string): Promise<ScoreList> {
  const { scores, damaged } = parseScores((await textOrNothing(path))?.text ?? '');
  if (damaged.length === 0) return { scores, notices: [] };
  const lines = damaged.slice(0, 3).map(String);
  if (damaged.length > 3) lines.push(counted(damaged.length - 3, 'other'));
  const which = damaged.length > 1 ? `lines ${listed(lines)} are` : `line ${lines[0]} is`;
  const notice = `In ${printable(path)}, ${which} skipped but kept: a score has the form "name | date | seconds | tries | capital".`;
  return { scores, notices: [notice] };
}

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** The bytes to add: in the file's own encoding, and on a line of their own. */
async function addition(file: FileHandle, path: string, line: string): Promise<Buffer> {
  const { size } = await file.stat();
  if (size === 0) return Buffer.from(`${line}\n`);
  const head = await bytesAt(file, 0, HEAD_BYTES);
  if (!OUR_LINE.test(head.toString('latin1'))) refuseBinary(head, path, SCORES.name);
  const encoding = evidentEncoding(head) ?? 'utf-8';
  const lineEnd = encodeText('\n', encoding);
  const tail = await bytesAt(file, Math.max(0, size - lineEnd.length), lineEnd.length);
  return encodeText(`${tail.equals(lineEnd) ? '' : '\n'}${line}\n`, encoding);
}

/** Adds a score in one write to the end of the file, so that two games saving at once both land. */
export async function appendScore(path: string, score: Score): Promise<void> {
  try {
    makeFolder(dirname(path));
    const file = await open(path, 'a+');
    try {
      await file.appendFile(await addition(file, path, scoreLine(score)));
    } finally {
      await file.close();
    }
  } catch (error) {
    throw fileError('write', path, error);
  }
}
