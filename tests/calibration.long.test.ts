// Equal bots, in fields and runs of every size: no kind of claim may set them apart in more than 5%
// of runs. Unequal bots must be found all the same, so that saying nothing cannot pass.
import { readFileSync } from 'node:fs';
import { leaderboard } from '@hangman-lab/analyzer';
import { sum } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { claimsAbout, clearDifferences, resultsOf, untilSure } from './support/claims.ts';
import { madeUpTally, nameOf, type Plan, WORLDS } from './support/made-up-runs.ts';
import { inProject } from './support/programs.ts';
import { field } from './support/verdicts.ts';

const BOTS = [2, 3, 6, 20, 100];
const GAMES = [2, 4, 10, 20, 100, 1000];
const MODES = ['duel', 'solo'];
const WORLD_NAMES = Object.keys(WORLDS);

const upTo = (count: number) => [...Array(count).keys()];
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** A true rate of 5% gives more false claims than this in one set of so many runs in a thousand. */
function allowance(runs: number): number {
  let [claims, logChance, atMost] = [-1, runs * Math.log(0.95), 0];
  while (atMost < 0.999) {
    atMost += Math.exp(logChance);
    claims++;
    logChance += Math.log((runs - claims) / (claims + 1) / 19);
  }
  return claims;
}

/** A round is two runs and their comparison. Each size gets every world, and cheap ones more. */
function roundsFor(mode: string, bots: number, games: number): number {
  const pairings = mode === 'solo' ? bots : (bots * (bots - 1)) / 2;
  // One round of this would be ten million games.
  if (pairings * games > 1e6) return 0;
  const cost = 3 + bots + pairings * (0.15 + games / 250);
  // Short runs are far below 5% unless something is badly wrong, which a few rounds will show.
  return WORLD_NAMES.length * Math.ceil((games <= 10 ? 70 : 200) / cost);
}

interface Trial {
  readonly claim: string;
  readonly mode: string;
  readonly world: string;
  readonly bots: number;
  readonly games: number;
  readonly isFalse: boolean;
}

async function trialsOf(mode: string, bots: number, games: number): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const round of upTo(roundsFor(mode, bots, games))) {
    const world = WORLD_NAMES[round % WORLD_NAMES.length];
    const isSolo = mode === 'solo';
    const seed = 2 * (round + 1000 * (games + 1001 * bots)) + 1e9 * Number(isSolo);
    const isPaired = round % 2 === 0;
    const first: Plan = { world: WORLDS[world], isSolo, bots, games, seed };
    const plans = [first, { ...first, seed: isPaired ? seed : seed + 1, take: 1 }];
    const tallies = plans.map(madeUpTally);
    const claims = tallies.flatMap((tally) => Object.entries(claimsAbout(tally)));
    claims.push([
      isPaired ? '`compare`, paired' : '`compare`, unpaired',
      clearDifferences(...tallies).length > 0,
    ]);
    for (const plan of bots === 2 ? plans : []) {
      claims.push(['`--until-sure`', (await untilSure(plan)).outcome === 'ahead']);
    }
    trials.push(
      ...claims.map(([claim, isFalse]) => ({ claim, mode, world, bots, games, isFalse })),
    );
  }
  return trials;
}

/** The trials of each claim and mode, split further by these keys. */
function cellsOf(trials: readonly Trial[], ...keys: (keyof Trial)[]) {
  const cells = new Map<string, { name: string; runs: number; claims: number }>();
  for (const trial of trials) {
    const name = ['claim', 'mode', ...keys].map((key) => trial[key]).join(', ');
    if (!cells.has(name)) cells.set(name, { name, runs: 0, claims: 0 });
    cells.get(name).runs++;
    cells.get(name).claims += Number(trial.isFalse);
  }
  return [...cells.values()];
}

const tableOf = (rows: unknown[][]) => rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function ratesTable(trials: readonly Trial[]): string {
  const columns = [
    ...GAMES.map((games) => trials.filter((trial) => trial.games === games)),
    trials.filter(({ bots }) => bots >= 20),
  ].map((some) => cellsOf(some));
  return tableOf(
    cellsOf(trials).map(({ name, runs }) => [
      name,
      runs.toLocaleString('en'),
      ...columns
        .map((cells) => cells.find((cell) => cell.name === name))
        .map((cell) => (cell ? percent(cell.claims / cell.runs) : '-')),
    ]),
  );
}

function allowancesTable(): string {
  const cell = (runs: number) => (runs === 0 ? 'not run' : `${allowance(runs)} of ${runs}`);
  return tableOf(
    MODES.flatMap((mode) =>
      BOTS.map((bots) => [
        `${bots}, ${mode}`,
        ...GAMES.map((games) => cell(2 * roundsFor(mode, bots, games))),
      ]),
    ),
  );
}

describe('equal bots', () => {
  test('are set apart in at most 5% of runs, in every cell of the grid', async () => {
    const trials: Trial[] = [];
    for (const mode of MODES) {
      for (const bots of BOTS) {
        for (const games of GAMES) trials.push(...(await trialsOf(mode, bots, games)));
      }
    }
    // A cell of one size in one world has few runs, so each is also judged together with its like.
    const splits: (keyof Trial)[][] = [
      ['bots', 'games', 'world'],
      ['bots', 'games'],
      ['bots'],
      ['games'],
      ['world'],
    ];
    const cells = splits.flatMap((keys) => cellsOf(trials, ...keys));
    expect(cells.filter(({ runs, claims }) => claims > allowance(runs))).toEqual([]);

    const page = readFileSync(inProject('docs/statistics.md'), 'utf8');
    expect(page).toContain(ratesTable(trials));
    expect(page).toContain(allowancesTable());
  }, 1_800_000);

  test.each(MODES)('are not set apart by a short run against a long one: %s', (mode) => {
    const isFalse = upTo(420).map((round) => {
      const world = WORLDS[WORLD_NAMES[round % WORLD_NAMES.length]];
      const long = { world, isSolo: mode === 'solo', bots: 2, games: 200, seed: 2 * round };
      const short = { ...long, games: [4, 6, 10][round % 3], seed: 2 * round + 1 };
      return clearDifferences(madeUpTally(long), madeUpTally(short)).length > 0;
    });
    expect(sum(isFalse.map(Number))).toBeLessThanOrEqual(allowance(isFalse.length));
  });

  test.each(MODES)('all stay among the best, ahead of weaker ones: %s', (mode) => {
    const isFalse = upTo(420).map((seed) => {
      const world = WORLDS[WORLD_NAMES[seed % WORLD_NAMES.length]];
      const [bots, games] = [6, [10, 20, 100][seed % 3]];
      const edge = (bot: number) => (bot < 3 ? 2 : 0);
      const tally = madeUpTally({ world, isSolo: mode === 'solo', bots, games, seed, edge });
      const { best } = resultsOf(tally).board;
      return upTo(3).some((bot) => !best.includes(nameOf(bot, bots)));
    });
    expect(sum(isFalse.map(Number))).toBeLessThanOrEqual(allowance(isFalse.length));
  });

  test.each([4, 10, 20])('all stay among the best in %d real games a pair', async (games) => {
    const names = upTo(20).map((number) => `s${number}=random`);
    let claims = 0;
    for (const seed of upTo(40)) {
      const { best } = await leaderboard(await field(names, { allowSame: true, games, seed }));
      claims += Number(best.length < names.length);
    }
    expect(claims).toBeLessThanOrEqual(allowance(40));
  });
});

describe('a better bot is found in four runs of five', () => {
  const RUNS = 20;

  /** The first bot needs `lead` misses fewer than the rest. */
  const plansOf = (world: string, mode: string, bots: number, games: number, lead: number) =>
    upTo(bots > 20 ? RUNS / 4 : RUNS).map((seed) => ({
      world: WORLDS[world],
      isSolo: mode === 'solo',
      bots,
      games,
      seed: 2 * seed,
      edge: (bot: number) => (bot === 0 ? lead : 0),
    }));

  function expectMostly(found: readonly boolean[], claim: string) {
    expect.soft(sum(found.map(Number)), claim).toBeGreaterThanOrEqual(0.8 * found.length);
  }

  const CASES: Parameters<typeof plansOf>[] = [
    ['luck', 'duel', 2, 100, 2],
    ['luck', 'duel', 2, 1000, 0.5],
    ['luck', 'duel', 6, 20, 4],
    ['luck', 'duel', 20, 10, 4],
    ['luck', 'duel', 100, 10, 3],
    ['luck', 'solo', 2, 20, 3],
    ['luck', 'solo', 100, 100, 2],
    ['knack', 'duel', 6, 100, 2],
    ['turn order', 'duel', 3, 20, 2],
    ['few lives', 'duel', 6, 200, 1],
    ['few lives', 'solo', 2, 1000, 1],
    ['forfeits', 'duel', 6, 200, 4],
    ['forfeits', 'solo', 2, 1000, 2],
    ['weights', 'duel', 3, 100, 2],
    ['tiny list', 'solo', 3, 100, 3],
  ];

  test.each(CASES)('%s, %s, %d bots, %d games, %d misses ahead', async (...details) => {
    const plans = plansOf(...details);
    const better = nameOf(0, plans[0].bots);
    const tallies = plans.map(madeUpTally);
    const results = tallies.map(resultsOf);
    const isAlone = ({ best }) => best.join() === better;
    const wins = new RegExp(`^${better} (beats|is the)`);
    expectMostly(
      results.map(({ summary }) => wins.test(summary.verdict)),
      'summary',
    );
    expectMostly(
      results.map(({ board }) => isAlone(board) && !board.rows[1].tiedWithAbove),
      'leaderboard',
    );
    expectMostly(
      results.map(({ board }) => isAlone(board.sweeps[0])),
      'sweep',
    );
  });

  test('half a class is dropped from the best', () => {
    const plans = plansOf('luck', 'duel', 20, 40, 0);
    const edge = (bot: number) => (bot < 10 ? 3 : 0);
    const boards = plans.map((plan) => resultsOf(madeUpTally({ ...plan, edge })).board);
    expectMostly(
      boards.map(({ best }) => best.length === 10),
      'leaderboard',
    );
  });

  test.each<Parameters<typeof plansOf>>([
    ['luck', 'duel', 2, 200, 2],
    ['luck', 'duel', 6, 100, 2],
    ['luck', 'solo', 2, 20, 4],
    ['few lives', 'solo', 20, 200, 3],
  ])('by compare: %s, %s, %d bots, %d games, %d misses ahead', (...details) => {
    for (const otherWords of [0, 1]) {
      const found = plansOf(...details).map((plan) => {
        const before = madeUpTally({
          ...plan,
          edge: undefined,
          seed: plan.seed + otherWords,
          take: 1,
        });
        return clearDifferences(before, madeUpTally(plan)).some(
          ({ ahead, to }) => ahead === 'to' && to.strategy === nameOf(0, plan.bots),
        );
      });
      expectMostly(found, otherWords ? 'unpaired' : 'paired');
    }
  });

  test.each<Parameters<typeof plansOf>>([
    ['luck', 'duel', 2, 200, 2],
    ['few lives', 'duel', 2, 1000, 1],
    ['few lives', 'solo', 2, 1000, 1],
  ])('by --until-sure: %s, %s, %d bots, %d games, %d misses ahead', async (...details) => {
    const stops = await Promise.all(plansOf(...details).map(untilSure));
    const found = stops.map(
      ({ outcome, strategy }) => outcome === 'ahead' && strategy === nameOf(0, 2),
    );
    expectMostly(found, '--until-sure');
  });
});
