// Plays games on another thread, in this process or in one of its own. Either is loaded on demand.
import { UserError } from '@hangman-lab/messages';
import type { Executor, PlayedBatch } from '../playing/executor.ts';
import { modulesOf } from '../playing/players.ts';
import type { PlayOrder, Range, StartedPlayers } from '../playing/types.ts';
import type { Assignment, Death, Link, News } from './messages.ts';

/**
 * Where a fault stops the run anyway, modules share the thread that plays, which is quick. That thread
 * needs a process of its own, since one that is blocked in a system call cannot be ended.
 */
async function openLink(assignment: Assignment, hear: (news: News) => void): Promise<Link> {
  const { setup } = assignment;
  if (setup.onFault === 'stop' && modulesOf(setup).length > 0) {
    return (await import('./host-process.ts')).openHostProcess(assignment, hear);
  }
  return (await import('./playing-thread.ts')).openThread(assignment, hear, false);
}

function errorFrom({ message, stack, isUserError }: Death): Error {
  return isUserError ? new UserError(message) : Object.assign(new Error(message), { stack });
}

export class RemoteExecutor implements Executor {
  readonly launched: Promise<Link>;
  readonly started: Promise<StartedPlayers>;
  readonly capacity = 3;
  readonly #onNotice: (notice: string) => void;
  readonly #waiting: { resolve(reply: unknown): void; reject(error: Error): void }[] = [];
  #thinking: string | undefined;
  #death: Error | undefined;

  constructor(assignment: Assignment, onNotice: (notice: string) => void) {
    this.#onNotice = onNotice;
    this.launched = openLink(assignment, (news) => this.#hear(news));
    this.started = this.#nextReply();
  }

  begin(order: PlayOrder): void {
    this.#use((link) => link.send({ begin: order }));
  }

  play(range: Range): Promise<PlayedBatch> {
    this.#use((link) => link.send({ play: range }));
    return this.#nextReply();
  }

  thinking(): string | undefined {
    return this.#thinking;
  }

  async stop(): Promise<void> {
    this.#die(new Error('The run was stopped'));
    await this.launched.then(
      (link) => link.close(),
      () => {},
    );
  }

  #use(action: (link: Link) => void): void {
    this.launched.then((link) => this.#death ?? action(link)).catch((error) => this.#die(error));
  }

  #hear(news: News): void {
    if (this.#death !== undefined) return;
    if ('notice' in news) this.#onNotice(news.notice);
    else if ('thinking' in news) this.#thinking = news.thinking ?? undefined;
    else if ('death' in news) this.#die(errorFrom(news.death));
    else {
      this.#waiting.shift()?.resolve('batch' in news ? news.batch : news.started);
      this.#holdIfAwaited();
    }
  }

  #nextReply<Reply>(): Promise<Reply> {
    if (this.#death !== undefined) return Promise.reject(this.#death);
    this.#holdIfAwaited();
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** A script that takes a few games and forgets the rest can still end. */
  #holdIfAwaited(): void {
    this.#use((link) => link.hold(this.#waiting.length > 0));
  }

  #die(error: Error): void {
    this.#death ??= error;
    for (const { reject } of this.#waiting.splice(0)) reject(this.#death);
  }
}
