// Names bots after their files, so that copies of one template do not clash.
import { basename, dirname, resolve } from 'node:path';
import { type Reference, withOptions } from '@hangman-lab/bots';
import { labelAmong } from '@hangman-lab/bots/folder';
import { printable } from '@hangman-lab/messages';

/**
 * `ann` for `handins/ann.py`. Where that is taken, it is `ann.py`; and where two folders have a file
 * of one name, `handins/ann`.
 */
export function labelFiles(files: readonly Reference[], taken: readonly string[]): string[] {
  const paths = files.map(({ target }) => resolve(target));
  const names = paths.map((path) => basename(path));
  return paths.map((path, index) => {
    const label = labelAmong(names[index], [...names, ...taken]);
    const hasNamesake = paths.some((other, at) => other !== path && names[at] === names[index]);
    const isTaken = hasNamesake || taken.includes(label) || taken.includes(names[index]);
    const folder = isTaken ? `${printable(basename(dirname(path))).trim()}/` : '';
    return withOptions(folder + label, files[index].options);
  });
}
