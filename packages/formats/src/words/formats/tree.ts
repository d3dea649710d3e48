// Finds the tables in nested data: arrays of words or of records, and objects with words for keys.
import { printable, quoted, UserError } from '@hangman-lab/messages';
import { cellOf, fieldsOf, isObject, type JsonObject } from '../../records/tree.ts';
import type { Row } from '../../text/rows.ts';
import { isNumber, isShortText } from '../cells.ts';
import type { Collector } from '../collector.ts';
import { nameOf, namesDetail, namesWords, roleOf } from '../headings.ts';
import { wantedColumn } from '../options.ts';
import { SAMPLE_ROWS, share, type Table } from '../table.ts';

type Place = Required<Pick<Table, 'names' | 'categories'>>;

const MAX_DEPTH = 500;
/** A dictionary has "word" among its keys too, so that name means something only among a few. */
const FEW_KEYS = 10;
/** Keys that say only that a list is inside. */
const WRAPPER = /^(data|results?|items|entries|list|values|children|(sub)?categories)$/;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function tableOf<T>(
  items: readonly T[],
  cellsOf: (item: T) => string[],
  rest: Partial<Table>,
): Table {
  function* rows(some: readonly T[]): Generator<Row> {
    for (const item of some) yield { line: 0, cells: cellsOf(item) };
  }
  return { ...rest, sample: [...rows(items.slice(0, SAMPLE_ROWS))], rows: rows(items) };
}

/** Whether objects have the same fields, as records do, and as categories of words do not. */
function areAlike(objects: readonly JsonObject[]): boolean {
  const [field = ''] = Object.keys(objects[0]);
  if (objects.length === 1) return Object.keys(objects[0]).some(namesDetail);
  return share(objects, (object) => Object.hasOwn(object, field)) > 0.5;
}

/** Whether these values of an object are lists of words, rather than facts about its keys. */
function areLists(values: readonly unknown[], depth = 0): boolean {
  const sample = values.slice(0, 100);
  const objects = sample.filter(isObject);
  if (objects.length > sample.length / 2) {
    if (!areAlike(objects)) return true;
    const fields = objects.flatMap(Object.entries);
    if (fields.some(([key, value]) => Array.isArray(value) && namesWords(key))) return true;
    const hasOnlyLists = fields.every(
      ([key, value]) => isNested(value) && !namesDetail(key) && !/nyms$/.test(key),
    );
    return (
      hasOnlyLists &&
      depth < MAX_DEPTH &&
      areLists(
        fields.map(([, value]) => value),
        depth + 1,
      )
    );
  }
  const arrays = sample.filter(Array.isArray);
  const items = arrays
    .flatMap((array) => array.slice(0, 10))
    .map((item) => (Array.isArray(item) ? item[0] : item));
  const isWord = (item: unknown): boolean =>
    isObject(item) ? Object.keys(item).some(namesWords) : isShortText(cellOf(item));
  // A few long arrays are categories even if they hold phrases. Many short ones are definitions.
  const areLong =
    items.length >= arrays.length * Math.max(5, values.length) &&
    items.every((item) => typeof item === 'string');
  return arrays.length > 0 && (share(items, isWord) > 0.5 || areLong);
}

class Walker {
  readonly tables: Table[] = [];
  readonly #collector: Collector;
  readonly #wanted: string | number | undefined;

  constructor(collector: Collector) {
    this.#collector = collector;
    this.#wanted = wantedColumn(collector.options);
  }

  walk(value: unknown, place: Place, depth: number): void {
    if (depth > MAX_DEPTH) {
      throw new UserError(
        `${printable(this.#collector.name)} is nested more than ${MAX_DEPTH} levels deep. Give a file with one word a line.`,
      );
    }
    if (Array.isArray(value)) this.#walkArray(value, place, depth + 1);
    else if (isObject(value)) this.#walkObject(value, place, depth + 1);
  }

  /** The key that the user asked for, or else one whose name says that the words are under it. */
  #keyOfList(object: JsonObject): string | undefined {
    const keys = Object.keys(object);
    if (keys.length > FEW_KEYS) return undefined;
    const nested = keys.filter((key) => isNested(object[key]));
    return (
      nested.find((key) => nameOf(key) === this.#wanted) ??
      nested.find((key) => roleOf(key) === 'word') ??
      (keys.some((key) => roleOf(key) === 'word')
        ? undefined
        : nested.find((key) => namesWords(key) || WRAPPER.test(key)))
    );
  }

  #walkArray(items: readonly unknown[], place: Place, depth: number): void {
    const texts = items.filter((item) => typeof item === 'string');
    const arrays = items.filter((item) => Array.isArray(item));
    const records = items.filter(isObject);
    if (texts.length > 0)
      this.tables.push(tableOf(texts, (text) => [text], { ...place, wordColumn: 0 }));

    // Arrays are rows if they hold more than words, as ["gull", 413] and ["gull", "a sea bird"] do.
    const isRow = (array: unknown[]): boolean =>
      array.length === arrays[0].length &&
      array.length <= FEW_KEYS &&
      !array.some(isNested) &&
      !array.map(cellOf).every(isShortText);
    if (share(arrays.slice(0, SAMPLE_ROWS), isRow) >= 0.5) {
      this.tables.push(tableOf(arrays, (array) => array.map(cellOf), place));
    } else for (const array of arrays) this.walk(array, place, depth);

    const holdsList = (record: JsonObject): boolean => {
      const key = this.#keyOfList(record);
      if (key !== undefined) return Array.isArray(record[key]) || !namesWords(key);
      return (
        !Object.keys(record).some(namesWords) && areLists(Object.values(record).filter(isNested))
      );
    };
    const sample = records.slice(0, SAMPLE_ROWS);
    if (share(sample, holdsList) > 0.5) {
      for (const record of records) {
        const label = Object.entries(record).find(
          ([key, value]) => typeof value === 'string' && roleOf(key) !== 'other',
        );
        const names = label ? [cellOf(label[1])] : [];
        this.walk(
          record,
          { names: [...place.names, ...names], categories: [...place.categories, ...names] },
          depth,
        );
      }
    } else if (records.length > 0) {
      const { headings, cellsOf } = fieldsOf(sample);
      this.tables.push(tableOf(records, cellsOf, { ...place, headings }));
    }
  }

  #walkObject(object: JsonObject, place: Place, depth: number): void {
    const { account } = this.#collector;
    const keys = Object.keys(object);
    const nested = keys.filter((key) => isNested(object[key]));
    const isWrapper = nested.length === 1 && keys.length > 1 && keys.length <= FEW_KEYS;
    const isRecord = typeof object.word === 'string' && keys.length <= FEW_KEYS;
    const inner = this.#keyOfList(object) ?? (isWrapper && !isRecord ? nested[0] : undefined);
    if (inner !== undefined) {
      account.remark(`Took what is under ${quoted(inner, 30)}.`);
      this.walk(object[inner], { ...place, names: [...place.names, inner] }, depth);
    } else if (isRecord) {
      this.#walkArray([object], place, depth);
    } else if (
      this.#wanted !== 'key' &&
      nested.length > 0 &&
      areLists(nested.map((key) => object[key]))
    ) {
      if (nested.length > 1)
        account.remark('Took the lists in it as categories (--column NAME picks one).');
      for (const key of nested) {
        const categories = nested.length > 1 ? [...place.categories, key] : place.categories;
        this.walk(object[key], { names: [...place.names, key], categories }, depth);
      }
    } else if (keys.every(isNumber)) {
      this.#walkArray(Object.values(object), place, depth);
    } else {
      // Each key is a word, and its value is its count, its hint or a record of it.
      const recordOf = (key: string): JsonObject => {
        const value = object[key];
        return isObject(value) ? value : { [typeof value === 'number' ? 'count' : 'hint']: value };
      };
      const { headings, cellsOf } = fieldsOf(keys.slice(0, SAMPLE_ROWS).map(recordOf));
      const hasWords =
        headings.some((heading) => roleOf(heading) === 'word') ||
        (share(keys.slice(0, SAMPLE_ROWS), (key) => /\d/.test(key)) > 0.5 &&
          headings.some(namesWords));
      if (!hasWords && this.#wanted === undefined) account.remark('Took the keys of its object.');
      const rest = {
        ...place,
        headings: ['key', ...headings],
        wordColumn: hasWords ? undefined : 0,
      };
      this.tables.push(tableOf(keys, (key) => [key, ...cellsOf(recordOf(key))], rest));
    }
  }
}

/** The tables in a value, which may have a name and a category of its own. */
export function treeTables(
  value: unknown,
  collector: Collector,
  place: Place = { names: [], categories: [] },
): Table[] {
  const walker = new Walker(collector);
  walker.walk(value, place, 0);
  return walker.tables;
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
