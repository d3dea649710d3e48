// Fetches Python when it is first wanted, and starts it once for as long as the page is open.
import glue from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import loader from 'pyodide/pyodide.mjs?url';
import lock from 'pyodide/pyodide-lock.json?url';
import library from 'pyodide/python_stdlib.zip?url';
import type { Python } from '../inside/messages.ts';
import { fetched } from './fetched.ts';
import { withFrame } from './frame.ts';
import { Sandbox, SECONDS_FOR_PYTHON } from './sandbox.ts';

/** Of the five files, for the progress bar alone: a host that packs them tells no true length. */
const PYTHON_BYTES = 13_500_000;

let ready: Promise<Python> | undefined;

async function prepare(onProgress: (share: number) => void): Promise<Python> {
  let bytes = 0;
  function count(more: number): void {
    bytes += more;
    onProgress(Math.min(bytes / PYTHON_BYTES, 0.99));
  }
  const entries = Object.entries({ loader, glue, wasm, library, lock });
  const python: Python = Object.fromEntries(
    await Promise.all(entries.map(async ([key, address]) => [key, await fetched(address, count)])),
  );
  onProgress(1);
  const { snapshot } = await withFrame((port) =>
    new Sandbox(port).open('Python').ask({ type: 'snapshot', python }, SECONDS_FOR_PYTHON),
  );
  return { ...python, snapshot: snapshot as Blob };
}

/** The share is 1 once all is fetched, and Python is starting. */
export function getPython(onProgress: (share: number) => void): Promise<Python> {
  ready ??= prepare(onProgress).catch((error) => {
    ready = undefined;
    throw error;
  });
  return ready;
}
