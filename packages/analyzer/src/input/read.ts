// Reads sources into tallies. The code for files is loaded only once a file is named.
import { printable, quoted, suggestion, UserError } from '@hangman-lab/messages';
import { type TalliedRun, Tallies, type TallyPlan } from '../tally/runs.ts';
import type { Tally } from '../tally/tally.ts';
import { type GameSink, Intake, type ReadContext, type Reading } from './intake.ts';
import { readMemory } from './memory.ts';
import { noGamesError, type Source } from './source.ts';

export interface TalliedGames extends Reading {
  readonly tally: Tally;
  /** Those that the plan keeps apart. */
  readonly runs: readonly TalliedRun[];
}

export async function readInto(intake: Intake, sources: readonly Source[]): Promise<void> {
  for (const source of sources) {
    if ('games' in source) await readMemory(source, intake);
    else await (await import('./file.ts')).readFile(source, intake);
    if (intake.isStopped) return;
  }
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
