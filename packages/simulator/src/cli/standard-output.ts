// Writes games or rows to standard output, whose reader may go away at any time.

import { errorCode, fileError } from '@hangman-lab/messages';
import type { Output } from '@hangman-lab/terminal';
import type { Destination } from '../platform.ts';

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
