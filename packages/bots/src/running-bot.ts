// What every kind of user's bot is started with, and what it looks like once it has started.
import type { DealView, Knowledge, View } from './bot.d.ts';
import type { Reference } from './reference.ts';

export type Role = 'guesser' | 'chooser';

/** How the user wants all the bots run. */
export interface BotRunning {
  readonly sandbox?: boolean | undefined;
  /** In the sandbox, in megabytes. */
  readonly botMemory?: number | undefined;
  /** The path of a teacher's adapter. */
  readonly adapter?: string | undefined;
}

export interface BotSettings extends BotRunning {
  /** The seconds that a program has for each answer. */
  readonly timeLimit: number;
  /** For a run that must go on whatever a bot does: JavaScript has the time limit too. */
  readonly isStrict?: boolean;
  /** Gives up the start. */
  readonly signal?: AbortSignal;
  /** Takes what a bot's process prints, which otherwise goes to standard error. */
  onOutput?(text: string): void;
  /** A bot that had died is ready again, and is about to get the question that it was asked. */
  onRestarted?(): void;
  onNotice?(notice: string): void;
}

const SECONDS_TO_START = 120;

/** Where others wait for a bot, a short time limit shortens the wait for its start too. */
export function secondsToStart({ timeLimit, isStrict }: BotSettings): number {
  const usual = isStrict ? Math.max(10, Math.round(30 * timeLimit)) : SECONDS_TO_START;
  return Math.max(timeLimit, Math.min(usual, SECONDS_TO_START));
}

export interface BotStart extends BotSettings {
  readonly reference: Reference;
  readonly role: Role;
  readonly knowledge: Knowledge;
}

/** As a program writes it: `{ letter }` or `{ word }`. Nothing in it has been checked. */
export type Reply = Readonly<Record<string, unknown>>;

/** A bot that misbehaves throws a `BotFault`, or rejects with one. */
export interface RunningBot {
  readonly name: string;
  /** Sentences about its start, such as which function was taken. */
  readonly notes?: readonly string[];
  guess(view: View, game: number, player: number): Reply | Promise<Reply>;
  choose(view: DealView): Reply | Promise<Reply>;
  /** Has it answer its next question as if it had only just started. It needs a process of its own. */
  restart?(how?: 'quickly'): void;
  stop(): Promise<void>;
}

/** Starts a file or a command, which takes a platform. `source` is what decides its play. */
export type Launcher = (start: BotStart) => Promise<{ bot: RunningBot; source: string }>;

/** Sends a message to a bot that runs elsewhere. */
export type Ask = (question: object) => Reply | Promise<Reply>;

/** Stays out of the event loop when the answer is there at once, which is much quicker. */
export function onceAnswered<Result>(
  answer: Reply | Promise<Reply>,
  read: (answer: Reply) => Result,
): Result | Promise<Result> {
  return answer instanceof Promise ? answer.then(read) : read(answer);
}

export const seedFrom = (view: Pick<DealView, 'random'>): number =>
  Math.floor(view.random() * 2 ** 32);

export type Moves = Pick<RunningBot, 'guess' | 'choose'>;

/** The questions of protocol 1. */
export function movesOver(ask: Ask): Moves {
  return {
    guess(view, game) {
      const { candidates: _, random: __, ...shown } = view;
      return ask({ type: 'guess', game, ...shown, seed: seedFrom(view) });
    },
    choose: (view) => ask({ type: 'choose', deal: view.deal, seed: seedFrom(view) }),
  };
}
