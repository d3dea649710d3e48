// The counts of all games that were played under one set of rules.
import type { GameSetup, HouseRules } from '@hangman-lab/results';
import { houseRulesOf } from '@hangman-lab/results/house-rules';
import type { PlayedGame, PlayedGames } from '../referee/played-games.ts';
import { countIn, type Data, entryOf, type Histogram, mergeHistogram } from './counts.ts';
import { Dealing, dealingKey } from './dealing.ts';
import { LetterCounts, type LetterTally } from './letters.ts';
import { Matchup, Seat } from './matchup.ts';
import { StrategyTally } from './strategy.ts';
import { WordCounts, type WordTally } from './words.ts';

/** As a result gives them. */
export interface RecordedRules extends HouseRules {
  readonly mode: 'duel' | 'solo';
  /** `null` for no limit. */
  readonly lives: number | null;
}

export function rulesOf({ player3, lives, rules }: GameSetup): RecordedRules {
  const mode = player3 === null ? 'solo' : 'duel';
  return { mode, lives: Number.isFinite(lives) ? lives : null, ...houseRulesOf(rules) };
}

/** Alone and with no limit on lives, every game is won, and only the misses tell. */
export function cannotLose({ mode, lives }: RecordedRules): boolean {
  return mode === 'solo' && lives === null;
}

export interface TallyOptions {
  /** The guesser whose games are counted, with the words as it found them. */
  readonly strategy?: string;
}

export interface NotableGame {
  readonly run: string;
  readonly game: number;
  readonly word: string;
  readonly guesses: number;
}

/** Ties go to the earlier game, so that the order of the rows makes no difference. */
function outdoes(
  game: Omit<NotableGame, 'word'>,
  holder: NotableGame | undefined,
  sign: 1 | -1,
): boolean {
  if (holder === undefined) return true;
  const lead = sign * (game.guesses - holder.guesses) || holder.game - game.game;
  return lead > 0 || (lead === 0 && game.run < holder.run);
}

/** Forfeits count in the matchups and as games of their words, and in no figure on guesses. */
export class SectionTally {
  readonly rules: RecordedRules;
  readonly gamesByGuesses: Histogram = [];
  readonly wordCounts: WordCounts;
  readonly letterCounts = new LetterCounts();
  longestGame: NotableGame | undefined;
  shortestGame: NotableGame | undefined;
  readonly dealings = new Map<string, Dealing>();
  readonly matchupsByKey = new Map<string, Matchup>();
  readonly strategies = new Map<string, StrategyTally>();
  #sorted: Matchup[] = [];

  constructor(rules: RecordedRules, { strategy }: TallyOptions) {
    this.rules = rules;
    this.wordCounts = new WordCounts(strategy);
  }

  /** In an order that does not depend on the order of the rows. */
  get matchups(): readonly Matchup[] {
    if (this.#sorted.length < this.matchupsByKey.size) {
      const entries = [...this.matchupsByKey].sort((a, b) => (a[0] < b[0] ? -1 : 1));
      this.#sorted = entries.map(([, matchup]) => matchup);
    }
    return this.#sorted;
  }

  get words(): ReadonlyMap<string, WordTally> {
    return this.wordCounts.tallies();
  }

  /** By code point. It has holes. */
  get letters(): LetterTally[] {
    return this.letterCounts.byCodePoint();
  }

  strategy(name: string): StrategyTally {
    return entryOf(this.strategies, name, () => new StrategyTally());
  }

  matchupFor(setup: GameSetup, dealing = this.#dealingFor(setup)): Matchup {
    const { player2, player3, known, version } = setup;
    const key = [dealing.key, setup.run, player2, player3, known, version].join('\0');
    return entryOf(
      this.matchupsByKey,
      key,
      () => new Matchup(setup, dealing, this.#seatsFor(setup)),
    );
  }

  add(played: PlayedGames, matchup: Matchup): void {
    matchup.add(played, this.wordCounts.add(played));
    if (played.fault !== null) return;
    played.tellLetters(this.letterCounts);
    const most = this.longestGame?.guesses ?? 0;
    const fewest = this.shortestGame?.guesses ?? 0;
    for (const game of played.games) {
      countIn(this.gamesByGuesses, game.guesses);
      if (game.guesses >= most || game.guesses <= fewest) this.#offerPlayed(game, played);
    }
  }

  merge(other: Omit<Data<SectionTally>, 'matchups' | 'letters' | 'words'>): void {
    mergeHistogram(this.gamesByGuesses, other.gamesByGuesses);
    for (const game of [other.longestGame, other.shortestGame]) if (game) this.#offerNotable(game);
    this.letterCounts.merge(other.letterCounts);
    for (const [name, each] of other.strategies) this.strategy(name).merge(each);
    const ids = this.wordCounts.merge(other.wordCounts);
    for (const each of other.dealings.values()) this.#dealingFor(each.setup).merge(each, ids);
    for (const each of other.matchupsByKey.values()) this.matchupFor(each.setup).merge(each);
  }

  #seatsFor({ player2, player3 }: GameSetup): Seat[] {
    const second = new Seat(2, player2, this.strategy(player2));
    return player3 === null ? [second] : [second, new Seat(3, player3, this.strategy(player3))];
  }

  #dealingFor(setup: GameSetup): Dealing {
    const key = dealingKey(setup) + setup.run;
    return entryOf(this.dealings, key, () => new Dealing(setup, this.wordCounts.byId));
  }

  #offerPlayed(one: PlayedGame, played: PlayedGames): void {
    const { run } = played.setup;
    const { game, guesses } = one;
    const offer = { run, game, guesses };
    if (!outdoes(offer, this.longestGame, 1) && !outdoes(offer, this.shortestGame, -1)) return;
    this.#offerNotable({ run, game, word: played.rowOf(one).word, guesses });
  }

  #offerNotable(game: NotableGame): void {
    if (outdoes(game, this.longestGame, 1)) this.longestGame = game;
    if (outdoes(game, this.shortestGame, -1)) this.shortestGame = game;
  }
}
