// The entry point of a host process. Users' modules run on a second thread, so that this one is always
// free to pass messages on and to say which of them is thinking.
import type { Assignment } from '../../playing/types.ts';
import type { Instruction, Link } from './messages.ts';
import { openThread } from './playing-thread.ts';

let thread: Link | undefined;

/** An ordinary exit would wait for a thread that is blocked. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

process.on('disconnect', die);
// On Windows, Ctrl-C reaches every process in the console. To die of it would look like a bot's fault.
process.on('SIGINT', () => {});
process.on('message', (message: Assignment | Instruction) => {
  if ('setup' in message)
    thread = openThread(message, (news) => process.send?.(news, () => {}), true);
  else if ('stop' in message) thread?.close().then(die);
  else thread?.send(message);
});
