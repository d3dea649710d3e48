// Python in a bot's worker: Pyodide, with the same adapter as the command line has.
import { BotFault } from '@hangman-lab/bots/fault';
import { faultOf } from '@hangman-lab/bots/functions/outcomes';
import { notJson, parseReply } from '@hangman-lab/bots/lines';
import type { Reply } from '@hangman-lab/bots/running-bot';
import type { loadPyodide, PyodideAPI } from 'pyodide';
import adapterSource from '../../../../../bots/python/hangman_adapter.py?raw';
import hostSource from './host.py?raw';
import type { Files, Python } from './messages.ts';
import { adoptUsualHash } from './string-hash.ts';

/** Nothing is fetched from there: `fetch` is replaced while Pyodide loads. */
const NOWHERE = 'pyodide:/';

const importBlob = (blob: Blob): Promise<Record<string, unknown>> =>
  import(/* @vite-ignore */ URL.createObjectURL(new Blob([blob], { type: 'text/javascript' })));

async function load({ loader, glue, wasm, library, lock, snapshot }: Python): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  globalThis.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(wasm, { headers: { 'content-type': 'application/wasm' } })
      : new Response(library);
  const start = (await importBlob(loader)).loadPyodide as typeof loadPyodide;
  const create = (await importBlob(glue)).default as (settings: object) => never;
  return start({
    indexURL: NOWHERE,
    createPyodideModule: (settings) =>
      create({ ...settings, onRuntimeInitialized: adoptUsualHash }),
    lockFileContents: await lock.text(),
    // As on the command line, the order of a set of letters is the same in every run.
    env: { PYTHONHASHSEED: '0' },
    ...(snapshot ? { _loadSnapshot: snapshot.arrayBuffer() } : { _makeSnapshot: true }),
  }).finally(() => (globalThis.fetch = fetch));
}

function write({ FS }: PyodideAPI, path: string, contents: string | Uint8Array): void {
  FS.mkdirTree(path.replace(/\/[^/]*$/, ''));
  FS.writeFile(path, contents);
}

export async function snapshotOf(python: Python): Promise<Blob> {
  const pyodide = await load(python);
  write(pyodide, '/lab/hangman_adapter.py', adapterSource);
  write(pyodide, '/lab/hangman_host.py', hostSource);
  pyodide.runPython(
    "import sys; sys.path.append('/lab'); import hangman_host; hangman_host.OWN_PATH.remove('/lab')",
  );
  return new Blob([pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>]);
}

function writerTo(take: (text: string) => void): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      take(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

/** Hands things from one side to the other, whichever comes first. */
function queue<Item>(): { put(item: Item): void; take(): Promise<Item> } {
  const items: Item[] = [];
  let wake = (): void => {};
  return {
    put(item) {
      items.push(item);
      wake();
    },
    async take() {
      if (items.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      return items.shift() as Item;
    },
  };
}

/** Starts a program that speaks the protocol, and gives the way to ask it. */
function programOf(pyodide: PyodideAPI, path: string): (message: object) => Promise<Reply> {
  if (!('Suspending' in WebAssembly)) {
    throw new BotFault(
      'error',
      'is a program that reads its input, which this browser cannot run. Use the command line',
    );
  }
  const [questions, answers] = [queue<string>(), queue<string>()];
  let unfinished = '';
  pyodide.setStdout(
    writerTo((text) => {
      const lines = (unfinished + text).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) if (line.trim() !== '') answers.put(line.trim());
    }),
  );
  const ended: Promise<never> = pyodide
    .pyimport('hangman_host')
    .run_program.callPromising(path, questions.take)
    .then((failure: string) => Promise.reject(faultOf(JSON.parse(failure))));
  let fail: (fault: unknown) => void;
  ended.catch((fault) => fail(fault));
  return (message) =>
    new Promise((resolve, reject) => {
      fail = reject;
      questions.put(`${JSON.stringify(message)}\n`);
      answers.take().then((line) => {
        const reply = parseReply(line);
        if (reply) resolve(reply);
        else reject(notJson(line));
      });
    });
}

export interface RunningPython {
  askAdapter(message: object): Reply;
  askProgram(path: string, message: object): Promise<Reply>;
}

export async function startPython(
  python: Python,
  files: Files,
  print: (text: string) => void,
): Promise<RunningPython> {
  const pyodide = await load(python);
  pyodide.setStdin({ stdin: () => null });
  pyodide.setStdout(writerTo(print));
  pyodide.setStderr(writerTo(print));
  for (const [path, contents] of files) write(pyodide, path, contents);
  const { reply } = pyodide.pyimport('hangman_host');
  let program: ReturnType<typeof programOf> | undefined;
  return {
    askAdapter: (message) => JSON.parse(reply(JSON.stringify(message))),
    askProgram(path, message) {
      program ??= programOf(pyodide, path);
      return program(message);
    },
  };
}
