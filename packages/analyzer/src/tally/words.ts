// The counts of each word. They lie in a few narrow arrays, which stay in the processor's cache
// where an object for each word would not.
import { detached } from '@hangman-lab/results/game-row';
import { guessesOf, hitsOf, type PlayedGame, type PlayedGames } from '../referee/played-games.ts';
import { Counts, countAt, type Data } from './counts.ts';
import { WordIds } from './word-ids.ts';

export const WORD_COUNTS = [
  'games',
  'guesses',
  'misses',
  'unsolved',
  'blanks',
  'forfeits',
] as const;

export interface DealtWord {
  readonly word: string;
  /** How many letters the word has. */
  readonly length: number;
}

export interface WordTally extends DealtWord {
  games: number;
  guesses: number;
  misses: number;
  /** Games that no guesser won. */
  unsolved: number;
  /** The letters that were still hidden at the end of those games. */
  blanks: number;
  /** These are among the games, and in none of the other counts. */
  forfeits: number;
}

export class WordCounts {
  readonly byId: DealtWord[] = [];
  /** By id, as are the next five. `WordTally` says what they mean. */
  readonly games = new Counts();
  readonly guesses = new Counts();
  readonly misses = new Counts();
  readonly unsolved = new Counts();
  readonly blanks = new Counts();
  readonly forfeits = new Counts();
  readonly #ids = new WordIds();
  readonly #strategy: string | undefined;
  #tallies: Map<string, WordTally> | undefined;

  /** With a `strategy`, only its guesses count, and any game that it did not win is unsolved. */
  constructor(strategy?: string) {
    this.#strategy = strategy;
  }

  /** Gives the id of each game's word. */
  add(played: PlayedGames): number[] {
    const { games, fault } = played;
    const ids = new Array<number>(games.length);
    this.#tallies = undefined;
    // In a loop this small, the waits for memory overlap.
    for (let at = 0; at < games.length; at++) ids[at] = this.#ids.find(games[at]);
    for (let at = 0; at < games.length; at++) {
      const game = games[at];
      if (ids[at] < 0) ids[at] = this.#idOf(played.rowOf(game).word, game.length);
      const id = ids[at];
      this.games.add(id, 1);
      if (fault !== null) this.forfeits.add(id, 1);
      else if (this.#strategy !== undefined) this.#addOwn(id, game, played);
      else {
        this.guesses.add(id, game.guesses);
        this.misses.add(id, game.misses);
        if (game.winner === 1) this.#addUnsolved(id, game);
      }
    }
    return ids;
  }

  /** Gives, by the other's ids, those that its words have here. */
  merge(other: Data<WordCounts>): number[] {
    this.#tallies = undefined;
    return other.byId.map(({ word, length }, from) => {
      const id = this.#idOf(word, length);
      for (const key of WORD_COUNTS) this[key].add(id, countAt(other[key], from));
      return id;
    });
  }

  tallies(): ReadonlyMap<string, WordTally> {
    this.#tallies ??= new Map(
      this.byId.map(({ word, length }, id) => {
        const tally: WordTally = {
          word,
          length,
          games: this.games.at(id),
          guesses: this.guesses.at(id),
          misses: this.misses.at(id),
          unsolved: this.unsolved.at(id),
          blanks: this.blanks.at(id),
          forfeits: this.forfeits.at(id),
        };
        return [word, tally];
      }),
    );
    return this.#tallies;
  }

  #addOwn(id: number, game: PlayedGame, { setup }: PlayedGames): void {
    const isOwn = [null, null, setup.player2, setup.player3].map((name) => name === this.#strategy);
    for (const player of [2, 3] as const) {
      if (!isOwn[player]) continue;
      this.guesses.add(id, guessesOf(player, game));
      this.misses.add(id, guessesOf(player, game) - hitsOf(player, game));
    }
    if (!isOwn[game.winner]) this.#addUnsolved(id, game);
  }

  #addUnsolved(id: number, { blanks }: PlayedGame): void {
    this.unsolved.add(id, 1);
    this.blanks.add(id, blanks);
  }

  #idOf(word: string, length: number): number {
    const id = this.#ids.idOf(word);
    if (id === this.byId.length) this.byId.push({ word: detached(word), length });
    return id;
  }
}
