// Reads the runs that are to be compared, and puts the shards of a run together.
import { type TalliedRun, Tallies } from '../tally/runs.ts';
import { Intake, type ReadContext } from './intake.ts';
import { gapWarnings } from './ledger.ts';
import { readInto } from './read.ts';
import type { RunLedger } from './run-ledger.ts';
import { noGamesError, type Source } from './source.ts';

export interface ReadRuns {
  readonly runs: readonly TalliedRun[];
  readonly skipped: number;
  readonly warnings: readonly string[];
}

interface Compared extends TalliedRun {
  readonly ledgers: readonly RunLedger[];
}

/** A named file is one run, whatever it holds. Files that were found give each run that they hold. */
async function readGroup(
  sources: readonly Source[],
  context: ReadContext,
): Promise<Omit<ReadRuns, 'runs'> & { runs: Compared[] }> {
  const [first] = sources;
  const isFound = sources.every((source) => 'isFound' in source && source.isFound);
  // A file that nobody named has no name here, and may hold no games.
  const name = 'isFound' in first && first.isFound ? first.folder : first.name;
  const tallies = new Tallies(
    isFound ? { isPooled: false, runsKeptApart: Number.POSITIVE_INFINITY } : {},
  );
  const intake = new Intake(tallies, context);
  await readInto(intake, sources);
  const reading = intake.finish(false);
  if (reading.games === 0 && name !== undefined) throw noGamesError(sources);
  const ledgers = intake.ledger.runs;
  const runs = isFound
    ? [...tallies.byRun].map(([id, run]) => ({ ...run, ledgers: [ledgers.get(id) ?? []].flat() }))
    : [{ file: first.name, tally: tallies.pooled, ledgers: [...ledgers.values()] }];
  return { ...reading, runs: runs.length === 1 && name ? [{ ...runs[0], file: name }] : runs };
}

/** Two files of one run that have a game in common are that run twice, and not its shards. */
function areShards({ ledgers: a }: Compared, { ledgers: b }: Compared): boolean {
  return (
    a.length === 1 && b.length === 1 && a[0].setup.run === b[0].setup.run && !a[0].overlaps(b[0])
  );
}

/** Each group is read together: a file, a folder's files, or a program's games. */
export async function readRuns(
  groups: readonly Source[][],
  context: ReadContext,
): Promise<ReadRuns> {
  const runs: Compared[] = [];
  const warnings: string[] = [];
  let skipped = 0;
  for (const group of groups) {
    const read = await readGroup(group, context);
    skipped += read.skipped;
    warnings.push(...read.warnings);
    for (const run of read.runs) {
      const earlier = runs.find((each) => areShards(each, run));
      earlier?.tally.merge(run.tally);
      earlier?.ledgers[0].merge(run.ledgers[0]);
      if (!earlier) runs.push(run);
    }
  }
  if (runs.length === 0) throw noGamesError(groups.flat());
  const gaps = gapWarnings(
    runs.flatMap(({ ledgers }) => ledgers),
    skipped,
  );
  for (const warning of gaps) context.onNotice?.(warning);
  return {
    runs: runs.map(({ file, tally }) => ({ file, tally })),
    skipped,
    warnings: [...warnings, ...gaps],
  };
}
