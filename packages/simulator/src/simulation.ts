// A run as the library gives it: games that are played as they are asked for.
import { checkOptions, SWITCH } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import type { GameRecord } from '@hangman-lab/results/columns';
import { recordOf, strategyOf } from '@hangman-lab/results/game-row';
import { HEADER } from '@hangman-lab/results/row-writer';
import { type FieldOptions, type MatchOptions, OPTIONS_OF, type RunRequest } from './options.ts';
import type { RunRecord } from './plan/record.ts';
import type { Destination, Platform } from './platform.ts';
import type { BotReport } from './playing/reports.ts';
import type { GameDetail } from './playing/types.ts';
import { openFileOf, prepareRun, type StartedRun, startRun } from './run.ts';
import { randomSeed, SCRIPT_OPTIONS, type ScriptOptions } from './shared-options.ts';

interface LibraryOptions extends ScriptOptions {
  /** It makes no difference, as the library never prints. */
  readonly quiet?: boolean;
}

export interface SimulateOptions extends MatchOptions, LibraryOptions {}

export interface TournamentOptions extends FieldOptions, LibraryOptions {}

/** Nothing is checked, read or played until a loop begins. Each loop plays the same games anew. */
export interface Simulation extends AsyncIterable<GameRecord> {
  /** The time and the faults of each user's bot, in the latest loop. */
  botReports(): BotReport[];
  /** All that the latest loop has learnt of the users' bots, as the file beside the results has it. */
  botLog(): BotLog | undefined;
  /** A loop that under `resume` first gives the games that the file has. `analyze` and its like use it. */
  wholeRun(): AsyncIterable<GameRecord>;
}

function gameRecord(detail: GameDetail, { matchups }: RunRecord): GameRecord {
  const { game, word, moves, winner, deal, fault = null } = detail;
  const { setup, first } = matchups[detail.seating];
  const winnerStrategy = strategyOf(winner, { setup }) as string;
  const [guesses, letters] = [moves.length, moves.join('')];
  return recordOf({
    game,
    word,
    guesses,
    winner,
    winnerStrategy,
    letters,
    first,
    deal,
    fault,
    ...detail.last,
    setup,
  });
}

async function* gamesOf(
  run: StartedRun,
  { signal, onNotice = () => {} }: ScriptOptions,
): AsyncGenerator<GameRecord> {
  const { out, resume } = run.request.options;
  if (run.earlier?.games && run.range.count === 0) return;
  let file: Destination | undefined;
  try {
    if (out !== undefined || resume) {
      file = await openFileOf(run, onNotice);
      if (!run.earlier?.bytes) await file.write(new TextEncoder().encode(HEADER));
    }
    for (const notice of run.notices) onNotice(notice);
    for await (const batch of run.play({ rows: file !== undefined, detailed: run.range.count })) {
      await file?.write(batch.rows);
      for (const detail of batch.details) {
        signal?.throwIfAborted();
        yield gameRecord(detail, run.record);
      }
    }
  } finally {
    await file?.close();
  }
}

export function simulation(
  request: RunRequest & { readonly options: ScriptOptions },
  platform: Platform,
): Simulation {
  const fallbackSeed = randomSeed();
  let latest: StartedRun | undefined;
  async function* loop(wantsEarlier: boolean): AsyncGenerator<GameRecord> {
    const table = { ...OPTIONS_OF[request.kind], ...SCRIPT_OPTIONS, quiet: { kind: SWITCH } };
    checkOptions(request.options, table);
    const { signal, onNotice } = request.options;
    signal?.throwIfAborted();
    const prepared = await prepareRun(request, platform, fallbackSeed);
    const run = await startRun(prepared, { signal, onNotice });
    latest = run;
    try {
      for await (const rows of wantsEarlier && run.earlier?.games ? run.earlier.rows() : []) {
        signal?.throwIfAborted();
        yield* rows.map(recordOf);
      }
      yield* gamesOf(run, request.options);
    } finally {
      await run.runner.stop();
    }
  }
  return {
    [Symbol.asyncIterator]: () => loop(false),
    wholeRun: () => loop(true),
    botReports: () => latest?.runner.reports() ?? [],
    botLog: () => latest?.log(),
  };
}
