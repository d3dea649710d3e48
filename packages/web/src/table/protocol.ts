// What a page asks of the worker that holds its game, and what it gets back.
import type { ClassicSetup } from '@hangman-lab/games/classic';
import type { Lesson } from '@hangman-lab/games/coach';
import type { DuelSetup } from '@hangman-lab/games/duel';
import type { Score } from '@hangman-lab/games/scores';
import type { Message } from '@hangman-lab/games/state';
import type { Entry } from '@hangman-lab/games/words';

export type BundledWords = 'everyday' | 'topics' | 'tech';

/** A game's own setup, except that the bundled words go by name. */
export interface Setup extends Partial<Omit<ClassicSetup & DuelSetup, 'entries'>> {
  readonly game:
    | 'classic'
    | 'list'
    | 'daily'
    | 'friend'
    | 'tech'
    | 'capitals'
    | 'duel'
    | 'guess'
    | 'solver'
    | 'hardest';
  readonly words?: BundledWords | readonly Entry[];
  readonly date?: string;
  readonly world?: boolean;
}

export interface Snapshot<View = unknown> {
  readonly view: View;
  /** How many inputs led to it. */
  readonly taken: number;
  /** The last of them with what its search found, if that spares a later replay the search. */
  readonly settled?: object;
  readonly isRightToLeft: boolean;
  /** Of a round of capitals, with no name or date yet. */
  readonly score?: Score;
  /** Of the word of the day, to share. */
  readonly result?: string;
  /** Of a duel: who else could be played. */
  readonly opponents?: readonly { readonly name: string; readonly description: string }[];
}

/** The view of `hardest` has one for each length. */
export interface HardWords {
  readonly length: number;
  readonly lives: number;
  readonly headline: string;
  readonly mix: readonly { readonly word: string; readonly share: number }[];
}

export interface Answers {
  readonly view: Snapshot;
  readonly coach: Lesson[];
  readonly rival: Message | undefined;
}

export interface Question {
  readonly ask: keyof Answers;
  /** Left out while the game is that of the last question. */
  readonly setup?: Setup;
  readonly inputs: readonly object[];
}

export type Reply = { readonly answer: Answers[keyof Answers] } | { readonly error: string };
