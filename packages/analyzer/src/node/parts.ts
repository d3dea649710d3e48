// Shares a large file out among threads.
//
// A thread's tallies are taken only if its part proves to be plain games, none of them seen before.
// Any other part is read again by the main thread, in its turn. So figures, warnings, errors and
// line numbers are those of one thread reading the whole file.
import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { bundledFile } from '@hangman-lab/files/installation';
import { CSV_COLUMNS, type ResultsParser } from '@hangman-lab/results';
import type { Intake } from '../input/intake.ts';
import type { Ledger } from '../input/ledger.ts';
import type { Data } from '../tally/counts.ts';
import { Tallies, type TalliesData, type TallyPlan } from '../tally/runs.ts';

/** A thread would take longer to start than the main one takes to read less than this. */
const LEAST_PART_BYTES = 24 * 1024 * 1024;
/** Past this many, merging their tallies takes longer than they save. */
const MOST_THREADS = 8;
/** The main thread reads the end, which is where a file may have been cut short. */
const TAIL_BYTES = 16 * 1024;
const CHUNK_BYTES = 960 * 1024;
/** After so many, timers and signals get their turn. */
const READS_IN_A_TURN = 4;
const LF = 0x0a;

export interface FilePart {
  readonly path: string;
  readonly plan: TallyPlan;
  readonly header: string;
  /** In bytes. The part is whole lines, from `start` up to `end`. */
  readonly start: number;
  readonly end: number;
}

export interface TalliedPart {
  /** Each took one line. */
  readonly games: number;
  readonly ledger: Data<Ledger>;
  readonly tallies: TalliesData;
}

/**
 * Each chunk overwrites the last, so it stays in the processor's cache. Every core is busy, so it is
 * quicker to read it here than to hand that to yet another thread.
 */
export async function* bytesOf(
  path: string,
  start: number,
  end = Number.POSITIVE_INFINITY,
): AsyncGenerator<Buffer> {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const file = openSync(path, 'r');
  try {
    for (let at = start, reads = 1; at < end; reads++) {
      const length = readSync(file, chunk, 0, Math.min(chunk.length, end - at), at);
      if (length === 0) return;
      // Whole lines, if it can, so that no row has to be put together again.
      const whole = chunk.lastIndexOf(LF, length - 1) + 1 || length;
      at += whole;
      yield chunk.subarray(0, whole);
      if (reads % READS_IN_A_TURN === 0) await setImmediate();
    }
  } finally {
    closeSync(file);
  }
}

function bytesAt(file: number, position: number): Buffer {
  const bytes = Buffer.alloc(TAIL_BYTES);
  return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, position));
}

/** The parts for other threads: none, unless the file is large and starts as a simulator's does. */
function partsOf(path: string, plan: TallyPlan, jobs: number | undefined): FilePart[] {
  const stats = statSync(path);
  const size = stats.isFile() ? stats.size - TAIL_BYTES : 0;
  const most = jobs ?? Math.min(availableParallelism(), MOST_THREADS);
  const threads = Math.min(most, Math.floor(size / (jobs ? 4 * TAIL_BYTES : LEAST_PART_BYTES)));
  if (threads < 2) return [];
  const file = openSync(path, 'r');
  try {
    const [header] = bytesAt(file, 0).toString().split(/\r?\n/, 1);
    const cuts = Array.from({ length: threads }, (_, index) => {
      const position = Math.floor((size * (index + 1)) / threads);
      const lineEnd = bytesAt(file, position).indexOf(LF);
      return lineEnd < 0 ? Number.NaN : position + lineEnd + 1;
    });
    const isPlain = header.startsWith(CSV_COLUMNS.slice(0, 3).join()) && !cuts.some(Number.isNaN);
    if (!isPlain) return [];
    return cuts.slice(1).map((end, index) => ({ path, plan, header, start: cuts[index], end }));
  } finally {
    closeSync(file);
  }
}

/** A thread that fails gives nothing, and the main thread then meets the fault itself. */
function startThread(part: FilePart): { worker: Worker; result: Promise<TalliedPart | undefined> } {
  const worker = new Worker(bundledFile('dist/analyzer-worker.js'), {
    workerData: part,
    execArgv: [],
  });
  const result = new Promise<TalliedPart | undefined>((resolve) => {
    worker.once('message', resolve);
    worker.once('error', () => resolve(undefined));
    worker.once('exit', () => resolve(undefined));
  });
  return { worker, result };
}

/**
 * The bytes of the file that the main thread has to read. The rest go straight into the intake.
 * Each chunk must have gone through the parser and the intake before the next is asked for.
 */
export async function* bytesLeftByThreads(
  path: string,
  parser: ResultsParser,
  intake: Intake,
): AsyncGenerator<Buffer> {
  const { sink, context } = intake;
  const canShare = sink instanceof Tallies && context.encoding === undefined;
  const parts = canShare ? partsOf(path, sink.plan, context.jobs) : [];
  if (!canShare || parts.length === 0) {
    return yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
  }
  const threads = parts.map(startThread);
  try {
    yield* bytesOf(path, 0, parts[0].start);
    for (const [index, { start, end }] of parts.entries()) {
      const part = await threads[index].result;
      if (part && parser.isAfterPlainGame && intake.ledger.absorb(part.ledger)) {
        sink.merge(part.tallies, path);
        intake.games += part.games;
        parser.skipLines(part.games);
      } else yield* bytesOf(path, start, end);
    }
    yield* bytesOf(path, parts[parts.length - 1].end);
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
