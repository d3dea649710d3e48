// What the benchmark measures. Each trial gives a table, its heading first.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { grouped } from '@hangman-lab/messages';
import { bundledFile } from '@hangman-lab/terminal';
import { type Timing, timeInTurn } from './stopwatch.ts';

export interface WordFile {
  readonly name: string;
  readonly path: string;
  readonly size: number;
}

export interface Bench {
  readonly small: WordFile;
  readonly large: WordFile;
  /** For the files that the trials write. */
  readonly folder: string;
  readonly rounds: number;
}

interface Work {
  readonly list: WordFile;
  readonly players: readonly string[];
  readonly games: number;
}

const SIMULATOR = bundledFile('dist/hangman-simulator.js');
const ANALYZER = bundledFile('dist/hangman-analyzer.js');

const whole = (value: number): string => grouped(Math.round(value));
const times = (ratio: number): string =>
  `${ratio < 100 ? ratio.toFixed(ratio < 10 ? 2 : 1) : whole(ratio)}x`;
const megabytes = ({ peakMegabytes }: Timing): string => whole(peakMegabytes);
const scratchOf = ({ folder }: Bench): string => join(folder, 'scratch.csv');

function time(
  bench: Bench,
  commands: readonly (readonly string[])[],
  rounds = bench.rounds,
): Timing[] {
  return timeInTurn(commands, rounds, () => rmSync(scratchOf(bench), { force: true }));
}

function simulator(
  { list, players, games }: Work,
  out: string,
  ...more: readonly string[]
): string[] {
  const seats = ['--player2', players[0], '--player3', players[1] ?? 'none'];
  return [
    SIMULATOR,
    '-q',
    '--force',
    '-s',
    '1',
    '-d',
    list.path,
    '-n',
    String(games),
    '-o',
    out,
    ...seats,
    ...more,
  ];
}

function games(bench: Bench): string[][] {
  const { small, large } = bench;
  const duel = (name: string): string[] => [name, 'random'];
  // The plain code plays few enough games to take seconds, and `candidate` for what it cannot play.
  const trials: (Work & { readonly plain: readonly [number, ...string[]] })[] = [
    {
      list: small,
      players: duel('frequency'),
      games: 3_000_000,
      plain: [300_000, ...duel('frequency')],
    },
    {
      list: small,
      players: duel('candidate'),
      games: 500_000,
      plain: [3000, ...duel('candidate')],
    },
    { list: large, players: ['candidate'], games: large.size, plain: [150, 'candidate'] },
    { list: large, players: duel('candidate'), games: 150_000, plain: [150, ...duel('candidate')] },
    ...['survivor', 'tactician', 'ngram'].map((name) => ({
      list: small,
      players: duel(name),
      games: small.size,
      plain: [3000, ...duel('candidate')] as const,
    })),
  ];
  const rows = trials.map((work) => {
    const out = scratchOf(bench);
    const plainArgs = [
      bundledFile('build/plain-games.js'),
      work.list.path,
      out,
      ...work.plain.map(String),
    ];
    const [ours, plain] = time(bench, [simulator(work, out, '--jobs', '1'), plainArgs]);
    const rate = work.games / ours.seconds;
    const name = `${work.players[0]} ${work.players[1] ? `v ${work.players[1]}` : 'solo'}`;
    return [
      name,
      work.list.name,
      grouped(work.games),
      whole(rate),
      whole(plain.printed),
      times(rate / plain.printed),
      megabytes(ours),
    ];
  });
  return [['One thread', 'Words', 'Games', 'Games/s', 'Plain', 'Ratio', 'MB'], ...rows];
}

function threads(bench: Bench): string[][] {
  const rows = [1000, 500_000, 3_000_000].map((count) => {
    const work = { list: bench.small, players: ['candidate', 'random'], games: count };
    const [one, two] = time(
      bench,
      ['1', '2'].map((jobs) => simulator(work, scratchOf(bench), '--jobs', jobs)),
    );
    return [
      'candidate v random',
      grouped(count),
      one.seconds.toFixed(2),
      two.seconds.toFixed(2),
      times(one.seconds / two.seconds),
      megabytes(two),
    ];
  });
  return [['Threads', 'Games', '1 job, s', '2 jobs, s', 'Ratio', 'MB'], ...rows];
}

function defaultRun(bench: Bench, count: number): { file: string; timing: Timing } {
  const file = join(bench.folder, 'kept.csv');
  const work = { list: bench.small, players: ['frequency', 'random'], games: count };
  return { file, timing: time(bench, [simulator(work, file)], 1)[0] };
}

function analyzer(bench: Bench): string[][] {
  const count = 1_000_000;
  const { file } = defaultRun(bench, count);
  const [ours, plain] = time(bench, [
    [ANALYZER, file],
    [bundledFile('build/plain-reader.js'), file],
  ]);
  return [
    ['Analyzer', 'Rows', 'Rows/s', 'Bare papaparse', 'Ratio', 'MB'],
    [
      'summary',
      grouped(count),
      whole(count / ours.seconds),
      whole(count / plain.seconds),
      times(plain.seconds / ours.seconds),
      megabytes(ours),
    ],
  ];
}

function growth(bench: Bench): string[][] {
  const rows = [1_000_000, 10_000_000].map((count) => {
    const { file, timing } = defaultRun(bench, count);
    const [analysis] = time(bench, [[ANALYZER, file]], 1);
    rmSync(file);
    return [
      'default run',
      grouped(count),
      ...[timing, analysis].flatMap((each) => [each.seconds.toFixed(1), megabytes(each)]),
    ];
  });
  return [['Growth', 'Games', 'Simulator, s', 'MB', 'Analyzer, s', 'MB'], ...rows];
}

function startUp(bench: Bench): string[][] {
  const programs = ['hangman-simulator', 'hangman-analyzer', 'hangman'];
  const commands = programs.map((name) => [bundledFile(`dist/${name}.js`), '--help']);
  const [bare, ...ours] = time(bench, [['--eval', ''], ...commands], 5 * bench.rounds);
  const rows = ours.map(({ seconds }, index) => [
    `${programs[index]} --help`,
    whole(1000 * seconds),
    whole(1000 * (seconds - bare.seconds)),
  ]);
  return [['Start-up', 'ms', 'Over bare Node'], ...rows];
}

export const TRIALS: Readonly<Record<string, (bench: Bench) => string[][]>> = {
  games,
  threads,
  analyzer,
  growth,
  'start-up': startUp,
};
