// Runs a bot under bubblewrap, where it has no network and sees nothing of the user's but its own files.
import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { printable, UserError } from '@hangman-lab/messages';

export interface Confinement {
  readonly megabytes: number;
  /** The folder that it runs in. It is empty, but for what is `visible` in it. */
  readonly cwd: string;
  /** Files and folders that it may read. */
  readonly visible: readonly string[];
  /** Programs that it may run. One that is a link stays a link, as in a virtual environment. */
  readonly programs?: readonly string[];
  readonly env?: NodeJS.ProcessEnv | undefined;
  /** Also counts memory that is shared or only reserved. Node reserves far more than it uses. */
  readonly countsAllMemory?: boolean;
}

/** Threads count too, and Node has a dozen. */
const MOST_PROCESSES = 64;
const TEMPORARY_BYTES = 128 * 2 ** 20;
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32'];
const SETTINGS = ['/etc/alternatives', '/etc/ld.so.cache', '/etc/localtime'];
const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];

const isWithin = (path: string, folders: readonly string[]): boolean =>
  folders.some((folder) => `${path}/`.startsWith(`${folder}/`));

function fileArguments({ cwd, visible, programs = [] }: Confinement): string[] {
  const bound = (path: string): string[] => ['--ro-bind-try', path, path];
  const temporary = (path: string): string[] => [
    '--perms',
    '1777',
    '--size',
    String(TEMPORARY_BYTES),
    '--tmpfs',
    path,
  ];
  const system = SYSTEM.filter(existsSync).flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : bound(path),
  );
  // A project may lie among the system's programs, as in /usr/src/app.
  const hidden = [...new Set([homedir(), process.cwd(), '/usr/src'])].filter(
    (path) =>
      /^\/usr\/(?!(local\/)?(s?bin|lib\w*|share)?$)(?!local$)/.test(path) && existsSync(path),
  );
  const shown = [...new Set([...visible, ...programs.map((path) => realpathSync(path))])];
  const links = programs.filter((path) => !isWithin(path, [...shown, ...SYSTEM]));
  // Folders that bubblewrap makes by itself can be closed to other users.
  const above = (path: string): string[] => (path === '/' ? [] : [...above(dirname(path)), path]);
  const folders = new Set([cwd, ...[...shown, ...links, ...SETTINGS].map(dirname)].flatMap(above));
  return [
    ...system,
    ...['--proc', '/proc', '--dev', '/dev', ...temporary('/dev/shm'), ...temporary('/tmp')],
    ...hidden.flatMap((path) => ['--tmpfs', path]),
    ...[...folders].filter((path) => !SYSTEM.includes(path)).flatMap((path) => ['--dir', path]),
    ...[...SETTINGS, ...shown.sort()].flatMap(bound),
    ...links.flatMap((path) => ['--symlink', realpathSync(path), path]),
    ...['/', '/dev', ...hidden].flatMap((path) => ['--remount-ro', path]),
    ...['--chdir', cwd],
  ];
}

/** No limit on processes holds for root, so there the bot becomes a user that nobody else is. */
function userArguments(): string[] {
  if (process.getuid?.() !== 0) return ['--unshare-user', '--disable-userns', '--'];
  const id = randomInt(2 ** 24, 2 ** 30);
  return [
    ...['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID', '--'],
    ...['setpriv', `--reuid=${id}`, `--regid=${id}`, '--clear-groups', '--inh-caps=-all', '--'],
  ];
}

/** Found here, since the sandbox's own PATH has only the system's programs. */
const bubblewrap = (): string | undefined =>
  process.env.PATH?.split(delimiter)
    .filter((folder) => folder.startsWith('/'))
    .map((folder) => join(folder, 'bwrap'))
    .find(existsSync);

/** The environment is for bubblewrap itself too, because the bot can read that. */
export function confined(
  command: readonly string[],
  confinement: Confinement,
): { command: string[]; env: NodeJS.ProcessEnv } {
  const { megabytes, programs = [], countsAllMemory, env } = confinement;
  const bytes = Math.round(megabytes * 2 ** 20);
  return {
    command: [
      bubblewrap() ?? 'bwrap',
      ...['ipc', 'pid', 'net', 'uts', 'cgroup-try'].map((space) => `--unshare-${space}`),
      ...['--die-with-parent', '--new-session'],
      ...fileArguments(confinement),
      ...userArguments(),
      ...['prlimit', `--${countsAllMemory ? 'as' : 'data'}=${bytes}`, `--nproc=${MOST_PROCESSES}`],
      ...[`--fsize=${TEMPORARY_BYTES}`, '--core=0', '--', ...command],
    ],
    env: {
      PATH: [...programs.map(dirname), ...SYSTEM_PATH].join(delimiter),
      HOME: '/tmp',
      LANG: 'C.UTF-8',
      // Each thread of a numerical library would take memory, and count as a process.
      OMP_NUM_THREADS: '1',
      MALLOC_ARENA_MAX: '1',
      ...env,
    },
  };
}

async function whyNot(): Promise<string | undefined> {
  if (process.platform !== 'linux') {
    return 'it runs only on Linux. Use WSL 2 on Windows, or a Linux virtual machine';
  }
  const install =
    'Install bubblewrap 0.8 or later, as with "sudo apt install bubblewrap" or "sudo dnf install bubblewrap"';
  if (bubblewrap() === undefined) return `there is no bwrap command. ${install}`;
  const { command, env } = confined(['/bin/sh', '-c', 'true & wait'], {
    megabytes: 256,
    cwd: '/tmp',
    visible: [],
  });
  try {
    await promisify(execFile)(command[0], command.slice(1), { env, timeout: 30_000 });
    return undefined;
  } catch (error) {
    const said = (error as { stderr?: string }).stderr?.trim().split('\n')[0] || 'it failed';
    return `it does not work here (${printable(said)}). ${install}, and let it make user namespaces, which a container or AppArmor may forbid`;
  }
}

let tried: Promise<string | undefined> | undefined;

/** Tries the sandbox once. Nothing ever falls back to running without it. */
export async function requireSandbox(): Promise<void> {
  tried ??= whyNot();
  const reason = await tried;
  if (reason !== undefined) throw new UserError(`--sandbox needs bubblewrap, but ${reason}.`);
}
