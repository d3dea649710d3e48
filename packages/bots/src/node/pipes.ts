// Real pipes to a child, which a thread can read with plain system calls.
//
// What Node calls a pipe is a socket, on which a question and its answer take a third longer, and
// which a program cannot open as /dev/stdin. Reading through a stream takes half as long again.
//
// A blocked thread can neither time a bot nor be stopped, so another thread calls `wakeReader` if an
// answer is slow. That writes `WAKE` into the pipe, and the reader waits for that answer by stream.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

export const WAKE = '\0';

/** The threads share one cell. While a read is under way, it holds the descriptor that wakes it. */
const IDLE = 0;
const WAKING = -1;
const CLOSED = -2;

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;

/** In this order, because an end that may block waits until the other end is open. */
const ENDS = [
  ['output', O_RDONLY | O_NONBLOCK],
  ['output', O_WRONLY | O_NONBLOCK],
  ['output', O_RDONLY],
  ['output', O_WRONLY],
  ['input', O_RDONLY | O_NONBLOCK],
  ['input', O_WRONLY],
  ['input', O_RDONLY],
] as const;

const buffer = Buffer.allocUnsafe(64 * 1024);

export class Pipes {
  readonly input: Socket;
  readonly output: Socket;
  /** For `stdio`: the one to read, and the one to write. */
  readonly childsEnds: readonly number[];
  readonly #writer: number;
  #blocking: { reader: number; waker: number } | undefined;

  constructor([weRead, waker, reader, itWrites, firstReader, weWrite, itReads]: number[]) {
    closeSync(firstReader);
    this.input = new Socket({ fd: weWrite, readable: false });
    this.output = new Socket({ fd: weRead, writable: false });
    this.childsEnds = [itReads, itWrites];
    this.#writer = weWrite;
    this.#blocking = { reader, waker };
  }

  /** Writes what the pipe will take at once, and gives how many bytes that was. */
  writeNow(text: string): number {
    try {
      return this.input.writable ? writeSync(this.#writer, text) : 0;
    } catch {
      // The pipe is full, or the stream meets the same error.
      return 0;
    }
  }

  /** Blocks until there is something to read. Gives the bytes as Latin-1. */
  readNow(cell: Int32Array): string | undefined {
    if (this.#blocking === undefined) return undefined;
    const { reader, waker } = this.#blocking;
    if (Atomics.compareExchange(cell, 0, IDLE, waker) !== IDLE) return undefined;
    try {
      return buffer.toString('latin1', 0, readSync(reader, buffer, 0, buffer.length, null));
    } finally {
      // The descriptor must stay open for as long as the other thread is writing to it.
      while (Atomics.compareExchange(cell, 0, waker, IDLE) === WAKING);
    }
  }

  /** Must be called when the child has gone. Until then `output` cannot end. */
  release(): void {
    Object.values(this.#blocking ?? {}).forEach(closeSync);
    this.#blocking = undefined;
  }

  destroy(): void {
    this.release();
    this.input.destroy();
    this.output.destroy();
  }
}

/**
 * Gives pipes where they are safe: on Linux, since elsewhere the event loop cannot be trusted with
 * them; and not on a thread of the user's, which would close our ends a second time unless
 * `trackUnmanagedFds` is off, as it is on a playing thread. Node can make a pipe only by way of a name
 * in a folder, which may fail.
 */
export function openPipes(isPlayingThread: boolean): Pipes | undefined {
  if (process.platform !== 'linux' || !(isMainThread || isPlayingThread)) return undefined;
  const opened: number[] = [];
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'hangman-'));
    spawnSync('mkfifo', ['input', 'output'], { cwd: folder, stdio: 'ignore' });
    for (const [name, flags] of ENDS) opened.push(openSync(join(folder, name), flags));
    return new Pipes(opened);
  } catch {
    opened.forEach(closeSync);
    return undefined;
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  }
}

export function wakeReader(cell: Int32Array): void {
  const waker = Atomics.load(cell, 0);
  if (waker <= IDLE || Atomics.compareExchange(cell, 0, waker, WAKING) !== waker) return;
  try {
    writeSync(waker, WAKE);
  } catch {
    // The pipe is full, so the reader has been woken already.
  }
  Atomics.store(cell, 0, IDLE);
}

/** Wakes the reader for the last time: it blocks no more. Call this before ending its thread. */
export function endBlockingReads(cell: Int32Array): void {
  while (Atomics.compareExchange(cell, 0, IDLE, CLOSED) > IDLE) wakeReader(cell);
}
