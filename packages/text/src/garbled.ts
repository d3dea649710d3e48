// Recognises UTF-8 that a program took for an older encoding, so that `é` became `Ã©`.
import { asUtf8 } from './decode.ts';

/** What spreadsheets assume, by the language of the computer. */
const OLDER_ENCODINGS = [
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257].map((page) => `windows-${page}`),
  'macintosh',
];

const ALL_BYTES = Uint8Array.from({ length: 256 }, (_, byte) => byte);

/** An example, if most of the text's stretches of letters beyond a to z are garbled in one way. */
export function garbledIn(text: string): { shown: string; meant: string } | undefined {
  const stretches = text.match(/[^\p{ASCII}\ufeff]+/gu) ?? [];
  for (const encoding of OLDER_ENCODINGS) {
    const characters = new TextDecoder(encoding).decode(ALL_BYTES, { stream: true });
    const found = stretches.flatMap((shown) => {
      const meant = asUtf8(Uint8Array.from(shown, (each) => characters.indexOf(each)));
      return meant === undefined ? [] : { shown, meant };
    });
    if (2 * found.length > stretches.length) return found[0];
  }
  return undefined;
}
