// Reads a class's results once: the ranking, the bots' logs, and the games that feedback looks at again.
import { type LeaderboardSection, leaderboardOf } from '@hangman-lab/analyzer/findings/leaderboard';
import { withBotLogs } from '@hangman-lab/analyzer/input/bot-logs';
import type { GameSink, ReadContext } from '@hangman-lab/analyzer/input/intake';
import { readGames } from '@hangman-lab/analyzer/input/read';
import type { Source } from '@hangman-lab/analyzer/input/source';
import { rankedFieldsIn } from '@hangman-lab/analyzer/statistics/ranked-field';
import { Tallies } from '@hangman-lab/analyzer/tally/runs';
import { UserError } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import type { GameRecord } from '@hangman-lab/results/columns';
import { recordOf } from '@hangman-lab/results/game-row';
import { isForfeitedBy } from '../review/reviewer.ts';

/** Of a guesser with more games, a sample is reviewed. */
const MOST_REVIEWED = 1000;

/** Its multiples spread evenly, and fall in step with no order of seats and rivals. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The words that one seed dealt from one list, which several runs may share. */
export interface Dealing {
  readonly key: string;
  /** Any game of it, for the cells that all have in common. */
  readonly example: GameRecord;
  /** By the number of the deal. */
  readonly words: Map<number, string>;
}

/** What is kept of one guesser's games. */
export class KeptGames {
  readonly dealings = new Set<Dealing>();
  firstForfeit: GameRecord | undefined;
  #count = 0;
  #kept: { readonly lot: number; readonly index: number; readonly game: GameRecord }[] = [];

  add(game: GameRecord): void {
    const index = this.#count++;
    this.#kept.push({ lot: (index * GOLDEN_RATIO) % 1, index, game });
    if (this.#kept.length === 2 * MOST_REVIEWED) this.#thin();
  }

  sample(): GameRecord[] {
    this.#thin();
    return this.#kept.toSorted((a, b) => a.index - b.index).map(({ game }) => game);
  }

  #thin(): void {
    this.#kept = this.#kept.sort((a, b) => a.lot - b.lot).slice(0, MOST_REVIEWED);
  }
}

export interface ClassGames {
  readonly ranking: LeaderboardSection;
  /** Whether all had the same chances, so that places can be set against each other. */
  readonly isFair: boolean;
  readonly logs: readonly BotLog[];
  /** The guessers of runs that have no log. */
  readonly unlogged: ReadonlySet<string>;
  readonly byGuesser: ReadonlyMap<string, KeptGames>;
}

class Keeper {
  readonly byGuesser = new Map<string, KeptGames>();
  readonly #dealings = new Map<string, Dealing>();

  add(game: GameRecord): void {
    const key = [game.seed, game.chooser, game.dictionary, game.known].join('\n');
    const dealing = this.#dealings.get(key) ?? { key, example: game, words: new Map() };
    this.#dealings.set(key, dealing);
    dealing.words.set(game.deal, game.word);
    for (const name of new Set([game.player2, game.player3 ?? game.player2])) {
      const kept = this.byGuesser.get(name) ?? new KeptGames();
      this.byGuesser.set(name, kept);
      kept.add(game);
      kept.dealings.add(dealing);
      if (isForfeitedBy(name, game)) kept.firstForfeit ??= game;
    }
  }
}

/** `given` are logs that do not come with a source. */
export async function readClassGames(
  sources: readonly Source[],
  given: readonly BotLog[],
  context: ReadContext,
): Promise<ClassGames> {
  const tallies = new Tallies({});
  const keeper = new Keeper();
  const sink: GameSink = {
    add(row, play, file) {
      tallies.add(row, play, file);
      keeper.add(recordOf(row));
    },
  };
  const reading = await readGames(sources, context, sink);
  const tally = tallies.pooled;
  const logged = given.map((log) => ({ name: 'the results', games: [], botLog: () => log }));
  const tallied = { ...reading, tally, runs: [] };
  const input = await withBotLogs(tallied, given.length > 0 ? logged : sources, context);
  const fields = rankedFieldsIn(tally);
  if (fields.length > 1) {
    throw new UserError(
      'These games were played under different rules, so they make no one ranking. Give the results of one tournament, and of its late entries.',
    );
  }
  const unlogged = tally.runs
    .filter(({ setup }) => input.logs.every(({ run }) => run !== setup.run))
    .flatMap(({ guessers }) => [...guessers]);
  return {
    ranking: leaderboardOf(input, fields).sections[0],
    isFair: fields[0].isFair && fields[0].ratedGroups.length <= 1,
    logs: input.logs,
    unlogged: new Set(unlogged),
    byGuesser: keeper.byGuesser,
  };
}
