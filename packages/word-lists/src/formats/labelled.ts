// Parses lines on which a label comes first, and the words second: `Birds: gull, tern` or `word: gull`.
import { LIST_MARKER, type Row } from '@hangman-lab/text';
import type { Account } from '../account.ts';
import { isShortText } from '../cells.ts';
import { isPlural, roleOf } from '../headings.ts';
import { share, type WordTable } from '../table.ts';

function isWordField({ cells }: Row): boolean {
  return cells.length > 1 && roleOf(cells[0].replace(LIST_MARKER, '')) === 'word';
}

function* wordFields(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) if (isWordField(row)) yield { line: row.line, cells: [row.cells[1]] };
}

/** As against a word with its meaning. */
function isCategory({ cells: [name, list = ''] }: Row): boolean {
  const items = list.split(/, */);
  const isGroup = isPlural(name) || roleOf(name) === 'topic';
  return isGroup && items.length > 1 && share(items, isShortText) > 0.5;
}

function* wordsByCategory(rows: Iterable<Row>): Generator<Row> {
  for (const { line, cells } of rows) {
    for (const word of cells[1]?.split(',') ?? []) yield { line, cells: [word.trim(), cells[0]] };
  }
}

/** Nothing, if the first cells are no labels. */
export function labelledTable(
  sample: readonly Row[],
  rows: Iterable<Row>,
  account: Account,
): WordTable | undefined {
  if (share(sample, isCategory) > 0.5) {
    account.remark('Took each line as a category and its words.');
    const headings = ['word', 'category'];
    return {
      headings,
      wordColumn: 0,
      sample: [...wordsByCategory(sample)],
      rows: wordsByCategory(rows),
    };
  }
  // A dictionary has "word" and "words" among its entries, but each only once.
  const labels = sample.filter(isWordField).map(({ cells }) => cells[0]);
  if (new Set(labels).size === labels.length || labels.length < sample.length / 10)
    return undefined;
  account.remark('Took only the lines that are labelled as words.');
  return { wordColumn: 0, sample: [], rows: wordFields(rows) };
}
