// Tells what nested data holds: lists of words under their names, or facts about its keys.
import { cellOf, isObject, type JsonObject } from '@hangman-lab/text/records/tree';
import { isShortText } from '../cells.ts';
import { isHeader, nameOf, namesDetail, namesWords, roleOf } from '../headings.ts';
import { SAMPLE_ROWS, share } from '../table.ts';

export const MAX_DEPTH = 500;
/** A dictionary has "word" among its keys too, so such a name means something only among a few. */
export const FEW_KEYS = 10;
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
export function listKeys(object: JsonObject, wanted: unknown): string[] {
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
export function holdsList(record: JsonObject, wanted: unknown): boolean {
  const key = namedList(record, wanted);
  if (key !== undefined) return Array.isArray(record[key]) || !namesWords(key);
  return !Object.keys(record).some(namesWords) && areLists(Object.values(record).filter(isNested));
}

/** Whether arrays are the rows of a table, as `["gull", 413]` is, and not lists of words. */
export function areRows(arrays: readonly unknown[][]): boolean {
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
