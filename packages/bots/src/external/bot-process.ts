// Keeps a bot's process going: starts it, and starts it again when it has died or lost its way.
import { grouped } from '@hangman-lab/messages';
import { unlessAborted } from '../abort.ts';
import type { Knowledge } from '../bot.d.ts';
import { BotFault } from '../fault.ts';
import type { LoadOptions } from '../load.ts';
import { checkedName } from '../names.ts';
import type { Reply, Role } from '../running-bot.ts';
import { afterRunningFor, MORE_TIME } from '../time-limit.ts';
import { Conversation, type Deadline, type Launch } from './conversation.ts';

const SECONDS_TO_START = 120;
const SLOW_START_SECONDS = 3;
/**
 * A bot that keeps dying spends its run waiting for Node or Python to start. So after a few restarts,
 * its next processes are started ahead of time, side by side.
 */
const RESTARTS_BEFORE_SPARES = 3;
const SPARES = 3;

export interface BotLaunch extends Launch {
  /** What notices call it. */
  readonly title: string;
  /** Whether it has a time limit. */
  readonly isTimed: boolean;
  /** Whether its answers may be stuck in a buffer of its own. */
  readonly mustFlush?: boolean;
  /** Whether it runs none of the bot's code until it reads a first byte, which is a space. */
  readonly awaitsCue?: boolean;
  /** Sees each line first, and tells whether it has dealt with it. */
  intercept?(message: Reply, conversation: Conversation): boolean;
}

/** Where others wait for a bot, a short time limit shortens the wait for its start too. */
function secondsToStart({ timeLimit, isStrict }: LoadOptions): number {
  const usual = isStrict ? Math.max(10, Math.round(30 * timeLimit)) : SECONDS_TO_START;
  return Math.max(timeLimit, Math.min(usual, SECONDS_TO_START));
}

export class BotProcess {
  readonly #launch: BotLaunch;
  readonly #options: LoadOptions;
  readonly #startMessage: object;
  #deadline: Deadline;
  #conversation: Conversation;
  /** Whether the conversation has broken, and the bot has been charged with that. */
  #needsRestart = false;
  #restarts = 0;
  readonly #spares: Conversation[] = [];
  #isStopped = false;

  /** Starts the process. The caller must `introduce` it, and in the end `stop` it. */
  constructor(launch: BotLaunch, role: Role, knowledge: Knowledge, options: LoadOptions) {
    this.#launch = launch;
    this.#options = options;
    const roleKey = role === 'chooser' && { role };
    this.#startMessage = { type: 'start', protocol: 1, ...roleKey, ...knowledge };
    this.#deadline = this.#deadlineIn(options.timeLimit, launch.mustFlush);
    this.#conversation = this.#open();
  }

  /** The first exchange. Gives the bot's name, or stops the process and rejects. */
  async introduce(): Promise<string> {
    const { signal, onNotice } = this.#options;
    const cancel = afterRunningFor(SLOW_START_SECONDS, () => onNotice?.(this.#slowStartNotice()));
    try {
      return await unlessAborted(this.#greet(), signal);
    } catch (error) {
      await this.stop();
      throw error;
    } finally {
      cancel();
    }
  }

  ask(question: object): Reply | Promise<Reply> {
    if (this.#needsRestart) return this.#restart().then(() => this.ask(question));
    try {
      const answer = this.#conversation.ask(question, this.#deadline);
      return answer instanceof Promise
        ? answer.then(this.#accept, this.#charge)
        : this.#accept(answer);
    } catch (fault) {
      return this.#charge(fault);
    }
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([this.#conversation, ...this.#spares].map((each) => each.end()));
  }

  readonly #accept = (answer: Reply): Reply => {
    // It has shown that it flushes, so that is no advice to give it.
    if (this.#deadline.advice !== MORE_TIME)
      this.#deadline = { ...this.#deadline, advice: MORE_TIME };
    return answer;
  };

  /** Ends a broken process at once, so that a bot that spins does not slow the others. */
  readonly #charge = async (fault: unknown): Promise<never> => {
    this.#needsRestart = true;
    await this.#conversation.end();
    throw fault;
  };

  #open(): Conversation {
    const { intercept } = this.#launch;
    const conversation = new Conversation(this.#launch, this.#options);
    conversation.intercept = intercept && ((message) => intercept(message, conversation));
    return conversation;
  }

  async #greet(): Promise<string> {
    const deadline = this.#deadlineIn(secondsToStart(this.#options), this.#launch.mustFlush);
    if (this.#launch.awaitsCue) this.#conversation.write(' ');
    return checkedName((await this.#conversation.ask(this.#startMessage, deadline, false)).name);
  }

  async #restart(): Promise<void> {
    if (this.#isStopped) throw new BotFault('error', 'was stopped');
    this.#needsRestart = false;
    this.#conversation = this.#spares.shift() ?? this.#open();
    if (++this.#restarts >= RESTARTS_BEFORE_SPARES && this.#launch.awaitsCue) {
      while (this.#spares.length < SPARES) this.#spares.push(this.#open());
    }
    await this.#greet().catch(this.#charge);
    this.#options.onRestarted?.();
  }

  #deadlineIn(seconds: number, mayBeStuck = false): Deadline {
    return {
      seconds: this.#launch.isTimed ? seconds : Number.POSITIVE_INFINITY,
      advice: mayBeStuck ? `if it has answered, it must flush the line; ${MORE_TIME}` : MORE_TIME,
    };
  }

  #slowStartNotice(): string {
    const { title, isTimed, mustFlush } = this.#launch;
    const limit = isTimed ? ` It has ${grouped(secondsToStart(this.#options))} seconds.` : '';
    const flush = mustFlush ? ' If it has printed its name, it must flush that line.' : '';
    return `Waiting for the bot ${title}, which may still be getting ready.${limit}${flush}`;
  }
}
