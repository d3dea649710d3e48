// Questions to a program and its answers, one JSON object to a line.
import { setTimeout as delay } from 'node:timers/promises';
import { counted, errorText, quoted } from '@hangman-lab/messages';
import { BotFault } from './conduct.ts';
import { killShell, type Shell, startShell } from './shell.ts';

const MAX_LINE_BYTES = 64 * 1024;
/** How long a program has to tidy up once its input has ended. */
const GRACE_MS = 400;

export type Reply = Readonly<Record<string, unknown>>;

function parseReply(line: string): Reply | undefined {
  try {
    const reply: unknown = JSON.parse(line);
    return reply instanceof Object && !Array.isArray(reply) ? (reply as Reply) : undefined;
  } catch {
    return undefined;
  }
}

export class Conversation {
  readonly #shell: Shell;
  readonly #exited: Promise<string>;
  #unread = '';
  #waiting: { resolve(reply: Reply): void; reject(fault: BotFault): void } | undefined;
  #fault: BotFault | undefined;

  constructor(command: string) {
    const shell = startShell(command);
    this.#shell = shell;
    this.#exited = new Promise((resolve) => {
      shell.on('error', (error) => resolve(`could not be started: ${errorText(error)}`));
      shell.on('exit', (status, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with status ${status}`),
      );
    });
    // A program that stops reading is reported when it exits or stays silent.
    shell.stdin.on('error', () => {});
    shell.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    shell.stdout.on('close', async () =>
      this.#fail((await this.#exitSoon()) ?? 'closed its output'),
    );
  }

  /** Rejects with a `BotFault` unless the program gives one JSON object in time. */
  async ask(question: object, seconds: number): Promise<Reply> {
    if (this.#fault !== undefined) throw this.#fault;
    const timer = setTimeout(() => {
      const silence = counted(seconds, 'second');
      this.#fail(
        `stayed silent for ${silence} (it must flush each line; --bot-timeout gives it longer)`,
      );
    }, seconds * 1000);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
        this.#shell.stdin.write(`${JSON.stringify(question)}\n`);
      });
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends the program's input, and then the program if it does not leave by itself. */
  async end(): Promise<void> {
    this.#fail('was stopped');
    this.#shell.stdin.end();
    await this.#exitSoon();
    killShell(this.#shell);
  }

  #exitSoon(): Promise<string | undefined> {
    return Promise.race([this.#exited, delay(GRACE_MS, undefined, { ref: false })]);
  }

  #hear(text: string): void {
    if (this.#fault !== undefined) return;
    const lines = (this.#unread + text).split('\n');
    if (lines.some((line) => Buffer.byteLength(line) > MAX_LINE_BYTES)) {
      this.#fail('wrote a line of more than 64 KiB');
      return;
    }
    this.#unread = lines.pop() ?? '';
    for (const line of lines) if (line.trim() !== '') this.#take(line.trim());
  }

  #take(line: string): void {
    const reply = parseReply(line);
    if (reply === undefined) {
      this.#fail(
        `wrote ${quoted(line)}, which is not a JSON object (notes belong on standard error)`,
      );
    } else if (this.#waiting === undefined) {
      this.#fail(`wrote ${quoted(line)} without being asked`);
    } else {
      this.#waiting.resolve(reply);
      this.#waiting = undefined;
    }
  }

  #fail(what: string): void {
    this.#fault ??= new BotFault(what);
    this.#waiting?.reject(this.#fault);
    this.#waiting = undefined;
  }
}
