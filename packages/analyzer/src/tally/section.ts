// The counts of all games that were played under one set of rules.
import { detached, type GameRow, type Setup } from '@hangman-lab/formats/results';
import type { Play } from '../input/referee.ts';
import { countIn, entryOf, type Histogram } from './counts.ts';
import { dealingOf, Matchup } from './matchup.ts';

export interface Rules {
  readonly mode: 'duel' | 'solo';
  /** `null` for no limit. */
  readonly lives: number | null;
}

/** Alone and with no limit on lives, every game is won, and only the misses tell. */
export function cannotLose({ mode, lives }: Rules): boolean {
  return mode === 'solo' && lives === null;
}

export interface WordTally {
  /** How many letters the word has. */
  readonly length: number;
  games: number;
  guesses: number;
  misses: number;
  /** Games in which the lives ran out. */
  unsolved: number;
}

export interface LetterTally {
  guesses: number;
  hits: number;
}

export interface NotableGame {
  readonly run: string;
  readonly game: number;
  readonly word: string;
  readonly guesses: number;
}

/** Ties go to the earlier game, so that the order of the rows makes no difference. */
function outdoes(record: GameRow, holder: NotableGame | undefined, sign: 1 | -1): boolean {
  if (holder === undefined) return true;
  const lead = sign * (record.guesses - holder.guesses) || holder.game - record.game;
  return lead > 0 || (lead === 0 && record.setup.run < holder.run);
}

function notable({ setup, game, word, guesses }: GameRow): NotableGame {
  return { run: setup.run, game, word: detached(word), guesses };
}

export class SectionTally {
  readonly rules: Rules;
  readonly gamesByGuesses: Histogram = [];
  readonly words = new Map<string, WordTally>();
  /** By code point. It has holes. */
  readonly letters: LetterTally[] = [];
  longestGame: NotableGame | undefined;
  shortestGame: NotableGame | undefined;
  readonly #matchups = new Map<string, Matchup>();

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** In an order that does not depend on the order of the rows. */
  get matchups(): Matchup[] {
    return [...this.#matchups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, matchup]) => matchup);
  }

  matchupFor(setup: Setup): Matchup {
    const key = JSON.stringify([dealingOf(setup), setup.player2, setup.player3]);
    return entryOf(this.#matchups, key, () => new Matchup(setup));
  }

  add(record: GameRow, play: Play): void {
    countIn(this.gamesByGuesses, record.guesses);
    if (outdoes(record, this.longestGame, 1)) this.longestGame = notable(record);
    if (outdoes(record, this.shortestGame, -1)) this.shortestGame = notable(record);
    this.#addWord(record, play);
    this.#addLetters(record, play);
  }

  #addWord({ word, guesses, winner }: GameRow, { length, misses }: Play): void {
    let tally = this.words.get(word);
    if (tally === undefined) {
      tally = { length, games: 0, guesses: 0, misses: 0, unsolved: 0 };
      this.words.set(detached(word), tally);
    }
    tally.games++;
    tally.guesses += guesses;
    tally.misses += misses;
    if (winner === 1) tally.unsolved++;
  }

  #addLetters(record: GameRow, { guesses, hits }: Play): void {
    const { letters } = this;
    for (let turn = 0; turn < record.guesses; turn++) {
      letters[guesses[turn]] ??= { guesses: 0, hits: 0 };
      const tally = letters[guesses[turn]];
      tally.guesses++;
      tally.hits += hits[turn];
    }
  }
}
