// Real pipes to a child. What Node calls a pipe is a socket, on which a question and its answer take a
// third longer, and which a program cannot open as /dev/stdin.
import { type ChildProcess, spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

/** A child's ends of its pipes, for `stdio`: the one to read, and the one to write. */
type Ends = readonly [number, number] | readonly ['pipe', 'pipe'];

export interface PipedChild {
  readonly child: ChildProcess;
  /** Our ends. They are missing where the child got Node's own pipes. */
  readonly input?: Socket;
  readonly output?: Socket;
}

/** Adds the end to write and the end to read to `opened`. */
function openBothEnds(path: string, opened: number[]): void {
  // Each end would wait for the other, unless there is a reader that does not wait.
  const first = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    opened.push(openSync(path, constants.O_WRONLY));
    opened.push(openSync(path, constants.O_RDONLY));
  } finally {
    closeSync(first);
  }
}

/** Two pipes, as four ends. Node can make one only by way of a name in a folder, which may fail. */
function openPipes(): number[] | undefined {
  const opened: number[] = [];
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'hangman-'));
    const paths = [join(folder, 'input'), join(folder, 'output')];
    if (spawnSync('mkfifo', paths, { stdio: 'ignore' }).status !== 0) return undefined;
    for (const path of paths) openBothEnds(path, opened);
    return opened;
  } catch {
    opened.forEach(closeSync);
    return undefined;
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Starts a child with real pipes where that is safe: on Linux, since elsewhere the event loop cannot
 * be trusted with them; and not on a thread of the user's, which would close our ends a second time
 * unless `trackUnmanagedFds` is off, as it is on a playing thread.
 */
export function withPipes(
  start: (ends: Ends) => ChildProcess,
  isPlayingThread: boolean,
): PipedChild {
  const isSafe = process.platform === 'linux' && (isMainThread || isPlayingThread);
  const pipes = isSafe ? openPipes() : undefined;
  if (pipes === undefined) return { child: start(['pipe', 'pipe']) };
  const [weWrite, itReads, itWrites, weRead] = pipes;
  try {
    return {
      child: start([itReads, itWrites]),
      input: new Socket({ fd: weWrite, readable: false }),
      output: new Socket({ fd: weRead, writable: false }),
    };
  } catch (error) {
    [weWrite, weRead].forEach(closeSync);
    throw error;
  } finally {
    [itReads, itWrites].forEach(closeSync);
  }
}
