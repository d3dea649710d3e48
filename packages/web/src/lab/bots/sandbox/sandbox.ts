// The workers in the sandboxed frame, as the thread that plays the games sees them.
import { BotFault, timeoutAfter } from '@hangman-lab/bots/fault';
import type { Reply } from '@hangman-lab/bots/running-bot';
import { afterRunningFor } from '@hangman-lab/bots/waiting';
import { UserError } from '@hangman-lab/messages';
import type { Question, Said } from '../inside/messages.ts';

/** To start Python itself, which is no fault of a bot's. */
export const SECONDS_FOR_PYTHON = 120;
const SECONDS_FOR_FRAME = 15;

/** One worker. It is asked one thing at a time. */
export class Cell {
  readonly #port: MessagePort;
  readonly #terminate: () => Promise<void>;
  #waiting: { resolve(reply: Reply): void; reject(fault: BotFault): void } | undefined;
  #death: BotFault | undefined;
  #ended: Promise<void> | undefined;

  constructor(port: MessagePort, terminate: () => Promise<void>, onPrint?: (text: string) => void) {
    this.#port = port;
    this.#terminate = terminate;
    port.onmessage = ({ data }: MessageEvent<Said>) => {
      if ('printed' in data) return onPrint?.(data.printed);
      if ('reply' in data) return this.#waiting?.resolve(data.reply);
      const { kind, message, detail, isFatal } = data.fault;
      const fault = new BotFault(kind, message, { detail });
      return isFatal ? void this.end(fault) : this.#waiting?.reject(fault);
    };
  }

  get isAlive(): boolean {
    return this.#death === undefined;
  }

  /** Rejects with a `BotFault`. A worker that is late is ended. */
  async ask(question: Question, seconds: number): Promise<Reply> {
    if (this.#death) throw this.#death;
    const cancel = afterRunningFor(seconds, () =>
      this.end(timeoutAfter(seconds, 'look for a loop that never ends')),
    );
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
        this.#port.postMessage(question);
      });
    } finally {
      cancel();
      if (this.#ended) await this.#ended;
    }
  }

  end(fault = new BotFault('error', 'was stopped')): void {
    if (this.#death) return;
    this.#death = fault;
    this.#port.close();
    this.#ended = this.#terminate();
    // It matters only to a question that is open.
    this.#ended.catch(() => {});
    this.#waiting?.reject(fault);
  }
}

export class Sandbox {
  readonly #frame: MessagePort;
  readonly #onEnded = new Map<number, () => void>();
  #cells = 0;

  /** The port is one that `withFrame` gave. */
  constructor(frame: MessagePort) {
    this.#frame = frame;
    frame.onmessage = ({ data }) => this.#onEnded.get(data)?.();
  }

  open(name: string, onPrint?: (text: string) => void): Cell {
    const id = this.#cells++;
    const { port1, port2 } = new MessageChannel();
    this.#frame.postMessage(id, [port2]);
    return new Cell(port1, () => this.#end(id, name), onPrint);
  }

  /** A worker that runs out of memory takes the frame with it, and the other bots must not lose by that. */
  #end(id: number, name: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const message = `The browser closed the sandbox while ${name} was running, most likely for want of memory. Try again without it, or use the command line.`;
      const cancel = afterRunningFor(SECONDS_FOR_FRAME, () => reject(new UserError(message)));
      this.#onEnded.set(id, () => {
        cancel();
        this.#onEnded.delete(id);
        resolve();
      });
      this.#frame.postMessage(id);
    });
  }
}
