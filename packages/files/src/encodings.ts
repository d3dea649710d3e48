// What `TextDecoder` cannot do: write text, and read encodings that the web lacks, such as DOS's.
import { createRequire } from 'node:module';
import { decoderOf, findDecoder, markedEncoding } from '@hangman-lab/text/decode';
import { otherThanText } from '@hangman-lab/text/signatures';
import type Iconv from 'iconv-lite';

/** iconv-lite knows these too, but they are not encodings of text. */
const NOT_TEXT = /^(base-?64|hex)$/i;

/** It is slow to load, and few files need it. */
function iconv(): typeof Iconv {
  return createRequire(import.meta.url)('iconv-lite');
}

function needsIconv(encoding: string): boolean {
  return !findDecoder(encoding) && !NOT_TEXT.test(encoding) && iconv().encodingExists(encoding);
}

/** Refuses a value of `--encoding` that names no encoding. */
export function checkEncodingName(encoding: string): void {
  if (!needsIconv(encoding)) decoderOf(encoding);
}

export function encodeText(text: string, encoding: string): Buffer {
  return encoding === 'utf-8' ? Buffer.from(text) : iconv().encode(text, encoding);
}

/** Text that only iconv-lite can read becomes UTF-8, with a byte-order mark that says so. */
export async function* recoded(
  head: Buffer,
  whole: AsyncIterable<Buffer>,
  encoding: string | undefined,
): AsyncGenerator<Buffer> {
  const isForeign = encoding !== undefined && needsIconv(encoding);
  if (!isForeign || markedEncoding(head) || otherThanText(head, encoding)) return yield* whole;
  const decoder = iconv().getDecoder(encoding);
  let mark = '\ufeff';
  for await (const chunk of whole) {
    yield Buffer.from(mark + decoder.write(chunk));
    mark = '';
  }
  yield Buffer.from(decoder.end() ?? '');
}
