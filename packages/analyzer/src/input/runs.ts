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

/** Sources that are read together: a file, a folder's files, or a program's games. */
interface Group {
  /** Missing for a file that nobody named, which may hold no games. */
  readonly name?: string;
  readonly sources: readonly Source[];
}

interface Compared extends TalliedRun {
  readonly ledgers: readonly RunLedger[];
}

async function groupsOf(args: readonly (string | Source[])[]): Promise<Group[]> {
  const paths = args.filter((argument) => typeof argument === 'string');
  const named = (sources: Source[]): Group => ({ name: sources[0].name, sources });
  if (args.length > 0 && paths.length === 0) return (args as Source[][]).map(named);
  const { earlierResults, refuseRepeatedStandardInput, sourcesOf } = await import('./sources.ts');
  if (args.length === 0) return earlierResults().map((source) => ({ sources: [source] }));
  refuseRepeatedStandardInput(paths);
  return args.map((argument) => {
    if (typeof argument !== 'string') return named(argument);
    const sources = sourcesOf(argument);
    return sources[0].isFound ? { name: argument, sources } : named(sources);
  });
}

/** A named file is one run, whatever it holds. Files that were found give each run that they hold. */
async function readGroup(
  { name, sources }: Group,
  context: ReadContext,
): Promise<Omit<ReadRuns, 'runs'> & { runs: Compared[] }> {
  const isFound = sources.every((source) => 'isFound' in source && source.isFound);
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
    : [{ file: sources[0].name, tally: tallies.pooled, ledgers: [...ledgers.values()] }];
  return { ...reading, runs: runs.length === 1 && name ? [{ ...runs[0], file: name }] : runs };
}

/** Two files of one run that have a game in common are that run twice, and not its shards. */
function areShards({ ledgers: a }: Compared, { ledgers: b }: Compared): boolean {
  return (
    a.length === 1 && b.length === 1 && a[0].setup.run === b[0].setup.run && !a[0].overlaps(b[0])
  );
}

/** Each argument is a path, or the sources of one run. With none, it reads the folder `results`. */
export async function readRuns(
  args: readonly (string | Source[])[],
  context: ReadContext,
): Promise<ReadRuns> {
  const groups = await groupsOf(args);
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
  if (runs.length === 0) throw noGamesError(groups.flatMap(({ sources }) => sources));
  const gaps = gapWarnings(
    runs.flatMap(({ ledgers }) => ledgers),
    skipped,
  );
  for (const warning of gaps) context.onWarning?.(warning);
  return {
    runs: runs.map(({ file, tally }) => ({ file, tally })),
    skipped,
    warnings: [...warnings, ...gaps],
  };
}
