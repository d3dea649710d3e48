// The counts of each word. They lie side by side in one array, which is far quicker to reach at
// random than an object for each word.
import type { GameRow } from '@hangman-lab/formats/results';
import { detached } from '@hangman-lab/formats/results/game-row';
import type { Play } from '../input/play.ts';
import type { Data } from './counts.ts';
import { WordIds } from './word-ids.ts';

export const WORD_COUNTS = [
  'games',
  'guesses',
  'misses',
  'unsolved',
  'blanks',
  'forfeits',
] as const;

const [GAMES, GUESSES, MISSES, UNSOLVED, BLANKS, FORFEITS, COUNTS_A_WORD] = [0, 1, 2, 3, 4, 5, 6];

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
  counts = new Float64Array(0);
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
    const at = COUNTS_A_WORD * id;
    const { counts } = this;
    counts[at + GAMES]++;
    if (row.fault !== null) counts[at + FORFEITS]++;
    else if (this.#strategy !== undefined) this.#addOwn(at, row, play);
    else {
      counts[at + GUESSES] += row.guesses;
      counts[at + MISSES] += play.misses;
      if (row.winner === 1) this.#addUnsolved(at, play);
    }
    return id;
  }

  /** Gives, by the other's ids, those that its words have here. */
  merge(other: Data<WordCounts>): number[] {
    return other.byId.map(({ word, length }, from) => {
      const id = this.#idOf(word, length);
      for (let count = 0; count < COUNTS_A_WORD; count++) {
        this.counts[COUNTS_A_WORD * id + count] += other.counts[COUNTS_A_WORD * from + count];
      }
      return id;
    });
  }

  tallies(): ReadonlyMap<string, WordTally> {
    const { counts } = this;
    this.#tallies ??= new Map(
      this.byId.map(({ word, length }, id) => {
        const at = COUNTS_A_WORD * id;
        const tally: WordTally = {
          word,
          length,
          games: counts[at + GAMES],
          guesses: counts[at + GUESSES],
          misses: counts[at + MISSES],
          unsolved: counts[at + UNSOLVED],
          blanks: counts[at + BLANKS],
          forfeits: counts[at + FORFEITS],
        };
        return [word, tally];
      }),
    );
    return this.#tallies;
  }

  #addOwn(at: number, { setup, guesses, winner }: GameRow, play: Play): void {
    const isOwn = [null, null, setup.player2, setup.player3].map((name) => name === this.#strategy);
    for (let turn = 0; turn < guesses; turn++) {
      if (!isOwn[play.playerAt(turn)]) continue;
      this.counts[at + GUESSES]++;
      if (!play.isHitAt(turn)) this.counts[at + MISSES]++;
    }
    if (!isOwn[winner]) this.#addUnsolved(at, play);
  }

  #addUnsolved(at: number, { blanks }: Play): void {
    this.counts[at + UNSOLVED]++;
    this.counts[at + BLANKS] += blanks;
  }

  #idOf(word: string, length: number): number {
    const id = this.#ids.idOf(word);
    this.#tallies = undefined;
    if (id < this.byId.length) return id;
    this.byId.push({ word: detached(word), length });
    const { counts } = this;
    if (COUNTS_A_WORD * id === counts.length) {
      this.counts = new Float64Array(2 * counts.length + COUNTS_A_WORD);
      this.counts.set(counts);
    }
    return id;
  }
}
