// The page's end of its two workers: one that plays, and one that thinks, so that no tap waits for it.
import type { Answers, Question, Reply, Setup } from './protocol.ts';

export interface Table {
  /** The same for as long as the setup is. */
  readonly id: string;
  readonly setup: Setup;
  readonly inputs: readonly object[];
}

type WorkerClass = new () => Worker;
let Dealer: WorkerClass;

class Line {
  #worker: Worker | undefined;
  #id: string | undefined;
  #waiting: ((reply: Reply) => void)[] = [];

  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Dealer();
    worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    worker.onerror = () => {
      const error = 'The game could not be started. Go online, and reload the page.';
      for (const settle of this.#stop()) settle({ error });
    };
    this.#worker = worker;
    return worker;
  }

  /** Questions about a game that has been left are never answered. */
  ask<Ask extends keyof Answers>(ask: Ask, { id, setup, inputs }: Table): Promise<Answers[Ask]> {
    if (id !== this.#id && this.#waiting.length > 0) this.#stop();
    this.start().postMessage({ ask, inputs, ...(id !== this.#id && { setup }) } satisfies Question);
    this.#id = id;
    return new Promise((resolve, reject) => {
      this.#waiting.push((reply) =>
        'error' in reply ? reject(new Error(reply.error)) : resolve(reply.answer as Answers[Ask]),
      );
    });
  }

  #stop(): ((reply: Reply) => void)[] {
    this.#worker?.terminate();
    [this.#worker, this.#id] = [undefined, undefined];
    return this.#waiting.splice(0);
  }
}

export const player = new Line();
export const thinker = new Line();

/** The player starts at once, so that it is ready by the first tap. */
export function startWorkers(worker: WorkerClass): void {
  Dealer = worker;
  player.start();
}
