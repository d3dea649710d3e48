// The entry point of a worker in the sandboxed frame: the only place where someone's code runs.
import { faultFrom } from '@hangman-lab/bots/fault';
import type { Reply } from '@hangman-lab/bots/running-bot';
import { type RunningJavaScript, runJavaScript } from './javascript.ts';
import type { Question, Said } from './messages.ts';
import { printer, takeConsole } from './printing.ts';
import { type RunningPython, snapshotOf, startPython } from './python.ts';

/** The frame's policy is what keeps a bot in. With these it could still pester the frame, or outlast its time. */
const TAKEN_AWAY = ['postMessage', 'Worker', 'BroadcastChannel', 'close'];

function serve(port: MessagePort): void {
  const say: (said: Said) => void = port.postMessage.bind(port);
  const printing = printer(say);
  let python: RunningPython;
  let javascript: RunningJavaScript;

  async function replyTo(question: Question): Promise<Reply> {
    switch (question.type) {
      case 'snapshot':
        return { snapshot: await snapshotOf(question.python) };
      case 'python':
        python = await startPython(question.python, question.files, printing.print);
        return {};
      case 'adapter':
        return python.askAdapter(question.message);
      case 'program':
        return python.askProgram(question.path, question.message);
      case 'javascript':
        javascript = await runJavaScript(question);
        return javascript.introduction;
      case 'guess':
        return javascript.guess(question);
    }
  }

  port.onmessage = async ({ data }: MessageEvent<Question>) => {
    printing.beginAnswer();
    try {
      say({ reply: await replyTo(data) });
    } catch (thrown) {
      const { kind, message, detail } = faultFrom(thrown);
      // The adapter gives a Python function's errors as replies, so what is thrown has broken Python.
      say({ fault: { kind, message, detail, isFatal: data.type !== 'guess' } });
    }
  };

  takeConsole(printing);
  for (const type of ['error', 'unhandledrejection']) {
    addEventListener(type, (event: Event & { error?: unknown; reason?: unknown }) => {
      event.preventDefault();
      console.error(event.error ?? event.reason);
    });
  }
  for (let scope = globalThis; scope !== null; scope = Object.getPrototypeOf(scope)) {
    for (const name of TAKEN_AWAY) Reflect.deleteProperty(scope, name);
  }
}

addEventListener('message', ({ ports }) => serve(ports[0]), { once: true });
