// Unpacks a zipped hand-in, within limits, to names that stay inside it.
import { grouped, quoted } from '@hangman-lab/messages';
import { type UnzipFileInfo, unzipSync } from 'fflate/browser';
import { BotFault } from '../fault.ts';

const MOST_MEGABYTES = 100;
const MOST_FILES = 10_000;
export const MOST_ZIP_BYTES: number = MOST_MEGABYTES * 2 ** 20;

export const zipTooLarge = (): BotFault =>
  new BotFault(
    'error',
    `is too large: a zip may hold ${MOST_MEGABYTES} MB in ${grouped(MOST_FILES)} files at most`,
  );

/** Some tools on Windows write `\` between folders. */
function safeName(name: string): string {
  const parts = name.split(/[/\\]/);
  if (parts[0] === '' || /^[a-z]:/i.test(name) || parts.some((part) => /^\.\.[. ]*$/.test(part))) {
    throw new BotFault(
      'error',
      `has a file that would lie outside it, ${quoted(name)}. Zip the folder again`,
    );
  }
  return parts.filter((part) => part !== '.' && part !== '').join('/');
}

/** Throws a `BotFault`. A link comes out as a small ordinary file. */
export function unzipHandIn(bytes: Uint8Array): { name: string; contents: Uint8Array }[] {
  let [total, count] = [0, 0];
  // No file is unpacked to more than the size that it claims.
  function filter({ name, size, originalSize }: UnzipFileInfo): boolean {
    total += Math.max(size, originalSize);
    if (total > MOST_ZIP_BYTES || ++count > MOST_FILES) throw zipTooLarge();
    return safeName(name) !== '' && !/[/\\]$/.test(name);
  }
  try {
    const files = Object.entries(unzipSync(bytes, { filter }));
    return files.map(([name, contents]) => ({ name: safeName(name), contents }));
  } catch (error) {
    if (error instanceof BotFault) throw error;
    throw new BotFault(
      'error',
      'is not a zip that can be opened: it is damaged, or has a password',
    );
  }
}
