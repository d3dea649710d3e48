// Lets a playing thread wait for an `exec:` bot's guess. The engine is synchronous, for speed, while
// the bot's process belongs to the main thread, which stays free to time it and to end it.
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { BotFault, type GuessRequest, type ProgramBot } from '@hangman-lab/bots';
import { errorText } from '@hangman-lab/messages';
import type { BotLine } from './protocol.ts';

interface Call {
  readonly identity: string;
  readonly request: GuessRequest;
}

interface Reply {
  readonly answer?: unknown;
  readonly fault?: string;
}

/** On the main thread: answers calls to these bots, by identity, until the thread ends. */
export function openBotLine(bots: ReadonlyMap<string, ProgramBot>): BotLine {
  const { port1, port2 } = new MessageChannel();
  const bell = new Int32Array(new SharedArrayBuffer(4));
  port1.on('message', async ({ identity, request }: Call) => {
    const reply: Reply | undefined = await bots
      .get(identity)
      ?.guess(request)
      .then(
        (answer) => ({ answer }),
        (fault) => ({ fault: errorText(fault) }),
      );
    port1.postMessage(reply);
    Atomics.store(bell, 0, 1);
    Atomics.notify(bell, 0);
  });
  port1.unref();
  return { port: port2, bell };
}

/** On a playing thread: blocks until the bot has answered. */
export function callBot({ port, bell }: BotLine, call: Call): unknown {
  Atomics.store(bell, 0, 0);
  port.postMessage(call);
  while (Atomics.load(bell, 0) === 0) Atomics.wait(bell, 0, 0);
  const { answer, fault }: Reply = receiveMessageOnPort(port)?.message ?? {};
  if (fault !== undefined) throw new BotFault('error', fault);
  return answer;
}
