// A thread that tallies one part of a file. It answers only if the part is nothing but plain games.
import { parentPort, workerData } from 'node:worker_threads';
import { ResultsParser, readRows } from '@hangman-lab/results';
import { Intake } from '../input/intake.ts';
import { Tallies } from '../tally/runs.ts';
import { bytesOf, type FilePart, type TalliedPart } from './parts.ts';

async function tallyPart({
  path,
  plan,
  header,
  start,
  end,
}: FilePart): Promise<TalliedPart | undefined> {
  async function* bytes(): AsyncGenerator<Buffer> {
    yield Buffer.from(`${header}\n`);
    yield* bytesOf(path, start, end);
  }
  // Which runs are the first that are met is for the main thread to say.
  const tallies = new Tallies({
    ...plan,
    runsKeptApart: plan.runsKeptApart && Number.POSITIVE_INFINITY,
  });
  const intake = new Intake(tallies, {});
  const warn = (message: string): void => intake.warn(message);
  const parser = new ResultsParser(path, warn);
  for await (const rows of readRows(path, bytes(), { warn }, parser)) {
    intake.take(rows, { name: path });
  }
  const { games, warnings } = intake.finish(false);
  const isPlain = warnings.length === 0 && parser.isAfterPlainGame && parser.lines === games + 1;
  return isPlain ? { games, ledger: intake.ledger, tallies } : undefined;
}

parentPort?.postMessage(await tallyPart(workerData));
