// The one shape into which every format of word list is parsed: rows of cells.
import type { Row } from '@hangman-lab/text/rows';

export interface WordTable {
  /** Where the format names its fields. Otherwise a header is looked for among the first rows. */
  readonly headings?: readonly string[];
  /** Where the format itself says which cell is the word. */
  readonly wordColumn?: number;
  /** The sheet, variable or keys that it lies under. `--column` can pick it by any of them. */
  readonly names?: readonly string[];
  /** Of all its words. */
  readonly categories?: readonly string[];
  /** Whether it is a text of one entry a line, which is never refused for what the entries are. */
  readonly isPlainList?: boolean;
  /** The first rows, to judge the columns by. */
  readonly sample: readonly Row[];
  /** All the rows, to be gone through once. A row's `line` is 0 where a format has no lines. */
  readonly rows: Iterable<Row>;
}

export const SAMPLE_ROWS = 200;

/** The part of the items that pass the test, from 0 to 1. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function firstOf<T>(items: Iterable<T>): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === SAMPLE_ROWS) break;
  return first;
}
