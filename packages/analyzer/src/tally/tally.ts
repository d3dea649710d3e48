// Everything that is kept of a stream of games: counts, by set of rules and by run.
import type { GameRow, Setup } from '@hangman-lab/formats/results';
import type { Play } from '../input/referee.ts';
import { entryOf } from './counts.ts';
import type { Matchup } from './matchup.ts';
import { type Rules, SectionTally } from './section.ts';

export interface RunTally {
  readonly setup: Setup;
  readonly rules: Rules;
  readonly guessers: Set<string>;
  games: number;
}

/** Where the games of one setup are counted. */
interface Route {
  readonly section: SectionTally;
  readonly matchup: Matchup;
  readonly run: RunTally;
}

function byRules(a: Rules, b: Rules): number {
  return a.mode.localeCompare(b.mode) || (a.lives ?? 0) - (b.lives ?? 0);
}

export class Tally {
  readonly #sections = new Map<string, SectionTally>();
  readonly #runs = new Map<string, RunTally>();
  readonly #routes = new Map<Setup, Route>();

  add(record: GameRow, play: Play): void {
    const route = this.#routes.get(record.setup) ?? this.#newRoute(record.setup);
    route.section.add(record, play);
    route.matchup.add(record, play);
    route.run.games++;
  }

  /** Duels first, and games without a limit before those with one. */
  get sections(): SectionTally[] {
    return [...this.#sections.values()].sort((a, b) => byRules(a.rules, b.rules));
  }

  /** In the order in which they were met. */
  get runs(): RunTally[] {
    return [...this.#runs.values()];
  }

  #newRoute(setup: Setup): Route {
    const rules: Rules = { mode: setup.player3 === null ? 'solo' : 'duel', lives: setup.lives };
    const key = `${rules.mode} ${rules.lives}`;
    const section = entryOf(this.#sections, key, () => new SectionTally(rules));
    const matchup = section.matchupFor(setup);
    const run = entryOf(this.#runs, `${key} ${setup.run}`, () => ({
      setup,
      rules: section.rules,
      guessers: new Set<string>(),
      games: 0,
    }));
    for (const seat of matchup.seats) run.guessers.add(seat.strategy);
    const route = { section, matchup, run };
    this.#routes.set(setup, route);
    return route;
  }
}
