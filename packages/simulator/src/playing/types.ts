// What a runner and its executors are given, and what they give back.

import type { BotRunning, FaultKind, Introduction, Launcher, Reference } from '@hangman-lab/bots';
import type { GuesserNumber, PlayerNumber, Rules } from '@hangman-lab/engine';
import type { Mixes } from '@hangman-lab/engine/mixes';
import type { GameCells } from '@hangman-lab/results/columns';
import type { Matchup } from '@hangman-lab/results/row-writer';
import type { BotReport } from './reports.ts';

export interface PackedList {
  /** The words, one to a line. One string is far smaller than many, and quick to send to a thread. */
  readonly text: string;
  readonly size: number;
  readonly weights?: ArrayLike<number>;
  readonly mixes?: Mixes;
}

export interface RunSetup {
  /** Guessers with the same `identity` share one instance. */
  readonly guessers: readonly (Reference & { readonly identity: string })[];
  readonly chooser: Reference | { readonly word: string };
  readonly lists: {
    readonly alphabet: readonly string[];
    readonly dictionary: PackedList;
    /** `undefined` when the guessers know the dictionary. */
    readonly known: PackedList | undefined;
    readonly knownShare: number;
  };
  readonly rules: Rules;
  readonly seed: number;
  readonly onFault: 'stop' | 'forfeit';
  /** In seconds. */
  readonly botTimeout: number;
  readonly running?: BotRunning;
  /** Whether the field has a folder. Then no user's guesser may gain by remembering words. */
  readonly hasHandIns?: boolean;
  /** The most threads to play on. `undefined` leaves that to the runner. */
  readonly jobs: number | undefined;
  /** Keeps built-in strategies on the calling thread, so that no thread is loaded. */
  readonly inMemory?: boolean;
}

/** A guesser that could not start. */
export interface LeftOut {
  /** Among the setup's guessers. */
  readonly index: number;
  /** A sentence that names it. */
  readonly reason: string;
  /** The whole error. */
  readonly detail?: string;
}

export interface StartedPlayers {
  /** Those that started, in order. From here on, a guesser is known by its index among these. */
  readonly guessers: readonly Introduction[];
  readonly leftOut: readonly LeftOut[];
  readonly chooser: Introduction;
}

/** Games by their numbers, which count from 1. */
export interface Range {
  readonly first: number;
  readonly count: number;
}

/** Who plays one game, as indices of guessers. */
export interface Seating {
  readonly player2: number;
  /** `undefined` in solo. */
  readonly player3: number | undefined;
  readonly first: GuesserNumber;
}

export interface Schedule {
  /** The games go through these in order, again and again. */
  readonly seatings: readonly Seating[];
  /** How many games in a row are given the same word. */
  readonly gamesPerDeal: number;
}

export interface PlayOrder {
  readonly range: Range;
  /** In the whole run, of which the range may be a part. */
  readonly games: number;
  readonly schedule: Schedule;
  /** One for each seating. */
  readonly matchups: readonly Matchup[];
  /** What the results call the guessers, and then the chooser. */
  readonly names: readonly string[];
  /** For each guesser, whether it was withdrawn before the run was resumed. */
  readonly withdrawn?: readonly boolean[];
  /** Whether the rows of the results file are wanted. */
  readonly rows: boolean;
  /** How many of the range's first games are wanted as objects. */
  readonly detailed: number;
}

export interface GameDetail {
  readonly game: number;
  /** From 1. */
  readonly deal: number;
  readonly seating: number;
  readonly word: string;
  /** As the results file writes them: `e`, `s`, `[able]`. */
  readonly moves: readonly string[];
  readonly winner: PlayerNumber;
  readonly fault: FaultKind | undefined;
  /** The cells of its own that end its row, unless they are all empty. */
  readonly last?: Partial<GameCells>;
}

export interface Batch {
  readonly games: number;
  readonly rows: Uint8Array<ArrayBuffer>;
  readonly details: readonly GameDetail[];
  readonly milliseconds: number;
  /** For these games alone. */
  readonly reports: readonly BotReport[];
  /** Why the run must stop. The batch holds the games before the one that failed. */
  readonly failure?: string;
}

/** Loads a run's players and plays ranges of its games, on this thread or on another. */
export interface Executor {
  readonly started: Promise<StartedPlayers>;
  /** How many ranges it should have in hand, so as never to wait for the next. */
  readonly capacity: number;
  /** The user's bot that is thinking: a guesser's index, or `CHOOSER`. */
  readonly thinking: number | undefined;
  /** Comes once, after the start and before any range. */
  begin(order: PlayOrder): void;
  /** Ranges are played in the order given. */
  play(range: Range): Promise<Batch>;
  /** Takes back the memory of a batch that has been read. */
  recycle?(batch: Batch): void;
  stop(): Promise<void>;
}

export interface Assignment {
  readonly setup: RunSetup;
  /** For `Withdrawals`. */
  readonly timeouts: Int32Array;
}

/** Where bots and games can run, besides the calling thread. */
export interface Host {
  /** Starts a bot that is a file or a command. */
  readonly launch?: Launcher;
  readonly threads?: {
    cores(): number;
    /** Gives the kind of executor that plays on a thread of its own. */
    load(): Promise<new (assignment: Assignment, onNotice: (notice: string) => void) => Executor>;
  };
}
