// Plays games on another thread, in this process or in one of its own.
import { UserError } from '@hangman-lab/messages';
import { modulesOf } from '../../playing/players.ts';
import type {
  Assignment,
  Batch,
  Executor,
  PlayOrder,
  Range,
  StartedPlayers,
} from '../../playing/types.ts';
import { openHostProcess } from './host-process.ts';
import type { Death, Link, News } from './messages.ts';
import { openThread } from './playing-thread.ts';

function errorFrom({ message, stack, isUserError }: Death): Error {
  return isUserError ? new UserError(message) : Object.assign(new Error(message), { stack });
}

export class RemoteExecutor implements Executor {
  readonly started: Promise<StartedPlayers>;
  readonly capacity = 3;
  thinking: number | undefined;
  readonly #link: Link;
  readonly #waiting: { resolve(reply: unknown): void; reject(error: Error): void }[] = [];
  #death: Error | undefined;

  constructor(assignment: Assignment, onNotice: (notice: string) => void) {
    const { setup } = assignment;
    const hear = (news: News): void => {
      if (this.#death !== undefined) return;
      if ('notice' in news) onNotice(news.notice);
      else if ('thinking' in news) this.thinking = news.thinking ?? undefined;
      else if ('death' in news) this.#die(errorFrom(news.death));
      else {
        this.#waiting.shift()?.resolve('batch' in news ? news.batch : news.started);
        // A script that takes a few games and forgets the rest can still end.
        this.#link.hold(this.#waiting.length > 0);
      }
    };
    // Where a fault stops the run anyway, modules share the thread that plays, which is quick. That
    // thread needs a process of its own, since one that is blocked in a system call cannot be ended.
    this.#link =
      setup.onFault === 'stop' && modulesOf(setup).length > 0
        ? openHostProcess(assignment, hear)
        : openThread(assignment, hear, false);
    this.started = this.#nextReply();
  }

  begin(order: PlayOrder): void {
    if (this.#death === undefined) this.#link.send({ begin: order });
  }

  play(range: Range): Promise<Batch> {
    if (this.#death !== undefined) return Promise.reject(this.#death);
    this.#link.send({ play: range });
    return this.#nextReply();
  }

  stop(): Promise<void> {
    this.#die(new Error('The run was stopped'));
    return this.#link.close();
  }

  #nextReply<Reply>(): Promise<Reply> {
    this.#link.hold(true);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #die(error: Error): void {
    this.#death ??= error;
    for (const { reject } of this.#waiting.splice(0)) reject(this.#death);
  }
}
