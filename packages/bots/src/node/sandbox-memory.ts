// Holds all the processes of a sandbox to one limit of memory. The system limits only each by itself.
import { readdirSync, readFileSync, statSync } from 'node:fs';

const LOOK_EVERY_MS = 500;
/** Bubblewrap's own first process, and the bot's. */
const USUAL_PROCESSES = 2;

function kilobytesOf(processes: readonly string[], file: string, line: RegExp): number {
  return processes.reduce((sum, folder) => {
    try {
      return sum + Number(line.exec(readFileSync(`${folder}/${file}`, 'latin1'))?.[1] ?? 0);
    } catch {
      // It has just ended.
      return sum;
    }
  }, 0);
}

function isOver(pid: number, kilobytes: number): boolean {
  let processes: string[];
  try {
    // The other child is our watchdog, which is older.
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'latin1').trim().split(' ');
    const inside = `/proc/${children[1]}/root/proc`;
    // Until the sandbox is made, that is still the machine's own list.
    if (statSync(inside).dev === statSync('/proc').dev) return false;
    processes = readdirSync(inside).flatMap((name) =>
      /^\d+$/.test(name) ? `${inside}/${name}` : [],
    );
  } catch {
    // The sandbox has not been made yet, or has gone.
    return false;
  }
  // The first sum is quick, but counts a page once for each process that shares it.
  return (
    processes.length > USUAL_PROCESSES &&
    kilobytesOf(processes, 'status', /^VmRSS:\s*(\d+)/m) > kilobytes &&
    kilobytesOf(processes, 'smaps_rollup', /^Pss:\s*(\d+)/m) > kilobytes
  );
}

/** `pid` is bubblewrap's. Gives the way to stop watching. */
export function watchMemory(pid: number, megabytes: number, onOver: () => void): () => void {
  const timer = setInterval(() => isOver(pid, megabytes * 1024) && onOver(), LOOK_EVERY_MS).unref();
  return () => clearInterval(timer);
}
