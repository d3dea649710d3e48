// Gets a run ready to play, for the program and the library alike. No file is written yet.
import { counted, grouped, UserError } from '@hangman-lab/messages';
import { type Plan, planRun } from './plan/plan.ts';
import { type RunRecord, recordOf } from './plan/record.ts';
import { rangeOf } from './plan/shard.ts';
import { startRunner } from './playing/runner.ts';
import type { Batch, Range, RunHooks, Runner } from './playing/types.ts';
import type { EarlierResults } from './resume/earlier-results.ts';
import { remainderOf } from './resume/remainder.ts';
import { DEFAULTS, type RunOptions, type RunRequest } from './run-options.ts';

export interface PreparedRun {
  readonly plan: Plan;
  readonly earlier: EarlierResults | undefined;
  readonly request: RunRequest;
}

export interface StartedRun extends PreparedRun {
  /** The caller must `stop` it. */
  readonly runner: Runner;
  readonly record: RunRecord;
  /** The games to play here and now. */
  readonly range: Range;
  /** What there is to say before the first game. */
  readonly notices: readonly string[];
  /** `detailed` is how many of the first games are wanted as objects. */
  play(wanted: { readonly rows: boolean; readonly detailed: number }): AsyncGenerator<Batch, void>;
}

async function earlierResults({ resume, out }: RunOptions): Promise<EarlierResults | undefined> {
  if (!resume) return undefined;
  const { readEarlierResults } = await import('./resume/earlier-results.ts');
  return readEarlierResults(out ?? DEFAULTS.out);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Checks the request and reads its inputs. */
export async function prepareRun(
  request: RunRequest,
  fallbackSeed = randomSeed(),
): Promise<PreparedRun> {
  const earlier = await earlierResults(request.options);
  const seed = request.options.seed ?? earlier?.firstRows[0]?.seed;
  if (request.options.shard !== undefined && seed === undefined) {
    throw new UserError(
      '--shard needs --seed, so that all the shards are parts of one run. Give each the same seed.',
    );
  }
  return { plan: await planRun(request, seed ?? fallbackSeed), earlier, request };
}

function openingNotice({ facts }: RunRecord, range: Range, { earlier }: PreparedRun): string[] {
  const games = counted(facts.games, 'game');
  if (!earlier?.games) {
    const part = range.count === facts.games ? '' : `${grouped(range.count)} of `;
    return [`Playing ${part}${games} with seed ${facts.seed}.`];
  }
  if (range.count === 0) return [];
  return [
    `Resuming with seed ${facts.seed}: ${counted(earlier.games, 'game')} done, ${grouped(range.count)} to play.`,
  ];
}

/** Starts the players. If it rejects, nothing is left running. */
export async function startRun(prepared: PreparedRun, hooks: RunHooks): Promise<StartedRun> {
  const { plan, earlier, request } = prepared;
  const runner = await startRunner(plan.setup, hooks);
  try {
    const runGames = request.options.games === undefined ? earlier?.firstRows[0]?.games : undefined;
    const planned = await recordOf(plan, runner, runGames);
    const whole = { record: planned, range: rangeOf(planned.facts.games, plan.shard) };
    const { record, range } = earlier?.games ? remainderOf(whole, earlier, plan) : whole;
    return {
      ...prepared,
      runner,
      record,
      range,
      notices: [
        ...plan.notices,
        ...runner.leftOut.map(({ reason }) => `${reason} It is left out.`),
        ...openingNotice(record, range, prepared),
      ],
      play: (wanted) => runner.play({ ...wanted, range, record, schedule: record.schedule }),
    };
  } catch (error) {
    await runner.stop();
    throw error;
  }
}
