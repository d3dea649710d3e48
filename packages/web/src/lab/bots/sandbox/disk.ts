// The files that the user has written or dropped, as a run finds its bots among them.
import type { BotFolder, FolderOptions, Reference } from '@hangman-lab/bots';
import {
  DEEPEST,
  type Entry,
  entryOf,
  isClutter,
  zipThatIs,
} from '@hangman-lab/bots/hand-ins/entry';
import { botsAmong, type FolderEntry } from '@hangman-lab/bots/hand-ins/folder';
import { type CodeFile, codeFile, formOf } from '@hangman-lab/bots/hand-ins/forms';
import { unzipHandIn } from '@hangman-lab/bots/hand-ins/zip';

const GUESSER = { role: 'guesser' } as const;

export interface StoredFile {
  /** With `/` between its folders. */
  readonly name: string;
  readonly contents: Uint8Array;
}

export interface HandIn {
  readonly entry: Entry;
  /** All that is its own: a folder's or a zip's files, or a lone file. */
  readonly files: readonly StoredFile[];
}

const plain = (path: string): string => path.replace(/^\.\/|\/$/g, '');

export class Disk {
  readonly #files: readonly StoredFile[];

  constructor(files: readonly StoredFile[]) {
    this.#files = files;
  }

  code(path: string): CodeFile {
    return codeFile(path.replace(/.*\//s, ''), this.#bytes(path) ?? '');
  }

  /** `undefined` if it is no folder. */
  botsIn(folder: string, options: FolderOptions): BotFolder | undefined {
    const names = new Set(this.#under(folder).map(({ name }) => name.split('/')[0]));
    if (names.size === 0) return undefined;
    const entries = [...names].sort().map((name): FolderEntry => {
      const path = `${plain(folder)}/${name}`;
      const kind = this.#bytes(path) ? 'file' : 'folder';
      return { name, path, kind, form: () => this.#loneFile(path).entry.form };
    });
    const isBot = ({ name, path }: FolderEntry): boolean =>
      !name.startsWith('.') && path !== plain(options.adapter ?? '');
    return botsAmong(folder, entries.filter(isBot), options);
  }

  /** Throws a `BotFault` if it holds no bot. */
  handIn({ kind, target }: Reference, adapter: CodeFile | undefined): HandIn {
    if (kind !== 'hand-in') return this.#loneFile(target);
    const inFolder = this.#under(target).filter(
      ({ name }) => !isClutter(name) && name.split('/').length <= DEEPEST,
    );
    const zip = this.#bytes(target) ?? zipThatIs(inFolder)?.contents;
    const files = zip ? unzipHandIn(zip) : inFolder;
    return { entry: entryOf(files, GUESSER, adapter), files };
  }

  #loneFile(path: string): HandIn {
    const file = this.code(path);
    return {
      entry: { file, form: formOf(file, [], GUESSER), source: file.text, notes: [] },
      files: [{ name: file.name, contents: this.#bytes(path) as Uint8Array }],
    };
  }

  #bytes(path: string): Uint8Array | undefined {
    return this.#files.find(({ name }) => name === plain(path))?.contents;
  }

  #under(folder: string): StoredFile[] {
    const start = `${plain(folder)}/`;
    return this.#files
      .filter(({ name }) => name.startsWith(start))
      .map(({ name, contents }) => ({ name: name.slice(start.length), contents }));
  }
}
