// `npm run bench`: the built programs beside plain code that does the same work, in the same run.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Argument } from '@commander-js/extra-typings';
import { readWordList } from '@hangman-lab/formats/words';
import { counted, printable, UserError } from '@hangman-lab/messages';
import {
  bundledFile,
  createProgram,
  examples,
  type Io,
  packageVersion,
  runProgram,
  wholeNumber,
} from '@hangman-lab/terminal';
import { alignColumns } from '@hangman-lab/terminal/layout';
import wordListPath from 'word-list';
import { TRIALS, type WordFile } from './trials.ts';

/** A copy of the list with only the words that the plain code can play. */
async function copyOf(source: string, name: string, folder: string): Promise<WordFile> {
  const words = (await readWordList(source)).words.filter((word) => /^[a-z]+$/.test(word));
  if (words.length === 0)
    throw new UserError(`${printable(source)} has no words in a-z. Give --large another list.`);
  const path = join(folder, `${name}.txt`);
  writeFileSync(path, `${words.join('\n')}\n`);
  return { name, path, size: words.length };
}

async function bench(
  names: readonly string[],
  options: { large?: string; rounds: number },
  io: Io,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-bench-'));
  try {
    const small = await copyOf(bundledFile('dictionary.txt'), 'small', folder);
    const large = await copyOf(options.large ?? wordListPath, 'large', folder);
    const largeName = printable(basename(options.large ?? 'word-list'));
    io.stdout.write(
      `${cpus()[0]?.model}, ${counted(availableParallelism(), 'core')}, Node ${process.version}; medians of ${counted(options.rounds, 'round')}\n` +
        `small: dictionary.txt, ${counted(small.size, 'word')}; large: ${largeName}, ${counted(large.size, 'word')}\n`,
    );
    for (const name of names.length > 0 ? names : Object.keys(TRIALS)) {
      const rows = TRIALS[name]({ small, large, folder, rounds: options.rounds });
      const lines = alignColumns(
        rows,
        rows[0].map((_, column) => (column === 0 ? 'left' : 'right')),
      );
      io.stdout.write(`\n${lines.join('\n')}\n`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

await runProgram((io) =>
  createProgram('npm run bench --', packageVersion(), io)
    .description('Times whole processes beside plain code that does the same work.')
    .addArgument(
      new Argument('[trials...]', 'which to run (default: all)').choices(Object.keys(TRIALS)),
    )
    .option('--large <file>', 'the large word list (default: the word-list package)')
    .option('--rounds <number>', 'runs of each, of which the median counts', wholeNumber(1, 100), 3)
    .addHelpText('after', examples(['npm run bench -- start-up --rounds 1', 'One trial, quickly']))
    .action((names, options) => bench(names, options, io)),
);
