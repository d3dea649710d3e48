// Starts a process for a thread that users' modules share (`host-worker.ts`). Whatever they do, it
// can be killed, with all that they have started.
import type { Socket } from 'node:net';
import { briefly, builtFile, endOf, killGroup, spawnGroup } from '@hangman-lab/bots/node';
import { modulesOf, referencesOf } from '../../playing/players.ts';
import type { Assignment } from '../../playing/types.ts';
import { died, type Instruction, type Link, type News } from './messages.ts';
import { GRACE_MS } from './playing-thread.ts';

const STANDARD_ERROR = 2;

export function openHostProcess(assignment: Assignment, hear: (news: News) => void): Link {
  const { setup } = assignment;
  const host = spawnGroup([process.execPath, builtFile('simulator-host-worker.js')], {
    // Standard output may be carrying the results, so nothing that a module prints may reach it.
    stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR, 'ipc'],
    serialization: 'advanced',
  });
  const ended = endOf(host).then((how) =>
    hear({ death: died(`its process ${how}`, modulesOf(setup)) }),
  );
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
