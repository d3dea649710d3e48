// A run as the library gives it: games that are played as they are asked for.
import type { GameRecord } from '@hangman-lab/results/columns';
import { HEADER } from '@hangman-lab/results/writer';
import type { Destination } from '../output/destination.ts';
import type { RunRecord } from '../plan/record.ts';
import type { BotReport, GameDetail } from '../playing/types.ts';
import { prepareRun, randomSeed, type StartedRun, startRun } from '../run.ts';
import type { FieldOptions, MatchOptions, RunRequest } from '../run-options.ts';
import { checkRequest } from './check-options.ts';
import { checkScriptOptions, type ScriptOptions } from './script-input.ts';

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
}

function gameRecord(detail: GameDetail, { facts, matchups }: RunRecord): GameRecord {
  const { player2, player3, first } = matchups[detail.seating];
  return {
    game: detail.game,
    word: detail.word,
    guesses: detail.moves.length,
    winner: detail.winner,
    winnerStrategy: [facts.chooser, player2, player3][detail.winner - 1],
    letters: detail.moves.join(''),
    first,
    player2,
    player3: player3 || null,
    chooser: facts.chooser,
    lives: facts.lives ?? null,
    deal: detail.deal,
    seed: facts.seed,
    dictionary: facts.dictionary,
    known: facts.known || null,
    run: facts.run,
    runGames: facts.games,
    version: facts.version,
    rules: facts.rules || null,
    fault: detail.fault ?? null,
  };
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
      const { openFileOf } = await import('../output/results-file.ts');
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

function simulation(request: RunRequest & { readonly options: ScriptOptions }): Simulation {
  const fallbackSeed = randomSeed();
  let latest: StartedRun | undefined;
  return {
    async *[Symbol.asyncIterator]() {
      checkRequest(request);
      checkScriptOptions(request.options);
      const { signal, onNotice } = request.options;
      signal?.throwIfAborted();
      const run = await startRun(await prepareRun(request, fallbackSeed), { signal, onNotice });
      latest = run;
      try {
        yield* gamesOf(run, request.options);
      } finally {
        await run.runner.stop();
      }
    },
    botReports: () => latest?.runner.reports() ?? [],
  };
}

/** The games of a match between two guessers, or of one guesser alone. */
export function simulate(options: SimulateOptions = {}): Simulation {
  return simulation({ kind: 'match', options });
}

/** The games of every pair of the `guessers`, on the same words. */
export function tournament(options: TournamentOptions = {}): Simulation {
  return simulation({ kind: 'tournament', options });
}
