// Everything that is kept of a stream of games: counts, by set of rules and by run. Tallies add up,
// and give the same figures however the games were ordered or divided among them.
import type { GameRow, GameSetup } from '@hangman-lab/results';
import type { Play } from '../referee/play.ts';
import { OneGame, type PlayedGames } from '../referee/played-games.ts';
import { type Data, entryOf } from './counts.ts';
import type { Matchup } from './matchup.ts';
import { type RecordedRules, rulesOf, SectionTally, type TallyOptions } from './section.ts';

export interface RunTally {
  readonly setup: GameSetup;
  readonly rules: RecordedRules;
  readonly guessers: Set<string>;
  games: number;
}

/** Where the games of one setup are counted. */
interface Route {
  readonly setup: GameSetup;
  readonly section: SectionTally;
  readonly matchup: Matchup;
  readonly run: RunTally;
}

export type TallyData = Pick<Data<Tally>, 'sectionsByKey' | 'runsByKey'>;

const OF_A_RUN = ['run', 'seed', 'dictionary', 'chooser', 'lives', 'rules'] as const;

function byRules(a: RecordedRules, b: RecordedRules): number {
  return (
    a.mode.localeCompare(b.mode) ||
    (a.lives ?? 0) - (b.lives ?? 0) ||
    Number(a.wholeWord) - Number(b.wholeWord) ||
    a.wrongWordCost - b.wrongWordCost ||
    Number(a.hitAgain) - Number(b.hitAgain)
  );
}

/** Whether the two have the same run, rules and deals. */
function areOfOneRun(a: GameSetup, b: GameSetup): boolean {
  return (
    (a.player3 === null) === (b.player3 === null) && OF_A_RUN.every((key) => a[key] === b[key])
  );
}

export class Tally {
  readonly sectionsByKey = new Map<string, SectionTally>();
  readonly runsByKey = new Map<string, RunTally>();
  readonly #routes = new Map<GameSetup, Route>();
  readonly #options: TallyOptions;
  #last: Route | undefined;

  constructor(options: TallyOptions = {}) {
    this.#options = options;
  }

  add(row: GameRow, play: Play): void {
    this.addAll(new OneGame(row, play));
  }

  addAll(played: PlayedGames): void {
    const { setup } = played;
    const route = this.#last?.setup === setup ? this.#last : this.#routeOf(setup);
    route.section.add(played, route.matchup);
    route.run.games += played.games.length;
  }

  merge(other: TallyData): void {
    for (const section of other.sectionsByKey.values())
      this.#sectionFor(section.rules).merge(section);
    for (const { setup, guessers, games } of other.runsByKey.values()) {
      const run = this.#runFor(setup, this.#sectionFor(rulesOf(setup)));
      run.games += games;
      for (const guesser of guessers) run.guessers.add(guesser);
    }
  }

  /** Duels first, games without a limit before those with one, and the standard rules first. */
  get sections(): SectionTally[] {
    return [...this.sectionsByKey.values()].sort((a, b) => byRules(a.rules, b.rules));
  }

  /** In the order in which they were met. */
  get runs(): RunTally[] {
    return [...this.runsByKey.values()];
  }

  #sectionFor(rules: RecordedRules): SectionTally {
    const key = Object.values(rules).join();
    return entryOf(this.sectionsByKey, key, () => new SectionTally(rules, this.#options));
  }

  #runFor(setup: GameSetup, { rules }: SectionTally): RunTally {
    const key = `${Object.values(rules)} ${setup.run}`;
    return entryOf(this.runsByKey, key, () => ({
      setup,
      rules,
      guessers: new Set<string>(),
      games: 0,
    }));
  }

  #routeOf(setup: GameSetup): Route {
    this.#last = this.#routes.get(setup) ?? this.#newRoute(setup);
    return this.#last;
  }

  #newRoute(setup: GameSetup): Route {
    // A tournament has thousands of pairings, which need not all look up what they share.
    const sibling = this.#last && areOfOneRun(setup, this.#last.setup) ? this.#last : undefined;
    const section = sibling?.section ?? this.#sectionFor(rulesOf(setup));
    const route = {
      setup,
      section,
      matchup: section.matchupFor(setup, sibling?.matchup.dealing),
      run: sibling?.run ?? this.#runFor(setup, section),
    };
    for (const seat of route.matchup.seats) route.run.guessers.add(seat.strategy);
    this.#routes.set(setup, route);
    return route;
  }
}
