// A run from start to end: check everything, open the results, then play, write and print.
import { HEADER } from '@hangman-lab/formats/results-writer';
import { counted, UserError } from '@hangman-lab/messages';
import { Interrupted, type Io, packageVersion, tell } from '@hangman-lab/terminal';
import { Interruption } from './interruption.ts';
import { type RunOptions, STANDARD_OUTPUT } from './options.ts';
import { type Destination, streamDestination } from './output/destination.ts';
import { Display } from './output/display.ts';
import { openResultsFile } from './output/results-file.ts';
import type { Contest } from './plan/contest.ts';
import { filesOf } from './plan/field.ts';
import { type Plan, planRun } from './plan/plan.ts';
import { recordOf } from './plan/record.ts';
import { Crew } from './threads/crew.ts';
import { affordableJobs, collectSoonerIfHuge } from './threads/memory.ts';
import type { Batch } from './threads/protocol.ts';
import { Thread } from './threads/thread.ts';

/** How long a write that is under way at Ctrl-C may take to finish, so that its rows are whole. */
const LAST_WRITE_MS = 400;
const SLOW_START_MS = 3000;

function hasProgram({ entrants }: Plan): boolean {
  return entrants.some(({ kind }) => kind === 'program');
}

/** A program that does not flush its output looks like one that is slow to start, for minutes. */
async function explainingDelay<Ready>(ready: Promise<Ready>, plan: Plan, io: Io): Promise<Ready> {
  if (!hasProgram(plan)) return ready;
  const notice =
    'Waiting for an exec: bot to give its name. It must flush each line that it prints.';
  const timer = setTimeout(() => tell(io, notice), SLOW_START_MS);
  return ready.finally(() => clearTimeout(timer));
}

async function openDestination(
  plan: Plan,
  { out, force }: RunOptions,
  io: Io,
): Promise<Destination> {
  if (out === STANDARD_OUTPUT) return streamDestination(io.stdout);
  const inputs = [...plan.lists.paths, ...plan.entrants.flatMap(filesOf)];
  return openResultsFile({ out, force, inputs }, (notice) => tell(io, notice));
}

/** Writes and shows the batches until they end or something stops them. Gives what to tell the user. */
async function deliver(
  batches: AsyncIterator<Batch>,
  destination: Destination,
  display: Display,
  interruption: Interruption,
): Promise<string | undefined> {
  const write = (rows: Uint8Array): Promise<boolean> =>
    interruption.unless(destination.write(rows), LAST_WRITE_MS);
  let written = 0;
  try {
    if (!(await write(Buffer.from(HEADER)))) return undefined;
    for (;;) {
      const { done, value: batch }: IteratorResult<Batch, undefined> = await interruption.unless(
        batches.next(),
      );
      if (done) return `Wrote ${counted(written, 'game')} to ${destination.name()}.`;
      if (!(await write(batch.rows))) return undefined;
      written += batch.games;
      await interruption.unless(display.update(batch.shown, written));
      if (batch.failure !== undefined) throw new UserError(batch.failure);
    }
  } catch (error) {
    const kept = `Kept ${counted(written, 'game')} in ${destination.name()}.`;
    if (error instanceof Interrupted) throw new Interrupted(`Stopped. ${kept}`);
    throw error instanceof UserError && written > 0
      ? new UserError(`${error.message} ${kept}`)
      : error;
  } finally {
    display.clear();
    await interruption.unless(destination.close(), LAST_WRITE_MS);
  }
}

export async function simulate(contest: Contest, options: RunOptions, io: Io): Promise<void> {
  const plan = await planRun(contest, options);
  collectSoonerIfHuge(plan.lists);
  const interruption = new Interruption();
  const crew = new Crew(
    plan.range,
    options.jobs ?? (hasProgram(plan) ? 1 : affordableJobs(plan.lists)),
    () => new Thread(plan, options.botTimeout),
  );
  try {
    const introductions = await explainingDelay(interruption.unless(crew.ready), plan, io);
    const record = recordOf(plan, introductions, packageVersion());
    const destination = await interruption.unless(
      openDestination(plan, options, io),
      LAST_WRITE_MS,
    );
    for (const notice of plan.notices) tell(io, notice);
    const display = new Display(plan, record, io);
    const closing = await deliver(crew.play(record), destination, display, interruption);
    if (closing !== undefined) tell(io, closing);
  } finally {
    await crew.stop();
    interruption.release();
  }
}
