// The lines of a text, one at a time, so that a large file is never held as lines as well.

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  /** Never blank. Tabs at its ends are kept, because they may mark empty cells. */
  readonly text: string;
}

const LF = 0x0a;
const CR = 0x0d;
/** Ctrl-Z ends a file from DOS, and byte-order marks turn up wherever files were joined. */
const PADDING = ' \u00a0\ufeff\u200b\x1a';
/** With the fence that comes along when a list is copied from Markdown. */
const COMMENT = /^\s*(#|\/\/|```)/;
/** A spreadsheet's `#DIV/0!` or `#N/A`, in any language. */
const ERROR_VALUE = String.raw`#(?:[¡¿]?\p{Lu}[\p{Lu}\d/_.]*[!?]|N/?[ADV])`;
const IS_ERROR_VALUE = new RegExp(`^${ERROR_VALUE}$`, 'u');
/** A row may begin with such a value, with the heading `#`, with `#12` or with a colour. */
const ROW_WITH_HASH = new RegExp(String.raw`^(${ERROR_VALUE}|#+\d*|#[\dA-F]{6}) ?[\t,;|]`, 'u');

/** What begins an item of a list: a bullet, `12.`, `12)` or a throw of dice such as `4-1-6`. */
export const LIST_MARKER =
  /^([-*+•·–]\s+(\[[ x]\] )?|[•·]|(\(?\d+(\.\)|[.):])|\d+(-\d+){2,}(?=\s))(\p{Zs}+|(?!\d))(?=[^\s,;|]))/u;

function isLineEnd(code: number): boolean {
  return code <= CR ? code >= LF : code === 0x85 || code === 0x2028 || code === 0x2029;
}

function withoutPadding(text: string, from: number, to: number): string {
  let start = from;
  let end = to;
  while (start < end && PADDING.includes(text[start])) start++;
  while (start < end && PADDING.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

/** The lines that are not blank, whichever way they end. */
export function* linesOf(text: string, firstNumber = 1): Generator<Line> {
  let number = firstNumber;
  for (let start = 0, end = 0; start < text.length; start = ++end, number++) {
    while (end < text.length && !isLineEnd(text.charCodeAt(end))) end++;
    const line = withoutPadding(text, start, end);
    if (line.trim() !== '') yield { number, text: line };
    if (text.charCodeAt(end) === CR && text.charCodeAt(end + 1) === LF) end++;
  }
}

export function lineEndsIn(text: string): number {
  const lineEnd = /\r\n?|[\n\v\f\x85\u2028\u2029]/g;
  let count = 0;
  while (lineEnd.test(text)) count++;
  return count;
}

export function isComment(line: Line): boolean {
  return COMMENT.test(line.text) && !ROW_WITH_HASH.test(line.text);
}

export function isErrorValue(cell: string): boolean {
  return IS_ERROR_VALUE.test(cell);
}

/** Takes off the quotation marks that a spreadsheet puts around a line that it took for one cell. */
export function withoutOuterQuotes(line: string): string {
  return /^"([^"]*(?:""[^"]*)*)";*$/.exec(line)?.[1].replaceAll('""', '"') ?? line;
}

/** Takes off the quotation marks around a text, also in `="text"`, and Markdown's `**`. */
export function unquoted(text: string): string {
  return /^(?:=?"|['`“„‘«]|\*\*)(.*)(?:["'`”“’»]|\*\*)$/s.exec(text)?.[1] ?? text;
}
