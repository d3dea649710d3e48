// What a runner is given, and what it gives back.
import type { FaultKind, Introduction, Reference } from '@hangman-lab/bots';
import type { GuesserNumber, PlayerNumber, Rules } from '@hangman-lab/engine';
import type { NamedSeating, RunFacts } from '@hangman-lab/results/writer';

export type { Introduction };

export interface PackedList {
  /** The words, one to a line. One string is far smaller than many, and quick to send to a thread. */
  readonly text: string;
  readonly size: number;
  readonly weights?: ArrayLike<number>;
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
  };
  readonly rules: Rules;
  readonly seed: number;
  readonly onFault: 'stop' | 'forfeit';
  /** In seconds. */
  readonly botTimeout: number;
  /** The most threads to play on. `undefined` leaves that to the runner. */
  readonly jobs: number | undefined;
  /** Keeps built-in strategies on the calling thread, so that nothing of Node's is loaded. */
  readonly inMemory?: boolean;
}

export interface RunHooks {
  readonly signal?: AbortSignal;
  onNotice?(notice: string): void;
}

/** A guesser that could not start. */
export interface LeftOut {
  /** Among the setup's guessers. */
  readonly index: number;
  /** A sentence that names it. */
  readonly reason: string;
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
  readonly schedule: Schedule;
  /** With a matchup for each seating. */
  readonly record: { readonly facts: RunFacts; readonly matchups: readonly NamedSeating[] };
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
}

export interface Batch {
  readonly games: number;
  readonly rows: Uint8Array<ArrayBuffer>;
  readonly details: readonly GameDetail[];
}

/** A fault, and the game as it stood. */
export interface Incident {
  readonly kind: FaultKind;
  /** With no subject and no full stop: `repeated the letter "a"`. */
  readonly message: string;
  readonly game: number;
  readonly word: string;
  readonly pattern: string;
  /** The moves before it, as the results file writes them. */
  readonly guessed: readonly string[];
}

/** How a user's guesser has behaved. */
export interface BotReport {
  readonly guesser: number;
  readonly name: string;
  /** How often it was asked, and how long it took in all. */
  guesses: number;
  milliseconds: number;
  /** The games that it forfeited, played or not. */
  readonly faults: Record<FaultKind, number>;
  withdrawn: boolean;
  firstFault?: Incident;
}

export interface Runner extends StartedPlayers {
  /**
   * Gives the games in order, once. A fault that stops the run is thrown after the games before it.
   * However the loop ends, the runner is stopped.
   */
  play(order: PlayOrder): AsyncGenerator<Batch, void>;
  /** The users' bots that are thinking, or that were when the signal aborted. */
  thinking(): string[];
  /** For the games that have been given so far. */
  reports(): BotReport[];
  /** Ends every thread and bot. It may be called again. */
  stop(): Promise<void>;
}
