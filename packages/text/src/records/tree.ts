// Data that nests: JSON, and the lists and dictionaries of source code.
import { linesOf } from '../lines.ts';
import { parseLiteral } from './source-code.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

const COMMENT_LINES = /^[ \t\ufeff]*(#|\/\/|```).*|^\/\*[\s\S]*?\*\//gm;
/** A first line such as `[Animals]` is a heading, so a bracket alone does not make JSON. */
const JSON_OPENING = /^\s*(\{|\[\s*(["'“‘[{(\]]|null\b|-?\d[\d.]*\s*,|$))/;
const CODE_EXTENSION =
  /\.(pyw?|[mc]?[jt]sx?|java|kt|scala|c|cc|cpp|h|hpp|cs|go|rs|rb|php|pl|swift|dart|lua|r|gd|sh)(\.gz)?$/i;
/** `words = ["`, `String[] words = new String[] {"` or `words = "...".split(`. */
const LIST_IN_CODE =
  /^[^\n"',]{0,80}(=|export default)[\w .<>&![\]]{0,40}\s*([[({]\s*((#|\/\/).*\s+)?){1,4}(\w+ *:|["'“‘])|["']\)?\.split\(/m;
const MAX_FIELD_DEPTH = 3;

function headOf(text: string): string {
  return text.slice(0, 16_384).replace(COMMENT_LINES, '');
}

export function looksLikeJson(text: string): boolean {
  return JSON_OPENING.test(headOf(text));
}

export function looksLikeCode(text: string, path: string): boolean {
  return CODE_EXTENSION.test(path)
    ? /[=({]|export default/.test(text)
    : LIST_IN_CODE.test(headOf(text));
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON as people have it: one value, one value a line, or a list copied from a program. */
export function parseJson(text: string, path: string): unknown {
  // Byte-order marks count as white space to `trim`, but not to the parser.
  const ways = [
    () => JSON.parse(text.trim()),
    () => Array.from(linesOf(text), (line) => JSON.parse(line.text)),
  ];
  for (const parse of ways) {
    try {
      return parse();
    } catch {
      // The last way is slower, but it takes more, and says where the fault is.
    }
  }
  return parseLiteral(text, path);
}

function pathsIn(record: JsonObject, depth: number): string[][] {
  return Object.entries(record).flatMap(([key, value]) =>
    isObject(value) && depth < MAX_FIELD_DEPTH
      ? pathsIn(value, depth + 1).map((rest) => [key, ...rest])
      : [[key]],
  );
}

/** A string or a number as text, or the first of an array of them. */
export function cellOf(value: unknown): string {
  const first = Array.isArray(value) ? value[0] : value;
  return typeof first === 'string' || typeof first === 'number' ? String(first).trim() : '';
}

/** Lays records out as rows, by the fields of a sample. A nested field is headed `name.common`. */
export function fieldsOf(sample: readonly JsonObject[]): {
  headings: string[];
  cellsOf: (record: JsonObject) => string[];
} {
  const paths = new Map(
    sample.flatMap((each) => pathsIn(each, 1)).map((path) => [path.join('.'), path]),
  );
  const columns = [...paths.values()].slice(0, 1000);
  const inside = (value: unknown, key: string): unknown => (isObject(value) ? value[key] : null);
  return {
    headings: [...paths.keys()].slice(0, columns.length),
    cellsOf: (record) => columns.map((path) => cellOf(path.reduce(inside, record))),
  };
}
