// Keeps two runs on one machine from writing one file. The system holds the lock, so it ends with its
// process, however that ends, and leaves nothing on the disk.
import { constants, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createServer } from 'node:net';
import { errorCode, printable, UserError } from '@hangman-lab/messages';

export type Unlock = () => Promise<unknown>;

/** The flag of macOS and the BSDs for opening with a lock, which Node passes on but has no name for. */
const O_EXLOCK = 0x20;
/** Node cannot lock a file on these, but only one process can listen at a name. */
const NAMESPACES: Partial<Record<NodeJS.Platform, string>> = {
  linux: '\0',
  android: '\0',
  win32: '\\\\?\\pipe\\',
};

async function take(path: string, identity: string): Promise<Unlock> {
  const namespace = NAMESPACES[process.platform];
  if (namespace === undefined) {
    const file = await open(path, constants.O_WRONLY | constants.O_NONBLOCK | O_EXLOCK);
    return () => file.close();
  }
  const server = createServer((caller) => caller.destroy()).unref();
  await new Promise<void>((resolve, reject) => {
    const name = `${namespace}hangman-lab-${identity}`;
    server.on('error', reject).listen({ path: name, exclusive: true }, resolve);
  });
  return () => new Promise((resolve) => server.close(resolve));
}

/** Locks a file that exists, under all its names. Where there are no locks to be had, it does nothing. */
export async function lockFile(path: string): Promise<Unlock> {
  try {
    const stats = statSync(path, { bigint: true });
    if (stats.isFile()) return await take(path, `${stats.dev}-${stats.ino}`);
  } catch (error) {
    if (['EADDRINUSE', 'EAGAIN'].includes(errorCode(error) ?? '')) {
      throw new UserError(
        `Another run is writing ${printable(path)}. Wait for it or stop it, or choose another name.`,
      );
    }
  }
  return async () => {};
}
