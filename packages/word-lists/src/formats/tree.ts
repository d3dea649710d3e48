// Finds the tables in nested data: arrays of words or of records, and objects with words for keys.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import type { Row } from '@hangman-lab/text';
import { cellOf, fieldsOf, isObject, type JsonObject } from '@hangman-lab/text/records/tree';
import type { Collector } from '../collector.ts';
import { isHeader, nameOf, namesDetail, namesWords, roleOf } from '../headings.ts';
import {
  isNumber,
  isShortText,
  occurrences,
  SAMPLE_ROWS,
  share,
  type WordTable,
} from '../table.ts';

export const MAX_DEPTH = 500;
/** A dictionary has "word" among its keys too, so such a name means something only among a few. */
const FEW_KEYS = 10;
/** Keys that say only that a list is inside. */
const WRAPPER = /^(data|results?|items|entries|list|values|children|(sub)?categories)$/;
const SURELY = Number.POSITIVE_INFINITY;
/** From this many words below it, a record's `name` is taken for their label. */
const WORDS_TO_A_NAME = 4;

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

/** How many words lie in lists within a value. A key such as `words` leaves no doubt. */
function wordsBelow(value: unknown, key = '', depth = 0): number {
  if (!isNested(value) || depth > FEW_KEYS || (namesDetail(key) && cellOf(value) !== '')) return 0;
  const inner = Object.entries(value).slice(0, FEW_KEYS);
  const own = Array.isArray(value) ? inner.filter(([, item]) => isListed(item)).length : 0;
  if (Array.isArray(value) && (namesWords(key) || (own > 0 && WRAPPER.test(key)))) return SURELY;
  return inner.reduce((sum, [name, each]) => sum + wordsBelow(each, name, depth + 1), own);
}

function isListed(item: unknown): boolean {
  return isObject(item) ? Object.keys(item).some(namesWords) : isShortText(cellOf(item));
}

function areLists(values: readonly unknown[], depth = 0): boolean {
  const sample = values.slice(0, SAMPLE_ROWS);
  const objects = sample.filter(isObject);
  if (objects.length > sample.length / 2) {
    if (!areRecords(objects) || objects.some((each) => wordsBelow(each) === SURELY)) return true;
    const fields = objects.flatMap(Object.entries);
    const isAllNested = fields.every(([key, value]) => isNested(value) && !namesDetail(key));
    return isAllNested && depth < MAX_DEPTH && areLists(objects.flatMap(Object.values), depth + 1);
  }
  const arrays = sample.filter(Array.isArray);
  const items = arrays.flatMap((array) => array.slice(0, 10));
  // A few long arrays are categories even if they hold phrases. Many short ones are definitions.
  const areLong = items.length > 0 && items.length >= arrays.length * Math.max(5, values.length);
  return share(items, isListed) > 0.5 || (areLong && !items.some(isObject));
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
  const names = Object.keys(record).map(nameOf);
  if (names.includes(String(wanted)) && nameOf(key ?? '') !== wanted) return false;
  if (key !== undefined) return Array.isArray(record[key]) || !namesWords(key);
  if (names.some((name) => namesWords(name) && name !== 'name')) return false;
  if (names.includes('name')) return wordsBelow(record) >= WORDS_TO_A_NAME;
  return wordsBelow(record) > 0 || areLists(Object.values(record).filter(isNested));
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
function keyedTable(object: JsonObject, branch: Branch, collector: Collector): WordTable {
  const keys = Object.keys(object);
  const sample = keys.slice(0, SAMPLE_ROWS);
  const recordOf = (key: string): JsonObject => {
    const value = object[key];
    return isObject(value) ? value : { [typeof value === 'number' ? 'count' : 'hint']: value };
  };
  const { headings, cellsOf } = fieldsOf(sample.map(recordOf));
  const areIds = share(sample, (key) => /\d/.test(key)) > 0.5;
  const hasField = headings.some((name) => roleOf(name) === 'word' || (areIds && namesWords(name)));
  if (!hasField && !collector.wanted) collector.account.remark('Took the keys of its object.');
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
  if (share(sample, (record) => holdsList(record, collector.wanted)) >= 0.5) {
    for (const record of records) {
      const isLabel = (key: string): boolean =>
        typeof record[key] === 'string' && roleOf(key) !== 'other';
      const label = Object.keys(record).find(isLabel) ?? '';
      const key = quoted(label, 30);
      if (label) collector.account.remark(`Took ${key} for a label (--column ${key} takes it).`);
      yield* treeTables(record, within(branch, cellOf(record[label]), true), collector);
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
  const { account, name, wanted } = collector;
  if (branch.names.length > MAX_DEPTH) {
    throw new UserError(
      `${printable(name)} is nested more than ${MAX_DEPTH} levels deep. Give a file with one word a line.`,
    );
  }
  if (Array.isArray(value)) yield* arrayTables(value, branch, collector);
  if (!isObject(value)) return;
  const isRecord = typeof value.word === 'string' && Object.keys(value).length <= FEW_KEYS;
  const lists = isRecord && !holdsList(value, wanted) ? [] : listKeys(value, wanted);
  if (lists.length === 1) account.remark(`Took what is under ${quoted(lists[0], 30)}.`);
  else if (lists.length > 1 && wanted === undefined) {
    account.remark('Took the lists in it as categories (--column NAME picks one).');
  }
  const areSeveral = lists.length > 1;
  for (const key of lists)
    yield* treeTables(value[key], within(branch, key, areSeveral), collector);
  if (lists.length > 0) return;
  const items = isRecord ? [value] : Object.keys(value).every(isNumber) && Object.values(value);
  if (items) yield* treeTables(items, within(branch, '', false), collector);
  else yield keyedTable(value, branch, collector);
}

/** Parsing builds everything at once, so the limit is checked on the text. */
export function countEntries(text: string, collector: Collector): void {
  const records = Math.max(occurrences('{', text), occurrences('[', text)) - 1;
  collector.expect(records > FEW_KEYS ? records : occurrences(',', text));
}
