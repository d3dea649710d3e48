// Finds the pairs in JSON: records, arrays of two, or one object from countries to capitals.
import { isObject } from '../text/index.ts';
import { type Capital, type Finding, namedColumns, pairOf } from './pair.ts';

function textOf(value: unknown): string {
  const first = Array.isArray(value) ? value[0] : value;
  return typeof first === 'string' ? first : '';
}

function pairIn(item: unknown): Capital | string {
  if (Array.isArray(item) && item.length === 2) return pairOf(textOf(item[0]), textOf(item[1]));
  const columns = isObject(item) && namedColumns(Object.keys(item));
  if (!columns) return 'has no fields named "country" and "capital"';
  const values = Object.values(item);
  return pairOf(textOf(values[columns[0]]), textOf(values[columns[1]]));
}

function itemsOf(value: unknown): readonly unknown[] {
  if (!isObject(value)) return Array.isArray(value) ? value : [];
  if (namedColumns(Object.keys(value))) return [value];
  const values = Object.values(value);
  const records = values.find((each) => Array.isArray(each) && isObject(each[0]));
  if (Array.isArray(records)) return records;
  return values.every(isObject) ? values : Object.entries(value);
}

export function findInJson(value: unknown): Finding[] {
  return itemsOf(value).map((item, index) => ({ place: `item ${index + 1}`, pair: pairIn(item) }));
}
