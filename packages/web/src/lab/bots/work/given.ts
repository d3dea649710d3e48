// Reads the files that the user has given, and tells which hand-ins are among them. No code is run.
import { BotFault } from '@hangman-lab/bots';
import { isClutter } from '@hangman-lab/bots/hand-ins/entry';
import { unzipHandIn } from '@hangman-lab/bots/hand-ins/zip';
import { printable, UserError } from '@hangman-lab/messages';
import type { FieldOptions } from '@hangman-lab/simulator/options';
import { Disk, type StoredFile } from '../sandbox/disk.ts';

export interface Given {
  /** Each under its path. */
  readonly files: readonly { readonly name: string; readonly content: Blob }[];
  /** A zip of a whole class, which stands for the folder. */
  readonly zip?: { readonly file: File; readonly folder: string };
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** To zip a folder puts that folder around all the rest. */
function unpacked(bytes: Uint8Array, { file, folder }: NonNullable<Given['zip']>): StoredFile[] {
  try {
    const files = unzipHandIn(bytes).filter(({ name }) => !isClutter(name));
    const top = /^[^/]*\//.exec(files[0]?.name ?? '')?.[0] ?? '';
    const around = files.every(({ name }) => name.startsWith(top)) ? top.length : 0;
    return files.map(({ name, contents }) => ({
      name: `${folder}/${name.slice(around)}`,
      contents,
    }));
  } catch (fault) {
    if (!(fault instanceof BotFault)) throw fault;
    throw new UserError(`${printable(file.name)} ${fault.message}.`);
  }
}

export async function diskOf({ files, zip }: Given): Promise<Disk> {
  const loose = await Promise.all(
    files.map(async ({ name, content }) => ({ name, contents: await bytesOf(content) })),
  );
  return new Disk([...loose, ...(zip ? unpacked(await bytesOf(zip.file), zip) : [])]);
}

export interface Roll {
  readonly names: readonly string[];
  /** What was passed over. */
  readonly notices: readonly string[];
}

export async function callRoll(input: {
  given: Given;
  folder: string;
  options: Pick<FieldOptions, 'adapter' | 'subfolders'>;
}): Promise<Roll> {
  const found = (await diskOf(input.given)).botsIn(input.folder, input.options);
  if (found === undefined)
    throw new UserError(
      'There are no files in that. Give the folder or zip that holds the hand-ins.',
    );
  return { names: found.bots.map(({ label, target }) => label ?? target), notices: found.notices };
}
