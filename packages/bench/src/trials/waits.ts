// The runs that people wait for: bots, the searching guessers, and a review.
import {
  type Bench,
  measure,
  program,
  resultsOf,
  saved,
  scratchOf,
  simulator,
  type TableLine,
  THIS_BUILD,
  time,
  times,
  type Work,
} from '../bench.ts';

const PYTHON_BOT = [
  'import json, sys',
  'for message in map(json.loads, sys.stdin):',
  '    if message["type"] == "start":',
  '        alphabet, answer = message["alphabet"], {"name": "python"}',
  '    else:',
  '        answer = {"letter": next(c for c in alphabet if c not in message["guessed"])}',
  '    print(json.dumps(answer), flush=True)',
];

const MODULE_BOT = [
  'export default { name: "module", create: ({ alphabet }) => ({',
  '  guess: ({ guessed }) => alphabet.find((letter) => !guessed.includes(letter)),',
  '}) };',
];

/** Named, so that the work stays the same when a guesser is added. */
const EIGHT_GUESSERS = 'random frequency alphabetical candidate entropy survivor tactician ngram';

export function waits(bench: Bench): TableLine[] {
  const { small, large, folder } = bench;
  const out = scratchOf(bench);
  const python = process.platform === 'win32' ? 'python' : 'python3';
  const [unseen, known] = [true, false].map((isTenth) =>
    saved(
      folder,
      isTenth ? 'unseen.txt' : 'known.txt',
      large.words.filter((_, index) => (index % 10 === 9) === isTenth),
    ),
  );
  const bot = (games: number, player: string): Work =>
    simulator(out, small.path, `-n ${games} --player2`, player);
  const cases: Record<string, Work> = {
    'Python bot v random, 10,000 games': bot(
      10_000,
      `exec:${python} "${saved(folder, 'bot.py', PYTHON_BOT)}"`,
    ),
    'module bot v random, 200,000 games': bot(200_000, saved(folder, 'bot.mjs', MODULE_BOT)),
    'tactician v random, large, 10,000 games': simulator(
      out,
      large.path,
      '--player2 tactician -n 10000',
    ),
    'ngram solo, 6 lives, unseen tenth of large': simulator(
      out,
      unseen,
      '--player2 ngram --player3 none --lives 6 -n all --known',
      known,
    ),
    'survivor v random, large, 600 games': simulator(out, large.path, '--player2 survivor -n 600'),
    'tournament of eight guessers': simulator(out, small.path, `tournament ${EIGHT_GUESSERS}`),
  };
  return Object.entries(cases).map(([name, work]) => ({
    Waits: name,
    ...measure(bench, work).cells,
  }));
}

export function review(bench: Bench): TableLine[] {
  const { path } = bench.small;
  const solo = (name: string): string => `--player2 ${name} --player3 none --lives 6 -n 10000`;
  return ['candidate', 'frequency', 'random'].map((name) => {
    const works = [
      program('hangman', 'review', resultsOf(bench, solo(name)), '-d', path),
      simulator(scratchOf(bench), path, solo('survivor')),
    ];
    const calls = works.map((work) => work(THIS_BUILD));
    const [reviewing, playing] = time(bench, calls, name === 'random' ? 1 : bench.rounds);
    return {
      'Review of 10,000 solo games': name,
      Seconds: reviewing.seconds.toFixed(2),
      'survivor plays them, s': playing.seconds.toFixed(2),
      Ratio: times(reviewing.seconds / playing.seconds),
    };
  });
}
