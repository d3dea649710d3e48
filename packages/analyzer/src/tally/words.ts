// The counts of each word. They lie in a few narrow arrays, which stay in the processor's cache
// where an object for each word would not.
import type { GameRow } from '@hangman-lab/results';
import { detached } from '@hangman-lab/results/game-row';
import type { Play } from '../referee/play.ts';
import { Counts, type Data } from './counts.ts';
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

  /** Gives the word's id. */
  add(row: GameRow, play: Play): number {
    const id = this.#idOf(row.word, play.length);
    this.games.add(id, 1);
    if (row.fault !== null) this.forfeits.add(id, 1);
    else if (this.#strategy !== undefined) this.#addOwn(id, row, play);
    else {
      this.guesses.add(id, row.guesses);
      this.misses.add(id, play.misses);
      if (row.winner === 1) this.#addUnsolved(id, play);
    }
    return id;
  }

  /** Gives, by the other's ids, those that its words have here. */
  merge(other: Data<WordCounts>): number[] {
    return other.byId.map(({ word, length }, from) => {
      const id = this.#idOf(word, length);
      for (const key of WORD_COUNTS) this[key].add(id, other[key].values[from] ?? 0);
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

  #addOwn(id: number, { setup, guesses, winner }: GameRow, play: Play): void {
    const isOwn = [null, null, setup.player2, setup.player3].map((name) => name === this.#strategy);
    for (let turn = 0; turn < guesses; turn++) {
      if (!isOwn[play.playerAt(turn)]) continue;
      this.guesses.add(id, 1);
      if (!play.isHitAt(turn)) this.misses.add(id, 1);
    }
    if (!isOwn[winner]) this.#addUnsolved(id, play);
  }

  #addUnsolved(id: number, { blanks }: Play): void {
    this.unsolved.add(id, 1);
    this.blanks.add(id, blanks);
  }

  #idOf(word: string, length: number): number {
    const id = this.#ids.idOf(word);
    this.#tallies = undefined;
    if (id === this.byId.length) this.byId.push({ word: detached(word), length });
    return id;
  }
}
