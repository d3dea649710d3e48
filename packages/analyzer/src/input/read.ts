// Reads sources, and hands their games to tallies or to any other sink.
import { printable, quoted, suggestion, UserError } from '@hangman-lab/messages';
import { NotResultsError, ResultsParser, readRows } from '@hangman-lab/results';
import { RecordReader } from '@hangman-lab/results/game-row';
import { type TalliedRun, Tallies, type TallyPlan } from '../tally/runs.ts';
import type { Tally } from '../tally/tally.ts';
import { type GameSink, Intake, type ReadContext, type Reading } from './intake.ts';
import type { Origin } from './origin.ts';
import { type FileSource, type Games, noGamesError, type Source } from './source.ts';

const GAMES_IN_A_BATCH = 256;

export interface TalliedGames extends Reading {
  readonly tally: Tally;
  /** Those that the plan keeps apart. */
  readonly runs: readonly TalliedRun[];
}

async function* batchesOfGames(
  source: Origin & { games: Games },
  intake: Intake,
): AsyncGenerator<void> {
  const reader = new RecordReader();
  let count = 0;
  for await (const record of source.games) {
    intake.take([reader.read(record, ++count)], source);
    if (intake.isStopped || count % GAMES_IN_A_BATCH === 0) yield;
  }
  yield;
}

async function* batchesOfFile(file: FileSource, intake: Intake): AsyncGenerator<void> {
  const warn = (message: string): void => intake.warn(message);
  const options = { encoding: intake.context.encoding, warn };
  const parser = new ResultsParser(file.name, warn);
  const content = typeof file.content === 'function' ? file.content(parser, intake) : file.content;
  try {
    for await (const rows of readRows(file.name, content, options, parser)) {
      intake.take(rows, file, parser);
      yield;
    }
  } catch (error) {
    if (!(error instanceof NotResultsError && file.isFound)) throw error;
    warn(`${printable(file.name)} holds no results, and is left out.`);
  }
}

/** Hands the sources to the intake, and pauses after each batch of rows. */
export async function* batchesOf(sources: readonly Source[], intake: Intake): AsyncGenerator<void> {
  for (const source of sources) {
    yield* 'content' in source ? batchesOfFile(source, intake) : batchesOfGames(source, intake);
  }
}

export async function readInto(intake: Intake, sources: readonly Source[]): Promise<void> {
  for await (const _ of batchesOf(sources, intake)) if (intake.isStopped) return;
}

/** Hands every game of the sources to the sink. There must be at least one. */
export async function readGames(
  sources: readonly Source[],
  context: ReadContext,
  sink: GameSink,
): Promise<Reading> {
  const intake = new Intake(sink, context);
  await readInto(intake, sources);
  const reading = intake.finish();
  if (reading.games === 0) throw noGamesError(sources);
  return reading;
}

export async function tallyGames(
  sources: readonly Source[],
  context: ReadContext,
  plan: TallyPlan = {},
): Promise<TalliedGames> {
  const tallies = new Tallies(plan);
  const reading = await readGames(sources, context, tallies);
  if (plan.strategy !== undefined && tallies.pooled.runs.length === 0) {
    const advice = suggestion(plan.strategy, [...tallies.passedOver].sort());
    throw new UserError(
      `No guesser named ${quoted(plan.strategy)} played these games. ${printable(advice)}`,
    );
  }
  return { tally: tallies.pooled, runs: [...tallies.byRun.values()], ...reading };
}
