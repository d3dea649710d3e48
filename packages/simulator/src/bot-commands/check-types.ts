// The options and the result of `check`, as the library publishes them.
import type { Bot, ChooserBot } from '@hangman-lab/bots';

export interface CheckOptions {
  /** Each as on the command line, where a folder stands for the bots in it, or a bot object. */
  readonly bots: readonly (string | Bot | ChooserBot)[];
  /** Checks them as choosers. */
  readonly chooser?: boolean;
  /** A path, or the words. */
  readonly dictionary?: string | readonly string[];
  /** The seconds that a bot has for each answer. The default is 10. */
  readonly botTimeout?: number;
  readonly signal?: AbortSignal;
  onNotice?(notice: string): void;
}

export interface BotProblem {
  readonly kind: 'start' | 'error' | 'timeout' | 'illegal';
  /** A sentence, with the game in which it first happened. */
  readonly message: string;
}

export interface BotCheck {
  /** Its label, or else its path, command or name. */
  readonly name: string;
  readonly role: 'guesser' | 'chooser';
  /** How many games or deals it was given. */
  readonly rounds: number;
  readonly problems: BotProblem[];
  /** Worth knowing, but no reason to fail it. */
  readonly notes: string[];
}

export interface CheckResult {
  /** Whether no bot has a problem. */
  readonly ok: boolean;
  readonly bots: BotCheck[];
}
