// Talks to a program with plain system calls, which takes half the time that streams do.
//
// A blocked thread can neither time a bot nor be stopped, so another thread calls `wakeReader` if an
// answer is slow. That sends a line to the program's watchdog (see `process-group.ts`), which writes
// a NUL into the program's output. The reader then waits for that one answer in the usual way.

import type { ChildProcess } from 'node:child_process';
import { readSync, writeSync } from 'node:fs';

/** The threads share one cell. While a read is under way, it holds the watchdog's descriptor. */
const IDLE = 0;
const WAKING = -1;
const CLOSED = -2;

/** What lies under a stream. Node does not document it, and on Windows it has no descriptor. */
interface PipeHandle {
  readonly fd: number;
  setBlocking(isBlocking: boolean): void;
}

function handleOf(stream: unknown): PipeHandle | undefined {
  const handle = (stream as { _handle?: PipeHandle | null } | undefined)?._handle;
  return handle?.setBlocking !== undefined && handle.fd > 0 ? handle : undefined;
}

const buffer = Buffer.allocUnsafe(64 * 1024);

const blocking = new Set<PipeHandle>();

/** The event loop must never meet a pipe that blocks, and it cannot run before a microtask has. */
function blockForNow(pipe: PipeHandle): void {
  if (blocking.has(pipe)) return;
  blocking.add(pipe);
  pipe.setBlocking(true);
  queueMicrotask(() => {
    blocking.delete(pipe);
    if (pipe.fd > 0) pipe.setBlocking(false);
  });
}

/** Writes what the pipe will take at once, and gives how many bytes that was. */
export function writeNow(stream: unknown, text: string): number {
  const handle = handleOf(stream);
  try {
    return handle === undefined ? 0 : writeSync(handle.fd, text);
  } catch {
    return 0;
  }
}

/** Blocks until the child has written something. Gives the bytes as Latin-1. */
export function readNow(cell: Int32Array, from: unknown, child: ChildProcess): string | undefined {
  const output = handleOf(from);
  const watchdog = handleOf(child.stdio.at(-1))?.fd;
  if (output === undefined || watchdog === undefined) return undefined;
  if (Atomics.compareExchange(cell, 0, IDLE, watchdog) !== IDLE) return undefined;
  blockForNow(output);
  try {
    const length = readSync(output.fd, buffer, 0, buffer.length, null);
    return length > 0 ? buffer.toString('latin1', 0, length) : undefined;
  } catch {
    // The stream meets the same error, and deals with it.
    return undefined;
  } finally {
    // The descriptor must stay open for as long as the other thread is writing to it.
    while (Atomics.compareExchange(cell, 0, watchdog, IDLE) === WAKING);
  }
}

export function wakeReader(cell: Int32Array): void {
  const watchdog = Atomics.load(cell, 0);
  if (watchdog <= IDLE || Atomics.compareExchange(cell, 0, watchdog, WAKING) !== watchdog) return;
  try {
    writeSync(watchdog, '\n');
  } catch {
    // The watchdog has been killed, and its group with it, which ends the read.
  }
  Atomics.store(cell, 0, IDLE);
}

/** Wakes the reader for the last time: it blocks no more. Call this before ending its thread. */
export function endBlockingReads(cell: Int32Array): void {
  while (Atomics.compareExchange(cell, 0, IDLE, CLOSED) > IDLE) wakeReader(cell);
}
