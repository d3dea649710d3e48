// What every kind of user's bot looks like once it has started.
import type { DealView, View } from './bot.d.ts';

export type Role = 'guesser' | 'chooser';

/** As a program writes it: `{ letter }` or `{ word }`. Nothing in it has been checked. */
export type Reply = Readonly<Record<string, unknown>>;

/** A bot that misbehaves throws a `BotFault`, or rejects with one. */
export interface RunningBot {
  readonly name: string;
  guess(view: View, game: number, player: number): Reply | Promise<Reply>;
  choose(view: DealView): Reply | Promise<Reply>;
  stop(): Promise<void>;
}
