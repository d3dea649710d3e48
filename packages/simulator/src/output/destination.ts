// Where rows go, and the simplest such place: standard output.
import { errorCode, fileError } from '@hangman-lab/messages';
import type { Output } from '@hangman-lab/terminal';

export interface Destination {
  /** For messages. A file's name can change while it is being written. */
  name(): string;
  /** Whether it is a file on a disk, which `--resume` could add to. */
  readonly isFile: boolean;
  /** Whether it holds just what the finished writes gave it, and no part of another. */
  isWhole(): boolean;
  /** Takes whole rows. Resolves to false once nobody is reading any more. */
  write(rows: Uint8Array): Promise<boolean>;
  close(): Promise<void>;
}

/** Resolves once the stream has taken the data: to true, or to false if its reader has gone. */
export function writeTo(stream: Output, data: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve, reject) => {
    stream.write(data, (error) => {
      if (!error || errorCode(error) === 'EPIPE') resolve(!error);
      else reject(fileError('write', 'standard output', error));
    });
  });
}

export function streamDestination(stream: Output): Destination {
  let isWhole = true;
  return {
    name: () => 'standard output',
    isFile: false,
    isWhole: () => isWhole,
    async write(rows) {
      isWhole = false;
      isWhole = await writeTo(stream, rows);
      return isWhole;
    },
    close: async () => {},
  };
}
