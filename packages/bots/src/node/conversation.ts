// Questions to a bot's process and its answers, one JSON object to a line.
import type { ChildProcess } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { grouped, quoted } from '@hangman-lab/messages';
import { BotFault, MAX_DETAIL, timeoutAfter } from '../fault.ts';
import { notJson, parseReply } from '../lines.ts';
import type { BotStart, Reply } from '../running-bot.ts';
import { afterRunningFor } from '../waiting.ts';
import { openPipes, type Pipes, WAKE } from './pipes.ts';
import {
  briefly,
  type CommandLine,
  endOf,
  type GroupOptions,
  killGroup,
  spawnGroup,
} from './process-group.ts';
import { type Confinement, confined } from './sandbox.ts';
import { watchMemory } from './sandbox-memory.ts';

const MAX_LINE_BYTES = 64 * 1024;
/** How long a program has to tidy up once its input has ended. */
const GRACE_MS = 400;
const STANDARD_ERROR = 2;

export interface Launch {
  readonly command: CommandLine;
  /** Besides the user's, which a sandbox leaves out. */
  readonly env?: NodeJS.ProcessEnv;
  /** What its interpreter must have in a sandbox. */
  readonly needs?: Omit<Confinement, 'megabytes' | 'cwd'>;
  /** Whether it has a time limit. */
  readonly isTimed: boolean;
  /** Whether its answers may be stuck in a buffer of its own. */
  readonly mustFlush?: boolean;
  /** Whether it runs none of the bot's code until it reads a first byte, which is a space. */
  readonly awaitsCue?: boolean;
  /** Whether it talks on descriptors 3 and 4, which leaves standard output free for printing. */
  readonly hasOwnPipes?: boolean;
  /** Finds why it ended, in the last that it printed. */
  causeOfDeath?(lastWords: string): string | undefined;
  /** Sees each line first, and tells whether it has dealt with it. */
  intercept?(message: Reply, conversation: Conversation): boolean;
}

export interface Place {
  /** The caller's folder, if none is given. */
  readonly cwd?: string | undefined;
  /** The bot's own files and folders. */
  readonly own: readonly string[];
}

export interface ProcessStart extends BotStart {
  readonly blockingReads?: Int32Array;
  readonly place?: Place;
  /** Puts it in a sandbox, with this much memory. */
  readonly megabytes?: number;
}

function commandOf(
  { command, env, needs }: Launch,
  { place, megabytes }: ProcessStart,
): { command: CommandLine } & Pick<GroupOptions, 'env' | 'cwd'> {
  if (megabytes === undefined) return { command, env: { ...process.env, ...env }, cwd: place?.cwd };
  return confined(typeof command === 'string' ? ['/bin/sh', '-c', command] : command, {
    ...needs,
    megabytes,
    cwd: place?.cwd ?? process.cwd(),
    visible: [...(needs?.visible ?? []), ...(place?.own ?? [])],
    env: { ...needs?.env, ...env },
  });
}

export interface Deadline {
  readonly seconds: number;
  /** What to try, if the bot misses it. */
  readonly advice: string;
}

const printHere = (text: string): void => void process.stderr.write(text);

function decoded(bytes: string): string {
  return /[\x80-\xff]/.test(bytes) ? Buffer.from(bytes, 'latin1').toString() : bytes;
}

export class Conversation {
  readonly #launch: Launch;
  readonly #pipes: Pipes | undefined;
  readonly #child: ChildProcess;
  readonly #input: Writable;
  readonly #output: Readable;
  readonly #blockingReads: Int32Array | undefined;
  readonly #ended: Promise<string>;
  /** Output is kept as bytes, one to a character, until a line is whole. */
  #unread = '';
  #lastWords = '';
  #isAsking = false;
  #answer: Reply | undefined;
  #fault: BotFault | undefined;
  #onSettled: (() => void) | undefined;

  constructor(launch: Launch, start: ProcessStart) {
    const { hasOwnPipes, causeOfDeath } = launch;
    const { blockingReads, megabytes } = start;
    const { command, ...options } = commandOf(launch, start);
    // Our own standard error may be a terminal or a file, which a sandbox must not reach.
    const onOutput = start.onOutput ?? (megabytes === undefined ? undefined : printHere);
    const printed = onOutput === undefined ? STANDARD_ERROR : 'pipe';
    const pipes = openPipes(blockingReads !== undefined);
    const ends = pipes?.childsEnds ?? (['pipe', 'pipe'] as const);
    try {
      this.#child = spawnGroup(command, {
        ...options,
        stdio: hasOwnPipes ? ['ignore', printed, printed, ...ends] : [...ends, printed],
      });
    } catch (error) {
      pipes?.destroy();
      throw error;
    } finally {
      pipes?.childsEnds.forEach(closeSync);
    }
    const child = this.#child;
    this.#launch = launch;
    this.#pipes = pipes;
    this.#ended = endOf(child);
    this.#input = pipes?.input ?? (child.stdio[hasOwnPipes ? 3 : 0] as Writable);
    this.#output = pipes?.output ?? (child.stdio[hasOwnPipes ? 4 : 1] as Readable);
    this.#blockingReads = blockingReads;

    // A program that stops reading is reported when it exits or runs out of time.
    for (const stream of [this.#input, this.#output, ...child.stdio]) stream?.on('error', () => {});
    this.#output.setEncoding('latin1').on('data', (bytes: string) => this.#hear(bytes));
    for (const stream of hasOwnPipes ? [child.stdout, child.stderr] : [child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.#lastWords = (this.#lastWords + text).slice(-MAX_DETAIL);
        onOutput?.(text);
      });
    }
    if (megabytes !== undefined && child.pid !== undefined) {
      const stopWatching = watchMemory(child.pid, megabytes, () => {
        this.fail(new BotFault('error', `took more than ${grouped(megabytes)} MB of memory`));
        killGroup(child);
      });
      this.#ended.then(stopWatching);
    }
    const drained = Promise.all(
      [child, this.#output].map((each) => new Promise((resolve) => each.on('close', resolve))),
    );
    this.#ended.then(async (how) => {
      pipes?.release();
      await briefly(drained, GRACE_MS);
      const cause = causeOfDeath?.(this.#lastWords);
      const detail = this.#lastWords || undefined;
      this.fail(
        new BotFault('error', cause === undefined ? how : `${how} after ${cause}`, { detail }),
      );
    });
  }

  /** Gives the answer at once if it can. `mayBlock` is for a question that has this thread to itself. */
  ask(question: object, deadline: Deadline, mayBlock = true): Reply | Promise<Reply> {
    if (this.#fault !== undefined) throw this.#fault;
    this.#isAsking = true;
    this.#answer = undefined;
    this.send(question);
    while (mayBlock && this.#isAsking && this.#readNow());
    return this.#isAsking ? this.#waitForAnswer(deadline) : this.#outcome();
  }

  send(message: object): void {
    this.write(`${JSON.stringify(message)}\n`);
  }

  write(text: string): void {
    const written = this.#input.writableLength === 0 ? (this.#pipes?.writeNow(text) ?? 0) : 0;
    if (written < Buffer.byteLength(text)) this.#input.write(Buffer.from(text).subarray(written));
  }

  fail(fault: BotFault): void {
    this.#fault ??= fault;
    this.#settle();
  }

  /** Ends the process. One that is waiting for a question first gets a moment to leave by itself. */
  async end(): Promise<void> {
    const isIdle = !this.#isAsking && this.#fault === undefined;
    this.fail(new BotFault('error', 'was stopped'));
    if (isIdle) {
      this.#input.end();
      await briefly(this.#ended, GRACE_MS);
    }
    if (this.#child.exitCode === null && this.#child.signalCode === null) killGroup(this.#child);
    await briefly(this.#ended, GRACE_MS);
    this.#pipes?.destroy();
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  /** Tells whether to read on. */
  #readNow(): boolean {
    if (this.#blockingReads === undefined || this.#input.writableLength > 0) return false;
    const bytes = this.#pipes?.readNow(this.#blockingReads);
    return bytes !== undefined && !this.#hear(bytes);
  }

  async #waitForAnswer({ seconds, advice }: Deadline): Promise<Reply> {
    const cancel = afterRunningFor(seconds, () => this.fail(timeoutAfter(seconds, advice)));
    await new Promise<void>((resolve) => {
      this.#onSettled = resolve;
    });
    cancel();
    return this.#outcome();
  }

  #outcome(): Reply {
    if (this.#answer === undefined) throw this.#fault;
    return this.#answer;
  }

  #settle(): void {
    this.#isAsking = false;
    this.#onSettled?.();
    this.#onSettled = undefined;
  }

  /** Tells whether the call to wake was among the bytes. */
  #hear(bytes: string): boolean {
    if (this.#fault !== undefined) return false;
    const isWoken = bytes.includes(WAKE);
    const text = this.#unread + (isWoken ? bytes.replaceAll(WAKE, '') : bytes);
    for (let start = 0; this.#fault === undefined; ) {
      const end = text.indexOf('\n', start);
      this.#unread = end < 0 ? text.slice(start) : text.slice(start, end);
      if (this.#unread.length > MAX_LINE_BYTES) {
        this.fail(new BotFault('error', 'wrote a line of more than 64 KiB'));
      } else if (end < 0) {
        break;
      } else {
        this.#take(decoded(this.#unread).trim());
        start = end + 1;
      }
    }
    return isWoken;
  }

  #take(line: string): void {
    if (line === '') return;
    const answer = parseReply(line);
    if (answer === undefined) {
      this.fail(notJson(line));
    } else if (this.#launch.intercept?.(answer, this)) {
      return;
    } else if (this.#isAsking) {
      this.#answer = answer;
      this.#settle();
    } else {
      this.fail(new BotFault('error', `wrote ${quoted(line)} without being asked`));
    }
  }
}
