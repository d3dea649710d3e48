// Finds the tables in nested data: arrays of words or of records, and objects with words for keys.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import { cellOf, fieldsOf, isObject, type JsonObject } from '@hangman-lab/text/records/tree';
import type { Row } from '@hangman-lab/text/rows';
import { isNumber } from '../cells.ts';
import type { Collector } from '../collector.ts';
import { namesWords, roleOf } from '../headings.ts';
import { wantedColumn } from '../options.ts';
import { SAMPLE_ROWS, share, type WordTable } from '../table.ts';
import { areRows, FEW_KEYS, holdsList, listKeys, MAX_DEPTH } from './nesting.ts';

/** Where in the data a value lies. */
export interface TreePlace {
  readonly names: readonly string[];
  readonly categories: readonly string[];
}

export const TOP: TreePlace = { names: [], categories: [] };

export function within(
  { names, categories }: TreePlace,
  name: string,
  isCategory: boolean,
): TreePlace {
  return { names: [...names, name], categories: isCategory ? [...categories, name] : categories };
}

function tableOf<T>(
  items: readonly T[],
  cellsOf: (item: T) => string[],
  rest: Partial<WordTable>,
): WordTable {
  function* rows(some: readonly T[]): Generator<Row> {
    for (const item of some) yield { line: 0, cells: cellsOf(item) };
  }
  return { ...rest, sample: [...rows(items.slice(0, SAMPLE_ROWS))], rows: rows(items) };
}

/** Each key is a word or an id, and its value is a count, a hint or a record. */
function keyedTable(
  object: JsonObject,
  place: TreePlace,
  { account, options }: Collector,
): WordTable {
  const keys = Object.keys(object);
  const sample = keys.slice(0, SAMPLE_ROWS);
  const recordOf = (key: string): JsonObject => {
    const value = object[key];
    return isObject(value) ? value : { [typeof value === 'number' ? 'count' : 'hint']: value };
  };
  const { headings, cellsOf } = fieldsOf(sample.map(recordOf));
  const areIds = share(sample, (key) => /\d/.test(key)) > 0.5;
  const hasField = headings.some((name) => roleOf(name) === 'word' || (areIds && namesWords(name)));
  if (!hasField && options.column === undefined) account.remark('Took the keys of its object.');
  return tableOf(keys, (key) => [key, ...cellsOf(recordOf(key))], {
    ...place,
    headings: [hasField ? 'id' : 'key', ...headings],
    wordColumn: hasField ? undefined : 0,
  });
}

function* arrayTables(
  items: readonly unknown[],
  place: TreePlace,
  collector: Collector,
): Generator<WordTable> {
  const texts = items.filter((item) => typeof item === 'string');
  if (texts.length > 0) yield tableOf(texts, (text) => [text], { ...place, wordColumn: 0 });

  const arrays = items.filter((item) => Array.isArray(item));
  if (areRows(arrays)) yield tableOf(arrays, (array) => array.map(cellOf), place);
  else for (const array of arrays) yield* treeTables(array, within(place, '', false), collector);

  const records = items.filter(isObject);
  const sample = records.slice(0, SAMPLE_ROWS);
  if (share(sample, (record) => holdsList(record, wantedColumn(collector.options))) > 0.5) {
    for (const record of records) {
      const label = Object.keys(record).find(
        (key) => typeof record[key] === 'string' && roleOf(key) !== 'other',
      );
      yield* treeTables(record, within(place, label ? cellOf(record[label]) : '', true), collector);
    }
  } else if (records.length > 0) {
    const { headings, cellsOf } = fieldsOf(sample);
    yield tableOf(records, cellsOf, { ...place, headings });
  }
}

export function* treeTables(
  value: unknown,
  place: TreePlace,
  collector: Collector,
): Generator<WordTable> {
  const { account, name, options } = collector;
  if (place.names.length > MAX_DEPTH) {
    throw new UserError(
      `${printable(name)} is nested more than ${MAX_DEPTH} levels deep. Give a file with one word a line.`,
    );
  }
  if (Array.isArray(value)) yield* arrayTables(value, place, collector);
  if (!isObject(value)) return;
  const wanted = wantedColumn(options);
  const isRecord = typeof value.word === 'string' && Object.keys(value).length <= FEW_KEYS;
  const lists = isRecord && !holdsList(value, wanted) ? [] : listKeys(value, wanted);
  if (lists.length === 1) account.remark(`Took what is under ${quoted(lists[0], 30)}.`);
  else if (lists.length > 1 && wanted === undefined) {
    account.remark('Took the lists in it as categories (--column NAME picks one).');
  }
  for (const key of lists)
    yield* treeTables(value[key], within(place, key, lists.length > 1), collector);
  if (lists.length > 0) return;
  if (isRecord || Object.keys(value).every(isNumber)) {
    yield* treeTables(
      isRecord ? [value] : Object.values(value),
      within(place, '', false),
      collector,
    );
  } else yield keyedTable(value, place, collector);
}

/** Parsing builds everything at once, so the limit is checked on the text. */
export function countEntries(text: string, collector: Collector): void {
  const occurrences = (character: string): number => {
    let count = 0;
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
    return count;
  };
  const records = Math.max(occurrences('{'), occurrences('[')) - 1;
  collector.expect(records > FEW_KEYS ? records : occurrences(','));
}
