// Tells whether node_modules holds what the lock file asks for, which a `git pull` may have changed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ version?: string, optional?: boolean, link?: boolean }} Locked */

/** @type {(folder: string) => { version?: string } | undefined} */
function manifestIn(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  } catch {
    return undefined;
  }
}

/** @type {(root: string) => boolean} */
export function isInstalled(root) {
  /** @type {{ packages: Record<string, Locked> }} */
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages).every(([path, { version, optional, link }]) => {
    // Optional packages are the builds for other platforms.
    if (!path.includes('node_modules/') || optional) return true;
    const installed = manifestIn(join(root, path));
    return installed !== undefined && (link || installed.version === version);
  });
}
