// Lays nested data out as rows: records, arrays of two, or an object from countries to capitals.
import { cellOf, fieldsOf, isObject, type JsonObject } from '../records/tree.ts';
import type { Row } from '../text/rows.ts';
import { namedColumns } from './pick.ts';

const MAX_DEPTH = 50;

function isCountry(value: unknown): value is JsonObject {
  return (
    isObject(value) &&
    Object.keys(value).some((key) => /^(capital|city|hauptstadt|stolica)/i.test(key))
  );
}

/** The cells of each pair in a value. `key` is what the value lies under, which may be a country. */
function* pairsIn(value: unknown, key: string, depth: number): Generator<readonly string[]> {
  if (depth > MAX_DEPTH) return;
  const isFlat = Array.isArray(value) && value.every((each) => typeof each !== 'object');
  if (isObject(value) && (isCountry(value) || namedColumns(Object.keys(value)))) {
    const { headings, cellsOf } = fieldsOf([value]);
    const cells = [...cellsOf(value), key];
    const [country, city] = namedColumns(headings) ?? namedColumns([...headings, 'country']) ?? [];
    yield [cells[country ?? -1] ?? '', cells[city ?? -1] ?? ''];
  } else if (isFlat && key === '') {
    if (value.length > 1) yield value.map(cellOf);
  } else if (isFlat || typeof value === 'string') {
    if (key !== '') yield [key, cellOf(value)];
  } else if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value);
    // Beside a list, a text such as "msg": "ok" is about the list.
    const hasList = isObject(value) && entries.some(([, each]) => isObject([each].flat()[0]));
    for (const [name, each] of entries) {
      if (hasList && typeof each === 'string') continue;
      yield* pairsIn(each, Array.isArray(value) ? '' : name, depth + 1);
    }
  }
}

/** A row's `line` is its number among the pairs. */
export function rowsInTree(value: unknown): Row[] {
  return Array.from(pairsIn(value, '', 0), (cells, index) => ({ line: index + 1, cells }));
}
