// What every kind of user's bot is started with, and what it looks like once it has started.
import type { DealView, Knowledge, View } from './bot.d.ts';
import type { Reference } from './reference.ts';

export type Role = 'guesser' | 'chooser';

export interface BotSettings {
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
  guess(view: View, game: number, player: number): Reply | Promise<Reply>;
  choose(view: DealView): Reply | Promise<Reply>;
  stop(): Promise<void>;
}

/** Starts a file or a command, which takes a platform. `source` is what decides its play. */
export type Launcher = (start: BotStart) => Promise<{ bot: RunningBot; source: string }>;
