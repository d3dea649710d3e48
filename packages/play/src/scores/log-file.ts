// A file with a line for each thing that happened. It is never rewritten, so no line can be lost.
import { type FileHandle, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { encodeText } from '@hangman-lab/files/encodings';
import { makeFolder } from '@hangman-lab/files/folder';
import { readBytes } from '@hangman-lab/files/whole-file';
import { counted, errorCode, fileError, listed, printable, UserError } from '@hangman-lab/messages';
import {
  decodeText,
  evidentEncoding,
  type FileKind,
  HEAD_BYTES,
  refuseBinary,
} from '@hangman-lab/text';

export interface LogFormat<Item> {
  readonly kind: FileKind;
  /** Why a line is skipped, as a clause. */
  readonly form: string;
  /** The warning for a file that cannot be written. */
  readonly unsaved: string;
  lineOf(item: Item): string;
  /** `damaged` are the numbers of the lines that are no item. */
  parse(text: string): { items: Item[]; damaged: number[] };
}

async function textOf(path: string, kind: FileKind): Promise<string> {
  try {
    return decodeText(await readBytes(path, kind), path).text;
  } catch (error) {
    if (error instanceof UserError && errorCode(error.cause) === 'ENOENT') return '';
    throw error;
  }
}

/** In the order of the file. One that does not exist yet has no items. */
export async function readLog<Item>(
  path: string,
  format: LogFormat<Item>,
): Promise<{ items: Item[]; notices: string[] }> {
  const { items, damaged } = format.parse(await textOf(path, format.kind));
  if (damaged.length === 0) return { items, notices: [] };
  const lines = damaged.slice(0, 3).map(String);
  if (damaged.length > 3) lines.push(counted(damaged.length - 3, 'other'));
  const which = damaged.length > 1 ? `lines ${listed(lines)} are` : `line ${lines[0]} is`;
  return { items, notices: [`In ${printable(path)}, ${which} skipped but kept: ${format.form}.`] };
}

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** The bytes to add: in the file's own encoding, and on a line of their own. */
async function addition(
  file: FileHandle,
  path: string,
  line: string,
  kind: FileKind,
): Promise<Buffer> {
  const { size } = await file.stat();
  if (size === 0) return Buffer.from(`${line}\n`);
  const head = await bytesAt(file, 0, HEAD_BYTES);
  const isOurs = kind.signatures?.some((signature) => signature.test(head.toString('latin1')));
  if (!isOurs) refuseBinary(head, path, kind.name);
  const encoding = evidentEncoding(head) ?? 'utf-8';
  const lineEnd = encodeText('\n', encoding);
  const tail = await bytesAt(file, Math.max(0, size - lineEnd.length), lineEnd.length);
  return encodeText(`${tail.equals(lineEnd) ? '' : '\n'}${line}\n`, encoding);
}

/** Adds a line in one write to the end of the file, so that two games saving at once both land. */
export async function appendToLog<Item>(
  path: string,
  format: LogFormat<Item>,
  item: Item,
): Promise<void> {
  try {
    makeFolder(dirname(path));
    const file = await open(path, 'a+');
    try {
      await file.appendFile(await addition(file, path, format.lineOf(item), format.kind));
    } finally {
      await file.close();
    }
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** A log during play. Trouble with the file is a warning, and never the end of a game. */
export class LogBook<Item> {
  readonly #path: string;
  readonly #format: LogFormat<Item>;
  readonly #tell: (warning: string) => void;
  readonly #told = new Set<string>();
  /** What the file would not take. It is shown, and tried again with the next item. */
  readonly #unsaved: Item[] = [];

  constructor(path: string, format: LogFormat<Item>, tell: (warning: string) => void) {
    this.#path = path;
    this.#format = format;
    this.#tell = tell;
  }

  async add(item: Item): Promise<void> {
    this.#unsaved.push(item);
    try {
      for (; this.#unsaved.length > 0; this.#unsaved.shift()) {
        await appendToLog(this.#path, this.#format, this.#unsaved[0]);
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#warnOnce(`${this.#format.unsaved} ${error.message}`);
    }
  }

  /** Read anew each time, since another game may have added to the file. */
  async all(): Promise<Item[]> {
    try {
      const { items, notices } = await readLog(this.#path, this.#format);
      for (const notice of notices) this.#warnOnce(notice);
      return [...items, ...this.#unsaved];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (this.#unsaved.length === 0) this.#warnOnce(error.message);
      return [...this.#unsaved];
    }
  }

  #warnOnce(warning: string): void {
    if (!this.#told.has(warning)) this.#tell(`Warning: ${warning}`);
    this.#told.add(warning);
  }
}
