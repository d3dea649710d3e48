// Runs a shell command so that neither it nor anything it starts can outlive this process.
import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

export type Shell = ChildProcessByStdio<Writable, Readable, null>;

/**
 * The command gets a process group of its own, with a watchdog in it that waits on a pipe from us.
 * However we end, even by SIGKILL, the pipe closes and the watchdog kills the group.
 */
const WATCHED = '(read _ <&3; kill -9 0) >/dev/null 2>&1 </dev/null & exec /bin/sh -c "$0" 3<&-';

export function startShell(command: string): Shell {
  if (process.platform === 'win32') {
    return spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  }
  return spawn('/bin/sh', ['-c', WATCHED, command], {
    detached: true,
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  }) as Shell;
}

export function killShell({ pid, stdio }: Shell): void {
  for (const stream of stdio) stream?.destroy();
  if (pid === undefined) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}
