// Parses JSON as people have it: one value, one value a line, or an array copied from a program.
import { printable, UserError } from '@hangman-lab/messages';
import { linesOf } from './lines.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

/** A first line such as `[Animals]` is a heading, so a bracket alone does not make JSON. */
const OPENING = /^\s*(\{|\[\s*(["'[{\]]|null\b|-?\d[\d.]*\s*,|$))/;
const STRING = /"((?:[^"\\\n]|\\.){0,1000})"|'((?:[^'\\\n]|\\.){0,1000})'/g;
/** Comment lines, the fence of a Markdown block, and the Ctrl-Z that ends a file from DOS. */
const ASIDES = /^[ \t\ufeff]*(#|\/\/|```).*|\p{Cc}$(?<!\s)/gmu;
const CLOSING_COMMA = /,(?=\s*[\]}])/g;

export function looksLikeJson(text: string): boolean {
  return OPENING.test(text.slice(0, 4096).replace(ASIDES, ''));
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An array of strings as Python or JavaScript writes it: other quotes, or a comma at the end. */
function looseArray(text: string): string[] | undefined {
  if (!/^\[[\s,]*\];?$/.test(text.replace(STRING, ''))) return undefined;
  return Array.from(text.matchAll(STRING), ([whole, double, single]) =>
    String(parsed(whole) ?? (double ?? single).replace(/\\(['"\\])/g, '$1')),
  );
}

/** One value a line. It is the last resort, so it reports what cannot be read at all. */
function jsonLines(text: string, path: string): unknown[] {
  return Array.from(linesOf(text), (line, index) => {
    const value = parsed(line.text);
    if (value !== undefined) return value;
    const where = index > 0 ? `, line ${line.number}: this` : ' begins as JSON but';
    throw new UserError(
      `${printable(path)}${where} is not valid JSON. Look for a missing comma, quotation mark or bracket.`,
    );
  });
}

export function parseJson(text: string, path: string): unknown {
  const source = text.replace(ASIDES, '');
  // Byte-order marks count as white space to `trim`, but not to the parser.
  const value = source.trim();
  return (
    parsed(value) ??
    looseArray(value) ??
    parsed(value.replace(CLOSING_COMMA, '')) ??
    jsonLines(source, path)
  );
}
