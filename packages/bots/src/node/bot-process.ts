// Keeps a bot's process going: starts it, and starts it again when it has died or lost its way.
import { grouped } from '@hangman-lab/messages';
import { BotFault } from '../fault.ts';
import { checkedName } from '../names.ts';
import { referenceText } from '../reference.ts';
import {
  type Ask,
  type Moves,
  movesOver,
  type Reply,
  type RunningBot,
  secondsToStart,
} from '../running-bot.ts';
import { afterRunningFor, MORE_TIME, unlessAborted } from '../waiting.ts';
import { Conversation, type Deadline, type Launch, type ProcessStart } from './conversation.ts';

const SLOW_START_SECONDS = 3;
/**
 * A bot that keeps dying spends its run waiting for Node or Python to start. So after a few restarts,
 * its next processes are started ahead of time, side by side.
 */
const RESTARTS_BEFORE_SPARES = 3;
const SPARES = 3;

/** How a process is made ready, where that is more than the start message of protocol 1. */
export interface Manners {
  /** Gives its `name`, and perhaps `notes`. */
  greet(ask: Ask, start: object): Reply | Promise<Reply>;
  /** Whether it can go back to a copy of itself: see `python/hangman_process.py`. */
  readonly canFork?: boolean;
  /** Whether it can run its file again, which is as quick but less thorough: see `module-worker.ts`. */
  readonly canReload?: boolean;
}

const PROGRAM: Manners = { greet: async (ask, start) => ({ name: (await ask(start)).name }) };

export class BotProcess {
  readonly #manners: Manners;
  readonly #launch: Launch;
  readonly #start: ProcessStart;
  #deadline: Deadline;
  #conversation: Conversation;
  /** Whether the conversation has broken, or the bot is to forget what it has seen. */
  #needsRestart = false;
  /** Whether it has been asked to forget before, and so is likely to be again. */
  #wantsFork = false;
  #hasFork = false;
  #wantsReload = false;
  #restarts = 0;
  readonly #spares: Conversation[] = [];
  #isStopped = false;

  /** Starts the process. The caller must `introduce` it, and in the end `stop` it. */
  constructor(launch: Launch, start: ProcessStart, manners: Manners = PROGRAM) {
    start.signal?.throwIfAborted();
    this.#launch = launch;
    this.#start = start;
    this.#manners = manners;
    this.#deadline = this.#deadlineIn(start.timeLimit);
    this.#conversation = new Conversation(launch, start);
  }

  /** The first exchange. Gives the bot, or stops the process and rejects. */
  async introduce(): Promise<Omit<RunningBot, keyof Moves>> {
    const { signal, onNotice } = this.#start;
    const cancel = afterRunningFor(SLOW_START_SECONDS, () => onNotice?.(this.#slowStartNotice()));
    try {
      const { name, notes } = await unlessAborted(this.#greet(), signal);
      return {
        name: checkedName(name),
        notes: Array.isArray(notes) ? notes.map(String) : [],
        restart: (how) => {
          this.#wantsReload = how === 'quickly' && (this.#manners.canReload ?? false);
          this.#needsRestart = true;
          this.#wantsFork = this.#manners.canFork ?? false;
        },
        stop: () => this.stop(),
      };
    } catch (error) {
      await this.stop();
      throw error;
    } finally {
      cancel();
    }
  }

  readonly ask: Ask = (question) => {
    if (this.#needsRestart) return this.#restart().then(() => this.ask(question));
    try {
      const answer = this.#conversation.ask(question, this.#deadline);
      return answer instanceof Promise
        ? answer.then(this.#accept, this.#charge)
        : this.#accept(answer);
    } catch (fault) {
      return this.#charge(fault);
    }
  };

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
    this.#hasFork = false;
    this.#wantsReload = false;
    await this.#conversation.end();
    throw fault;
  };

  async #greet(): Promise<Reply> {
    const { role, knowledge } = this.#start;
    const greeting = {
      type: 'start',
      protocol: 1,
      ...(role === 'chooser' && { role }),
      ...knowledge,
    };
    if (this.#launch.awaitsCue) this.#conversation.write(' ');
    return this.#manners.greet(this.#askAtStart, greeting);
  }

  readonly #askAtStart: Ask = (question) =>
    this.#conversation.ask(question, this.#deadlineIn(secondsToStart(this.#start)), false);

  async #replaceProcess(): Promise<void> {
    await this.#conversation.end();
    if (this.#isStopped) throw new BotFault('error', 'was stopped');
    const open = (): Conversation => new Conversation(this.#launch, this.#start);
    this.#conversation = this.#spares.shift() ?? open();
    if (++this.#restarts >= RESTARTS_BEFORE_SPARES && this.#launch.awaitsCue) {
      while (this.#spares.length < SPARES) this.#spares.push(open());
    }
    await this.#greet();
    if (this.#wantsFork) await this.#askAtStart({ type: 'fork' });
    this.#hasFork = this.#wantsFork;
  }

  /** Tells whether it has. A file that cannot run twice in one process is not at fault for that. */
  async #reload(): Promise<boolean> {
    if (!this.#wantsReload) return false;
    try {
      return (await this.#askAtStart({ type: 'restart' })).isReady === true;
    } catch {
      return false;
    }
  }

  async #restart(): Promise<void> {
    this.#needsRestart = false;
    try {
      if (this.#hasFork) await this.#askAtStart({ type: 'restart' });
      else if (!(await this.#reload())) await this.#replaceProcess();
    } catch (fault) {
      await this.#charge(fault);
    }
    this.#start.onRestarted?.();
  }

  #deadlineIn(seconds: number): Deadline {
    const { isTimed, mustFlush } = this.#launch;
    return {
      seconds: isTimed ? seconds : Number.POSITIVE_INFINITY,
      advice: mustFlush ? `if it has answered, it must flush the line; ${MORE_TIME}` : MORE_TIME,
    };
  }

  #slowStartNotice(): string {
    const { isTimed, mustFlush } = this.#launch;
    const limit = isTimed ? ` It has ${grouped(secondsToStart(this.#start))} seconds.` : '';
    const flush = mustFlush ? ' If it has printed its name, it must flush that line.' : '';
    return `Waiting for the bot ${referenceText(this.#start.reference)}, which may still be getting ready.${limit}${flush}`;
  }
}

/** A program in any language, which is sent the messages of protocol 1. */
export async function startProgram(launch: Launch, start: ProcessStart): Promise<RunningBot> {
  const botProcess = new BotProcess(launch, start);
  return { ...(await botProcess.introduce()), ...movesOver(botProcess.ask) };
}
