// Finds the tables in nested data: arrays of words or of records, and objects with words for keys.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import type { Row } from '@hangman-lab/text';
import { cellOf, fieldsOf, isObject, type JsonObject } from '@hangman-lab/text/records/tree';
import type { Collector } from '../collector.ts';
import { isHeader, nameOf, namesDetail, namesWords, roleOf } from '../headings.ts';
import { wantedColumn } from '../options.ts';
import { isNumber, isShortText, SAMPLE_ROWS, share, type WordTable } from '../table.ts';

export const MAX_DEPTH = 500;
/** A dictionary has "word" among its keys too, so such a name means something only among a few. */
const FEW_KEYS = 10;
/** Keys that say only that a list is inside. */
const WRAPPER = /^(data|results?|items|entries|list|values|children|(sub)?categories)$/;

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Records share their fields, or have fields such as `hint`. Categories of words do neither. */
function areRecords(objects: readonly JsonObject[]): boolean {
  const [field] = Object.keys(objects[0]);
  const isRecord = (object: JsonObject): boolean => {
    const keys = Object.keys(object);
    if (keys.length === 0 || (objects.length > 1 && keys.includes(field))) return true;
    return keys.length <= FEW_KEYS && keys.some(namesDetail);
  };
  return share(objects, isRecord) > 0.5;
}

function areLists(values: readonly unknown[], depth = 0): boolean {
  const sample = values.slice(0, SAMPLE_ROWS);
  const objects = sample.filter(isObject);
  if (objects.length > sample.length / 2) {
    if (!areRecords(objects)) return true;
    const fields = objects.flatMap(Object.entries);
    if (fields.some(([key, value]) => Array.isArray(value) && namesWords(key))) return true;
    const inner = fields.filter(([key]) => !namesDetail(key)).map(([, value]) => value);
    const isAllNested = inner.length === fields.length && inner.every(isNested);
    return isAllNested && depth < MAX_DEPTH && areLists(inner, depth + 1);
  }
  const arrays = sample.filter(Array.isArray);
  const items = arrays.flatMap((array) => array.slice(0, 10));
  const isWord = (item: unknown): boolean =>
    isObject(item) ? Object.keys(item).some(namesWords) : isShortText(cellOf(item));
  // A few long arrays are categories even if they hold phrases. Many short ones are definitions.
  const areLong = items.length > 0 && items.length >= arrays.length * Math.max(5, values.length);
  return share(items, isWord) > 0.5 || (areLong && !items.some(isObject));
}

/** The keys that hold lists or objects, but for `"hints": [...]` and the like beside the words. */
function nestedKeys(object: JsonObject, wanted: unknown): string[] {
  const keys = Object.keys(object);
  const nested = keys.filter((key) => isNested(object[key]));
  if (keys.length > FEW_KEYS || (nested.length < 2 && !keys.some(namesWords))) return nested;
  const isAboutWords = (key: string): boolean =>
    ['hint', 'category'].includes(roleOf(key) ?? '') && cellOf(object[key]) !== '';
  return nested.filter((key) => nameOf(key) === wanted || !isAboutWords(key));
}

/** Roughly how a value is built, to tell whether two are lists of one kind. */
function shapeOf(value: unknown): string {
  const item = Array.isArray(value) ? value[0] : value;
  return `${Array.isArray(value)} ${isNested(item) ? Object.keys(item)[0] : typeof item}`;
}

/** The key that the user asked for, or else one whose name says that the words are under it. */
function namedList(object: JsonObject, wanted: unknown): string | undefined {
  const keys = Object.keys(object);
  if (keys.length > FEW_KEYS) return undefined;
  const nested = nestedKeys(object, wanted);
  const mayGuess = !keys.some((key) => roleOf(key) === 'word' || roleOf(key) === 'topic');
  // Beside lists like it, "items" is one more category.
  const isWrapper = (key: string): boolean =>
    WRAPPER.test(key) &&
    !nested.some((other) => other !== key && shapeOf(object[other]) === shapeOf(object[key]));
  return (
    nested.find((key) => nameOf(key) === wanted) ??
    nested.find((key) => roleOf(key) === 'word') ??
    nested.find((key) => mayGuess && (namesWords(key) || isWrapper(key)))
  );
}

/** The keys of an object under which lists lie. There are none if its keys are the words. */
function listKeys(object: JsonObject, wanted: unknown): string[] {
  const named = namedList(object, wanted);
  if (named !== undefined) return [named];
  const keys = Object.keys(object);
  const nested = wanted === 'key' ? [] : nestedKeys(object, wanted);
  const isSmall = keys.length <= FEW_KEYS;
  if (isSmall && nested.length === 1 && keys.length > 1) return nested;
  const isTopic = (key: string): boolean => isSmall && roleOf(key) === 'topic';
  if (share(nested, isTopic) < 0.5 && !areLists(nested.map((key) => object[key]))) return [];
  // Beside arrays, an object of plain values is about the file, as `"meta": { "version": 1 }` is.
  const hasArrays = nested.some((key) => Array.isArray(object[key]));
  const isAside = (value: unknown): boolean =>
    isObject(value) && !Object.values(value).some(isNested);
  return nested.filter((key) => !(hasArrays && isAside(object[key])));
}

/** Whether a record stands for a list, as `{ "topic": "Birds", "words": [...] }` does. */
function holdsList(record: JsonObject, wanted: unknown): boolean {
  const key = namedList(record, wanted);
  if (key !== undefined) return Array.isArray(record[key]) || !namesWords(key);
  return !Object.keys(record).some(namesWords) && areLists(Object.values(record).filter(isNested));
}

/** Whether arrays are the rows of a table, as `["gull", 413]` is, and not lists of words. */
function areRows(arrays: readonly unknown[][]): boolean {
  const sample = arrays.slice(0, SAMPLE_ROWS);
  const [first = []] = sample;
  const isAlike = (array: unknown[]): boolean =>
    array.length === first.length && !array.some(isNested);
  if (first.length > FEW_KEYS || share(sample, isAlike) < 0.9) return false;
  const holdsOtherThanWords = (column: number): boolean =>
    share(sample, (array) => isShortText(cellOf(array[column]))) <= 0.5;
  const arePairs = first.length === 2 && sample.length > 2;
  return arePairs || isHeader(first.map(cellOf)) || [...first.keys()].some(holdsOtherThanWords);
}

/** Where in the data a value lies. */
export interface Branch {
  readonly names: readonly string[];
  readonly categories: readonly string[];
}

export const TOP: Branch = { names: [], categories: [] };

export function within({ names, categories }: Branch, name: string, isCategory: boolean): Branch {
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
  branch: Branch,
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
    ...branch,
    headings: [hasField ? 'id' : 'key', ...headings],
    wordColumn: hasField ? undefined : 0,
  });
}

function* arrayTables(
  items: readonly unknown[],
  branch: Branch,
  collector: Collector,
): Generator<WordTable> {
  const texts = items.filter((item) => typeof item === 'string');
  if (texts.length > 0) yield tableOf(texts, (text) => [text], { ...branch, wordColumn: 0 });

  const arrays = items.filter((item) => Array.isArray(item));
  if (areRows(arrays)) yield tableOf(arrays, (array) => array.map(cellOf), branch);
  else for (const array of arrays) yield* treeTables(array, within(branch, '', false), collector);

  const records = items.filter(isObject);
  const sample = records.slice(0, SAMPLE_ROWS);
  if (share(sample, (record) => holdsList(record, wantedColumn(collector.options))) > 0.5) {
    for (const record of records) {
      const label = Object.keys(record).find(
        (key) => typeof record[key] === 'string' && roleOf(key) !== 'other',
      );
      yield* treeTables(
        record,
        within(branch, label ? cellOf(record[label]) : '', true),
        collector,
      );
    }
  } else if (records.length > 0) {
    const { headings, cellsOf } = fieldsOf(sample);
    yield tableOf(records, cellsOf, { ...branch, headings });
  }
}

export function* treeTables(
  value: unknown,
  branch: Branch,
  collector: Collector,
): Generator<WordTable> {
  const { account, name, options } = collector;
  if (branch.names.length > MAX_DEPTH) {
    throw new UserError(
      `${printable(name)} is nested more than ${MAX_DEPTH} levels deep. Give a file with one word a line.`,
    );
  }
  if (Array.isArray(value)) yield* arrayTables(value, branch, collector);
  if (!isObject(value)) return;
  const wanted = wantedColumn(options);
  const isRecord = typeof value.word === 'string' && Object.keys(value).length <= FEW_KEYS;
  const lists = isRecord && !holdsList(value, wanted) ? [] : listKeys(value, wanted);
  if (lists.length === 1) account.remark(`Took what is under ${quoted(lists[0], 30)}.`);
  else if (lists.length > 1 && wanted === undefined) {
    account.remark('Took the lists in it as categories (--column NAME picks one).');
  }
  for (const key of lists)
    yield* treeTables(value[key], within(branch, key, lists.length > 1), collector);
  if (lists.length > 0) return;
  if (isRecord || Object.keys(value).every(isNumber)) {
    yield* treeTables(
      isRecord ? [value] : Object.values(value),
      within(branch, '', false),
      collector,
    );
  } else yield keyedTable(value, branch, collector);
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
