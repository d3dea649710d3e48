// The workers in the sandboxed frame, as the thread that plays the games sees them.
import { BotFault, MAX_DETAIL, timeoutAfter } from '@hangman-lab/bots/fault';
import type { Reply } from '@hangman-lab/bots/running-bot';
import { afterRunningFor } from '@hangman-lab/bots/waiting';
import { UserError } from '@hangman-lab/messages';
import { FAULTS } from '@hangman-lab/results/columns';
import { type Fault, type Question, SHOWN } from '../inside/messages.ts';

/** To start Python itself, which is no fault of a bot's. */
export const SECONDS_FOR_PYTHON = 120;
const SECONDS_FOR_FRAME = 15;

/** A bot may get hold of its worker's port, so what comes from there may be anything. */
type Heard = Partial<{ printed: unknown; reply: Reply; fault: Partial<Fault> }>;

/** One worker. It is asked one thing at a time. */
export class Cell {
  readonly #port: MessagePort;
  readonly #terminate: () => Promise<void>;
  #waiting: { resolve(reply: Reply): void; reject(fault: BotFault): void } | undefined;
  #printsLeft = 2 * SHOWN.prints;
  #death: BotFault | undefined;
  #ended: Promise<void> | undefined;

  constructor(port: MessagePort, terminate: () => Promise<void>, onPrint?: (text: string) => void) {
    this.#port = port;
    this.#terminate = terminate;
    port.onmessage = ({ data }) => {
      const { printed, reply, fault }: Heard = data ?? {};
      if (typeof printed === 'string' && this.#printsLeft-- > 0) onPrint?.(printed);
      else if (reply instanceof Object && this.#waiting) this.#waiting.resolve(reply);
      else this.#hearFault(fault);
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
      this.#waiting = undefined;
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

  #hearFault(told: Heard['fault']): void {
    const { kind, message, detail, isFatal } = told ?? {};
    const known = FAULTS.find((each) => each === kind);
    if (known === undefined || typeof message !== 'string') {
      this.end(new BotFault('error', 'sent something other than its answer'));
      return;
    }
    const fault = new BotFault(known, message.slice(0, MAX_DETAIL), {
      detail: typeof detail === 'string' ? detail.slice(0, MAX_DETAIL) : undefined,
    });
    if (isFatal || !this.#waiting) this.end(fault);
    else this.#waiting.reject(fault);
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
