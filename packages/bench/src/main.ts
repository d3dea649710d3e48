// `npm run bench`: the built programs beside plain code, or an earlier commit, timed in the same run.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Argument } from '@commander-js/extra-typings';
import { bundledFile } from '@hangman-lab/files/installation';
import { counted, printable, UserError, VERSION } from '@hangman-lab/messages';
import { createProgram, examples, type Io, runProgram, wholeNumber } from '@hangman-lab/terminal';
import { alignColumns } from '@hangman-lab/terminal/layout';
import { readWordList } from '@hangman-lab/word-lists/node';
import wordListPath from 'word-list';
import { type Bench, saved, type TableLine, type WordFile } from './bench.ts';
import { buildCommit } from './earlier-build.ts';
import { analyzer, awkwardFiles } from './trials/analyzer.ts';
import { games } from './trials/games.ts';
import { handIns } from './trials/hand-ins.ts';
import { lab } from './trials/lab.ts';
import { growth, startUp, threads } from './trials/scale.ts';
import { review, waits } from './trials/waits.ts';

const TRIALS: Readonly<Record<string, (bench: Bench) => TableLine[]>> = {
  games,
  threads,
  waits,
  'hand-ins': handIns,
  review,
  analyzer,
  'awkward-files': awkwardFiles,
  growth,
  'start-up': startUp,
  lab,
};

/** A copy of the list with only the words that the plain code can play. */
async function copyOf(source: string, name: string, folder: string): Promise<WordFile> {
  const words = (await readWordList(source)).words.filter((word) => /^[a-z]+$/.test(word));
  if (words.length === 0)
    throw new UserError(`${printable(source)} has no words in a-z. Give --large another list.`);
  return { name, path: saved(folder, `${name}.txt`, words), words };
}

function tableOf(lines: readonly TableLine[]): string {
  const headings = Object.keys(lines[0]);
  const rows = lines.map((line) => headings.map((heading) => line[heading]));
  const alignments = headings.map((_, column) => (column === 0 ? 'left' : 'right'));
  return alignColumns([headings, ...rows], alignments).join('\n');
}

async function runTrials(
  names: readonly string[],
  { large: largePath, rounds, against }: { large?: string; rounds: number; against?: string },
  io: Io,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-bench-'));
  try {
    const small = await copyOf(bundledFile('dictionary.txt'), 'small', folder);
    const large = await copyOf(largePath ?? wordListPath, 'large', folder);
    const earlier = against ? { commit: against, root: join(folder, 'earlier') } : undefined;
    if (earlier) buildCommit(earlier.commit, earlier.root);
    const largeName = printable(basename(largePath ?? 'word-list'));
    io.stdout.write(
      `${cpus()[0]?.model}, ${counted(availableParallelism(), 'core')}, Node ${process.version}; medians of ${counted(rounds, 'round')}\n` +
        `small: dictionary.txt, ${counted(small.words.length, 'word')}; large: ${largeName}, ${counted(large.words.length, 'word')}\n`,
    );
    for (const name of names.length > 0 ? names : Object.keys(TRIALS)) {
      io.stdout.write(`\n${tableOf(TRIALS[name]({ small, large, folder, rounds, earlier }))}\n`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

await runProgram((io) =>
  createProgram('npm run bench --', VERSION, io)
    .description('Times whole processes beside plain code, or beside an earlier commit.')
    .addArgument(
      new Argument('[trials...]', 'which to run (default: all)').choices(Object.keys(TRIALS)),
    )
    .option('--against <commit>', 'build this commit too, and time it on the same work')
    .option('--large <file>', 'the large word list (default: the word-list package)')
    .option('--rounds <number>', 'runs of each, of which the median counts', wholeNumber(1, 100), 3)
    .addHelpText(
      'after',
      examples(
        ['npm run bench -- start-up --rounds 1', 'One trial, quickly'],
        ['npm run bench -- games --against HEAD', 'What your uncommitted change does to the speed'],
      ),
    )
    .action((names, options) => runTrials(names, options, io)),
);
