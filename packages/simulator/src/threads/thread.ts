// One playing thread, with its own `exec:` bots, as the main thread sees it.
//
// Even `--jobs 1` plays here and not on the main thread, which is then always free to answer Ctrl-C,
// however long a search or a user's bot takes.
import { Worker } from 'node:worker_threads';
import { ProgramBot } from '@hangman-lab/bots';
import { errorCode, errorText, UserError } from '@hangman-lab/messages';
import { bundledFile } from '@hangman-lab/terminal';
import type { Introduction } from '../plan/field.ts';
import type { Plan, Range } from '../plan/plan.ts';
import type { RunRecord } from '../plan/record.ts';
import { openBotLine } from './bot-line.ts';
import type { Batch, Order, Ready, Setup } from './protocol.ts';

/** What the crew needs of a thread. */
export interface PlayingThread {
  /** The guessers' introductions, once all are loaded. */
  readonly ready: Promise<Introduction[]>;
  begin(record: RunRecord): void;
  /** Ranges are played in the order given. Rejects if the thread dies first. */
  play(range: Range): Promise<Batch>;
  stop(): Promise<void>;
}

function causeOfDeath(error: unknown): string {
  const isMemory = errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY';
  return isMemory ? 'it ran out of memory' : errorText(error).replace(/\.$/, '');
}

export class Thread implements PlayingThread {
  readonly ready: Promise<Introduction[]>;
  readonly #worker: Worker;
  readonly #bots = new Map<string, ProgramBot>();
  readonly #waiting: { resolve(message: unknown): void; reject(error: Error): void }[] = [];
  #death: UserError | undefined;

  constructor(plan: Plan, botSeconds: number) {
    for (const { kind, target, identity } of plan.entrants) {
      if (kind !== 'program' || this.#bots.has(identity)) continue;
      this.#bots.set(identity, new ProgramBot(target, botSeconds));
    }
    const setup: Setup = { plan, botLine: openBotLine(this.#bots) };
    this.#worker = new Worker(bundledFile('dist/simulator-worker.js'), {
      workerData: setup,
      transferList: [setup.botLine.port],
    })
      .on('message', (message: unknown) => this.#waiting.shift()?.resolve(message))
      .on('error', (error) => this.#die(causeOfDeath(error)))
      .on('exit', (status) => this.#die(`it exited with status ${status}`));
    this.ready = this.#introduce(plan);
  }

  begin(record: RunRecord): void {
    this.#worker.postMessage({ record } satisfies Order);
  }

  play(range: Range): Promise<Batch> {
    this.#worker.postMessage({ play: range } satisfies Order);
    return this.#nextMessage();
  }

  async stop(): Promise<void> {
    await Promise.all([
      this.#worker.terminate(),
      ...[...this.#bots.values()].map((bot) => bot.stop()),
    ]);
  }

  async #introduce({ entrants, lists }: Plan): Promise<Introduction[]> {
    const words = this.#bots.size > 0 ? (lists.known ?? lists.dictionary).text.split('\n') : [];
    const [{ introductions, failure }, ...names] = await Promise.all([
      this.#nextMessage<Ready>(),
      ...[...this.#bots.values()].map((bot) => bot.introduce(lists.alphabet, words)),
    ]);
    if (failure !== undefined) throw new UserError(failure);
    const programs = [...this.#bots.keys()];
    return entrants.map(
      ({ identity }, index) =>
        introductions[index] ?? { name: names[programs.indexOf(identity)], recipe: identity },
    );
  }

  #nextMessage<Message>(): Promise<Message> {
    if (this.#death !== undefined) return Promise.reject(this.#death);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #die(cause: string): void {
    this.#death ??= new UserError(`A thread that was playing the games died: ${cause}.`);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#death);
  }
}
