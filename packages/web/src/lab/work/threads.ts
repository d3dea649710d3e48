// Lets the simulator share a run among workers, as it does among threads on the command line.
import type {
  Assignment,
  Batch,
  Executor,
  Host,
  PlayOrder,
  Range,
  StartedPlayers,
} from '@hangman-lab/simulator/playing/types';
import { BROKEN } from './pool.ts';
import type { Reply } from './serve.ts';

/** Each has its own copy of the words. */
const MOST_WORKERS = 8;

/** `address` is that of helper-worker.ts, which answers in the order in which it is asked. */
export function threadsFrom(address: string): NonNullable<Host['threads']> {
  class Helper implements Executor {
    readonly started: Promise<StartedPlayers>;
    readonly capacity = 2;
    readonly thinking = undefined;
    readonly #worker = new Worker(address, { type: 'module' });
    readonly #waiting: ((reply: Reply) => void)[] = [];

    constructor(assignment: Assignment, onNotice: (notice: string) => void) {
      this.#worker.onmessage = ({ data }) =>
        'news' in data ? onNotice(data.news) : this.#waiting.shift()?.(data);
      this.#worker.onerror = () => {
        for (const settle of this.#waiting.splice(0)) settle({ error: BROKEN });
      };
      this.started = this.#ask('start', assignment);
    }

    begin(order: PlayOrder): void {
      this.#ask('begin', order);
    }

    play(range: Range): Promise<Batch> {
      return this.#ask('play', range);
    }

    async stop(): Promise<void> {
      this.#worker.terminate();
    }

    #ask<Answer>(name: string, input: unknown): Promise<Answer> {
      this.#worker.postMessage({ name, input });
      return new Promise((resolve, reject) => {
        this.#waiting.push((reply) => {
          if ('answer' in reply) resolve(reply.answer as Answer);
          else if ('error' in reply) reject(new Error(reply.error));
        });
      });
    }
  }
  return {
    cores: () => Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS),
    load: async () => Helper,
  };
}
