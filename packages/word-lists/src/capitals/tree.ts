// Lays nested data out as rows: records, arrays of two, two lists, or an object from countries to capitals.
import { cellOf, fieldsOf, isObject, type JsonObject } from '@hangman-lab/text/records/tree';
import type { Row } from '@hangman-lab/text/rows';
import { namedColumns } from './pick.ts';
import { rowsInText } from './text.ts';

const MAX_DEPTH = 50;

function isCountry(value: unknown): value is JsonObject {
  return (
    isObject(value) &&
    Object.keys(value).some((key) => /^(capital|city|hauptstadt|stolica)/i.test(key))
  );
}

/** The pairs of a list of countries beside one of capitals, if an object has those. */
export function parallelLists(object: JsonObject): string[][] | undefined {
  const values = Object.values(object);
  const [countries, cities] = namedColumns(Object.keys(object))?.map((at) => values[at]) ?? [];
  if (!Array.isArray(countries) || !Array.isArray(cities)) return undefined;
  // One name too few would shift all the pairs after it.
  if (countries.length !== cities.length) return [];
  return countries.map((country, index) => [cellOf(country), cellOf(cities[index])]);
}

/** The cells of each pair in a value. `key` is what the value lies under, which may be a country. */
function* pairsIn(value: unknown, key: string, depth: number): Generator<readonly string[]> {
  if (depth > MAX_DEPTH) return;
  const isFlat = Array.isArray(value) && value.every((each) => typeof each !== 'object');
  const parallel = isObject(value) && parallelLists(value);
  if (parallel) yield* parallel;
  else if (isObject(value) && (isCountry(value) || namedColumns(Object.keys(value)))) {
    const { headings, cellsOf } = fieldsOf([value]);
    const cells = [...cellsOf(value), key];
    const [country, city] = namedColumns(headings) ?? namedColumns([...headings, 'country']) ?? [];
    yield [cells[country ?? -1] ?? '', cells[city ?? -1] ?? ''];
  } else if (isFlat && depth === 0) {
    // Each text may be a pair. Bare names are more likely all countries than to alternate.
    const { rows, isAlternating } = rowsInText(value.join('\n'));
    if (!isAlternating || rows.length === 1) yield* rows.map(({ cells }) => cells);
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
