// Runs a command so that neither it nor anything that it starts can outlive this process.
import {
  type ChildProcess,
  type IOType,
  type SpawnOptions,
  spawn,
  spawnSync,
} from 'node:child_process';
import { bundledFile } from '@hangman-lab/files/installation';

/** A line for the shell, or a file with its arguments. */
export type CommandLine = string | readonly string[];

export interface GroupOptions extends Pick<SpawnOptions, 'cwd' | 'env' | 'serialization'> {
  readonly stdio: readonly (IOType | 'ipc' | number)[];
}

/** The entry point of one of our own threads or processes. */
export const builtFile = (name: string): string => bundledFile(`dist/${name}`);

const IS_WINDOWS = process.platform === 'win32';

/**
 * The command gets a process group of its own, with a watchdog in it that reads a pipe from us, the
 * one after the command's own. However we end, even by SIGKILL, the pipe closes and the watchdog
 * kills the group. Windows has no groups, but there Node's children end when it does.
 */
export function spawnGroup(
  command: CommandLine,
  { stdio, ...options }: GroupOptions,
): ChildProcess {
  const isLine = typeof command === 'string';
  if (IS_WINDOWS) {
    const [file, ...args] = isLine ? [command] : command;
    return spawn(file, args, { ...options, stdio: [...stdio], shell: isLine, windowsHide: true });
  }
  const pipe = stdio.length;
  const script = `(read _; kill -9 0) <&${pipe} >/dev/null 2>&1 & exec "$@" ${pipe}<&-`;
  const words = isLine ? ['/bin/sh', '-c', command] : command;
  return spawn('/bin/sh', ['-c', script, 'sh', ...words], {
    ...options,
    stdio: [...stdio, 'pipe'],
    detached: true,
  });
}

export function killGroup(child: ChildProcess): void {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode !== null || signalCode !== null) return;
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    // Only taskkill reaches the command's own children, but a school's machine may forbid it.
    child.kill('SIGKILL');
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

/** Resolves when the command has ended, to how: `exited with status 1`. Its group is killed then. */
export function endOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    child.on('error', (error) => resolve(`could not be started: ${error.message}`));
    child.on('exit', (status, signal) => {
      killGroup(child);
      resolve(signal ? `was ended by ${signal}` : `exited with status ${status}`);
    });
  });
}

/** Waits for the work, but for so many milliseconds at most. */
export async function briefly(work: Promise<unknown>, milliseconds: number): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work, new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)))]);
  clearTimeout(timer);
}
