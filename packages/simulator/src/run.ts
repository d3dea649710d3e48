// Gets a run ready to play, for the program and the library alike. No file is written yet.

import { counted, grouped, printable, UserError } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import { botLogOf, withLog } from './bot-log.ts';
import { RUN_OPTIONS, type RunRequest, shardFrom } from './options.ts';
import { conductIn } from './plan/earlier-rows.ts';
import { withMixes } from './plan/mixes.ts';
import { type Plan, planRun } from './plan/plan.ts';
import { type RunRecord, recordOf } from './plan/record.ts';
import { remainderOf } from './plan/remainder.ts';
import type { Destination, EarlierResults, Platform } from './platform.ts';
import { type Runner, startRunner } from './playing/runner.ts';
import type { Batch, Range } from './playing/types.ts';
import { randomSeed, type ScriptOptions } from './shared-options.ts';

export interface PreparedRun {
  readonly plan: Plan;
  readonly earlier: EarlierResults | undefined;
  readonly request: RunRequest;
  readonly platform: Platform;
}

export interface StartedRun extends PreparedRun {
  /** The caller must `stop` it. */
  readonly runner: Runner;
  readonly record: RunRecord;
  /** The games to play here and now. */
  readonly range: Range;
  /** What there is to say before the first game. */
  readonly notices: readonly string[];
  /** As it stands, for the whole file if the run is resumed. */
  log(): BotLog;
  /** `detailed` is how many of the first games are wanted as objects. */
  play(wanted: { readonly rows: boolean; readonly detailed: number }): AsyncGenerator<Batch, void>;
}

/** Checks the request and reads its inputs. */
export async function prepareRun(
  request: RunRequest,
  platform: Platform,
  fallbackSeed = randomSeed(),
): Promise<PreparedRun> {
  const { resume, out = RUN_OPTIONS.out.default } = request.options;
  const earlier = resume ? await platform.readEarlierResults(out) : undefined;
  const seed = request.options.seed ?? earlier?.firstRows[0]?.setup.seed;
  if (request.options.shard !== undefined && seed === undefined) {
    throw new UserError(
      '--shard needs --seed, so that all the shards are parts of one run. Give each the same seed.',
    );
  }
  const plan = await planRun(request, seed ?? fallbackSeed, platform);
  return { plan, earlier, request, platform };
}

/** Shards differ in size by one game at most. The product can pass 2^53, hence `BigInt`. */
function rangeOf(games: number, shard = ''): Range {
  const [part, parts] = shardFrom(shard) ?? [1, 1];
  const endOf = (index: number): number => Number((BigInt(games) * BigInt(index)) / BigInt(parts));
  return { first: endOf(part - 1) + 1, count: endOf(part) - endOf(part - 1) };
}

function openingNotice({ facts }: RunRecord, range: Range, { earlier }: PreparedRun): string[] {
  const games = counted(facts.runGames, 'game');
  if (!earlier?.games) {
    const part = range.count === facts.runGames ? '' : `${grouped(range.count)} of `;
    return [`Playing ${part}${games} with seed ${facts.seed}.`];
  }
  if (range.count === 0) return [];
  return [
    `Resuming with seed ${facts.seed}: ${counted(earlier.games, 'game')} done, ${grouped(range.count)} to play.`,
  ];
}

/** What each bot's start has shown, such as which function was taken. */
function notesOf({ guessers, chooser }: Runner, { names }: RunRecord): string[] {
  const notes = [...guessers, chooser].flatMap(({ notes = [] }, index) =>
    notes.map((note) => `${names[index]}: ${note}`),
  );
  return [...new Set(notes)];
}

/** Starts the players. If it rejects, nothing is left running. */
export async function startRun(prepared: PreparedRun, hooks: ScriptOptions): Promise<StartedRun> {
  const { plan, earlier, request, platform } = prepared;
  const runner = await startRunner(await withMixes(plan.setup, hooks), platform, hooks);
  try {
    const record = recordOf(plan, runner, platform, earlier?.firstRows[0]?.setup);
    const whole = rangeOf(record.facts.runGames, request.options.shard);
    const range = earlier?.games ? remainderOf(whole, earlier, record, plan) : whole;
    const conducts = earlier?.games ? await conductIn(earlier, record, hooks.signal) : [];
    const withdrawn = conducts.map((conduct) => conduct.withdrawn);
    return {
      ...prepared,
      runner,
      record,
      range,
      notices: [
        ...plan.notices,
        ...notesOf(runner, record),
        ...runner.leftOut.map(({ reason }) => `${reason} It is left out.`),
        ...withdrawn.flatMap((is, at) =>
          is ? `The bot ${printable(record.names[at])} stays withdrawn.` : [],
        ),
        ...openingNotice(record, range, prepared),
      ],
      log: () => botLogOf(plan, record, runner, { games: earlier?.games ?? 0, conducts }),
      play: (wanted) =>
        runner.play({ ...wanted, ...record, range, games: record.facts.runGames, withdrawn }),
    };
  } catch (error) {
    await runner.stop();
    throw error;
  }
}

/** The file of a run, which under `--resume` is the earlier one. */
export async function openFileOf(
  { request, plan, earlier, platform, log }: StartedRun,
  notify: (notice: string) => void,
): Promise<Destination> {
  const { out, force } = request.options;
  const file = await platform.openResults({ out, force, inputs: plan.inputs, earlier }, notify);
  return withLog(file, log);
}
