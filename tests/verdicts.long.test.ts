// A strategy against a copy of itself: however the games are played, pooled or compared, it is
// called ahead with no caution at most about 5% of the time.
import { analyze, compare, leaderboard } from '@hangman-lab/analyzer';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { copies, field, match, SHORT_WORDS, WORDS } from './support/verdicts.ts';

const TRIALS = 300;

const CHOICES = {
  dictionary: [WORDS.filter((_, index) => index % 3 === 0), SHORT_WORDS.slice(0, 130)],
  known: [undefined, undefined, undefined, WORDS.slice(0, 100)],
  dealing: [
    {},
    {},
    { chooser: 'uniform' },
    { chooser: 'rare' },
    { chooser: 'evil' },
    { word: 'jazz' },
    { word: 'hello' },
  ],
  lives: [undefined, undefined, 3, 8],
  wholeWord: [false, false, true],
  games: [4, 9, 20, 41, 80],
  first: [2, 3, 'alternate', 'alternate', 'both', 'both'],
  hitAgain: [false, false, true],
};

function dice(seed: string) {
  const random = seedrandom(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const newSeed = () => Math.floor(random() * 2 ** 32);
  const settings = () => ({
    ...Object.fromEntries(Object.entries(CHOICES).map(([key, choices]) => [key, pick(choices)])),
    seed: newSeed(),
  });
  /** The same settings, or with the seed or one other drawn again, or both. */
  const vary = (old) => {
    const key = pick([...Object.keys(CHOICES), 'first', 'first', 'games', 'games']);
    return { ...old, [key]: pick(CHOICES[key]), seed: pick([old.seed, newSeed()]) };
  };
  const strategy = pick(['random', 'frequency', 'candidate', 'entropy', 'tactician:endgame=2']);
  return { pick, settings: settings(), vary, strategy };
}

const duel = ({ dealing, ...settings }, players) => match({ ...settings, ...dealing, ...players });
const solo = ({ first, hitAgain, ...settings }, player2) =>
  duel(settings, { player2, player3: 'none' });

interface Call {
  readonly isAhead: boolean;
  readonly hasCaution: boolean;
}

async function summaryCall(runs): Promise<Call> {
  const { sections } = await analyze(runs.flat());
  const isAhead = sections.some(
    ({ verdict, headToHead }) =>
      / beats | is the (strongest|best) | leads /.test(verdict) ||
      (headToHead.length === 1 && headToHead[0].p < 0.05),
  );
  return { isAhead, hasCaution: sections.every(({ notes }) => notes.length > 0) };
}

async function comparisonCall(runs): Promise<Call> {
  const { differences, cautions } = await compare(runs);
  return {
    isAhead: differences.some(({ ahead, stated }) => ahead && stated),
    hasCaution:
      cautions.length > 0 || differences.every(({ sentence }) => /rests on/.test(sentence)),
  };
}

const WAYS: Record<string, (roll: ReturnType<typeof dice>) => Promise<Call>> = {
  'one duel': async ({ settings, strategy }) =>
    summaryCall([await duel(settings, copies(strategy))]),
  'duels, pooled': async ({ settings, strategy, vary, pick }) => {
    const swapped = { ...copies(strategy), player2: `b=${strategy}`, player3: `a=${strategy}` };
    const second = await duel(vary(settings), pick([copies(strategy), swapped]));
    return summaryCall([await duel(settings, copies(strategy)), second]);
  },
  'solo runs, pooled': async ({ settings, strategy, vary }) =>
    summaryCall([
      await solo(settings, `a=${strategy}`),
      await solo(vary(settings), `b=${strategy}`),
    ]),
  'the duels of three, pooled': async ({ settings, strategy, vary }) => {
    const meet = (own, ...names) => {
      const [player2, player3] = names.map((name) => `${name}=${strategy}`);
      return duel(own, { player2, player3, allowSame: true });
    };
    const first = [await meet(settings, 'a', 'b'), await meet(settings, 'b', 'c')];
    return summaryCall([...first, await meet(vary(settings), 'c', 'a')]);
  },
  'a leaderboard': async ({ settings: { first, hitAgain, dealing, ...rest }, strategy, pick }) => {
    const names = ['a', 'b', 'c', 'd', 'e'].slice(pick([0, 1, 2, 3]));
    const games = await field(
      names.map((name) => `${name}=${strategy}`),
      { ...rest, ...dealing, games: pick([4, 12, 30]), allowSame: true, solo: pick([true, false]) },
    );
    const { best, rows, notes } = await leaderboard(games);
    const isAhead = best.length < names.length || rows.slice(1).some((row) => !row.tiedWithAbove);
    return { isAhead, hasCaution: notes.length > 0 };
  },
  'duels, compared': async ({ settings, strategy, vary, pick }) => {
    const against = (own, name, player3) =>
      duel(own, { player2: `${name}=${strategy}`, player3, allowSame: true });
    const opponent = pick(['x=tactician:endgame=2', 'x=random']);
    const runs = [await against(settings, 'a', opponent)];
    for (const name of pick([['a'], ['b'], ['b', 'c']])) {
      const other = name === 'a' ? pick([opponent, 'y=frequency']) : opponent;
      runs.push(await against(vary(settings), name, other));
    }
    return comparisonCall(runs);
  },
  'solo runs, compared': async ({ settings, strategy, vary }) =>
    comparisonCall([
      await solo(settings, `a=${strategy}`),
      await solo(vary(settings), `b=${strategy}`),
    ]),
};

/** How many of these calls put a copy ahead, in standard errors above 5% of them. */
function excess(calls: readonly Call[]) {
  const ahead = calls.filter(({ isAhead }) => isAhead).length;
  return (ahead - 0.05 * calls.length) / Math.sqrt(0.05 * 0.95 * calls.length);
}

test('a copy is seldom called ahead without a caution', async () => {
  const cautioned: Call[] = [];
  for (const [way, play] of Object.entries(WAYS)) {
    const calls: Call[] = [];
    for (let trial = 0; trial < TRIALS; trial++) calls.push(await play(dice(`${way} ${trial}`)));
    const plain = calls.filter(({ hasCaution }) => !hasCaution);
    // A caution on everything would be no answer.
    expect(plain.length, way).toBeGreaterThan(TRIALS / 10);
    expect(excess(plain), way).toBeLessThan(2);
    cautioned.push(...calls.filter(({ hasCaution }) => hasCaution));
  }
  // The figures alone do mislead in these settings, so it is the cautions that pass the test.
  expect(excess(cautioned)).toBeGreaterThan(2);
});
