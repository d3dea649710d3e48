// What a view shows, apart from any format. All its strings are raw: each renderer escapes them.
import type { CsvRow } from './csv.ts';

type Alignment = 'left' | 'right';

export interface Prose {
  readonly kind: 'heading' | 'verdict' | 'paragraph' | 'note';
  readonly text: string;
}

export interface TableBlock {
  readonly kind: 'table';
  /** Empty for a table that the block before it introduces. */
  readonly title: string;
  readonly headers: readonly string[];
  readonly alignments: readonly Alignment[];
  readonly rows: readonly (readonly string[])[];
  /** A length from 0 to 1 for each row, where the format can draw bars. */
  readonly bars?: readonly number[];
  /** Sentences that go with the table. */
  readonly caption?: string;
  /** How many columns name a row, and come again if the table is split. The default is 1. */
  readonly keyColumns?: number;
}

export type Block = Prose | TableBlock;

/** How one kind of result is laid out. */
export interface ResultView<Result> {
  /** For people: text, Markdown and the parts of the report. */
  blocks(result: Result): readonly Block[];
  /** For spreadsheets. */
  rows(result: Result): readonly CsvRow[];
}

/** A header, how to fill the cell, and the alignment, which is that of figures unless given. */
export type TableColumn<Item> = readonly [string, (item: Item) => string, Alignment?];

export function prose(kind: Prose['kind'], text: string): Prose {
  return { kind, text };
}

export function table<Item>(
  title: string,
  items: readonly Item[],
  columns: readonly TableColumn<Item>[],
  extras: { readonly bar?: (item: Item) => number } & Pick<
    TableBlock,
    'caption' | 'keyColumns'
  > = {},
): TableBlock {
  return {
    kind: 'table',
    title,
    headers: columns.map(([header]) => header),
    alignments: columns.map(([, , alignment]) => alignment ?? 'right'),
    rows: items.map((item) => columns.map(([, cell]) => cell(item))),
    bars: extras.bar && items.map(extras.bar),
    caption: extras.caption,
    keyColumns: extras.keyColumns,
  };
}

/** The items if the condition holds, for spreading into a list. */
export function when<const Item>(condition: boolean, ...items: Item[]): Item[] {
  return condition ? items : [];
}
