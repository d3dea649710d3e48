// Plays games on another thread, in this process or in one of its own.
import type { Socket } from 'node:net';
import { briefly, builtFile, endOf, killGroup, spawnGroup } from '@hangman-lab/bots/node';
import { UserError } from '@hangman-lab/messages';
import { modulesOf, referencesOf } from '../../playing/players.ts';
import type {
  Assignment,
  Batch,
  Executor,
  PlayOrder,
  Range,
  StartedPlayers,
} from '../../playing/types.ts';
import { died, type Instruction, type Link, type News } from './messages.ts';
import { GRACE_MS, openThread } from './playing-thread.ts';

const STANDARD_ERROR = 2;

/**
 * Starts a process for a thread that users' modules share (`host-worker.ts`). Whatever they do, it
 * can be killed, with all that they have started.
 */
function openHostProcess(assignment: Assignment, hear: (news: News) => void): Link {
  const { setup } = assignment;
  const host = spawnGroup([process.execPath, builtFile('simulator-host-worker.js')], {
    // Standard output may be carrying the results, so nothing that a module prints may reach it.
    stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR, 'ipc'],
    serialization: 'advanced',
  });
  const ended = endOf(host).then((how) => hear(died(`its process ${how}`, modulesOf(setup))));
  // A message that cannot be sent means that the host has ended, which is told when it exits.
  const send = (message: Assignment | Instruction): unknown => host.send(message, () => {});
  host.on('message', (news) => hear(news as News));
  for (const stream of host.stdio) (stream as Socket | null)?.unref();
  // Memory cannot be shared with a process, but nobody is withdrawn where a fault stops the run.
  send({ ...assignment, timeouts: Int32Array.from(assignment.timeouts) });

  function hold(isHeld: boolean): void {
    for (const handle of [host, host.channel]) handle?.[isHeld ? 'ref' : 'unref']();
  }

  return {
    send,
    hold,
    async close() {
      hold(true);
      if (referencesOf(setup).some(({ kind }) => kind === 'program' || kind === 'python')) {
        send({ stop: true });
        await briefly(ended, GRACE_MS);
      }
      killGroup(host);
      await briefly(ended, GRACE_MS);
    },
  };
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
      else if ('thinking' in news) this.thinking = news.thinking;
      else if ('refusal' in news) this.#die(new UserError(news.refusal));
      else if ('bug' in news) this.#die(news.bug);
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
