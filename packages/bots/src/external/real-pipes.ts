// Real pipes to a child. What Node calls a pipe is a socket, on which a question and its answer take a
// third longer, and which a program cannot open as /dev/stdin.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface RealPipes {
  /** Our ends: what the child reads, and what it writes. */
  readonly input: Socket;
  readonly output: Socket;
  /** Its ends, in the same order. Close them once it has them. */
  readonly descriptors: readonly [number, number];
}

/** Gives the end to read and the end to write, and adds them to `opened`. */
function openBothEnds(path: string, opened: number[]): number[] {
  // Each end would wait for the other, unless there is a reader that does not wait.
  const first = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    opened.push(openSync(path, constants.O_WRONLY));
    opened.push(openSync(path, constants.O_RDONLY));
    return opened.slice(-2).reverse();
  } finally {
    closeSync(first);
  }
}

/**
 * Node can make a pipe only by way of a name in a folder. Undefined where that fails, and outside
 * Linux, where its event loop cannot be trusted with one. On a worker thread, `trackUnmanagedFds`
 * must be off, or Node would close our ends a second time.
 */
export function realPipes(): RealPipes | undefined {
  if (process.platform !== 'linux') return undefined;
  const opened: number[] = [];
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'hangman-'));
    const paths = [join(folder, 'input'), join(folder, 'output')];
    if (spawnSync('mkfifo', paths, { stdio: 'ignore' }).status !== 0) return undefined;
    const [[itReads, weWrite], [weRead, itWrites]] = paths.map((path) =>
      openBothEnds(path, opened),
    );
    return {
      input: new Socket({ fd: weWrite, readable: false }),
      output: new Socket({ fd: weRead, writable: false }),
      descriptors: [itReads, itWrites],
    };
  } catch {
    opened.forEach(closeSync);
    return undefined;
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  }
}
