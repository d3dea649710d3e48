// Finds the words in JSON: an array of words or of records, an object, or one record a line.
import { listed, printable, quoted, UserError } from '@hangman-lab/messages';
import { isObject, type JsonObject, parseJson } from '../text/index.ts';
import type { Collector } from './collector.ts';
import { wordColumn } from './headings.ts';

const MAX_DEPTH = 8;
/** A dictionary has "word" among its keys too, so that name means something only among a few. */
const FEW_KEYS = 10;

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

function wordField(record: JsonObject, collector: Collector): string {
  const fields = Object.keys(record);
  const texts = fields.filter((field) => typeof record[field] === 'string');
  const field = fields[wordColumn(fields)] ?? (texts.length === 1 ? texts[0] : undefined);
  if (field !== undefined) return field;
  const names = listed(fields.slice(0, 5).map((name) => quoted(name, 30)));
  throw new UserError(
    `${printable(collector.name)} has records with ${names || 'no fields'}, and nothing tells where the word is. Name that field "word".`,
  );
}

function collectArray(items: readonly unknown[], collector: Collector, depth: number): void {
  const records = items.filter(isObject);
  const field = records.length > 0 ? wordField(records[0], collector) : '';
  if (records.length > 0) collector.account.remark(`Took the field ${quoted(field)}.`);
  for (const item of items) {
    const value = isObject(item) ? item[field] : item;
    if (typeof value === 'string') collector.add(value);
    else if (!Array.isArray(value) || depth >= MAX_DEPTH) collector.account.skip('without text');
    else {
      // The numbers in a pair such as ["apple", 413] are no entries.
      const rest = value.filter((each) => typeof each !== 'number');
      collectArray(rest, collector, depth + 1);
    }
  }
}

/** Whether arrays hold words by topic, rather than sentences that define their keys. */
function areTopics(arrays: readonly unknown[][]): boolean {
  const sample = arrays.slice(0, 100).flatMap((array) => array.slice(0, 10));
  const short = sample.filter((item) =>
    isObject(item)
      ? wordColumn(Object.keys(item)) >= 0
      : typeof item === 'string' && item.split(' ', 3).length < 3,
  );
  return short.length > sample.length / 2;
}

function collectObject(object: JsonObject, collector: Collector, depth: number): void {
  const keys = Object.keys(object);
  const values = Object.values(object);
  const nested = keys.filter((key) => typeof object[key] === 'object' && object[key] !== null);
  const arrays = values.filter((value) => Array.isArray(value));
  const named = keys.length <= FEW_KEYS ? nested[wordColumn(nested)] : undefined;
  const isWrapper = nested.length === 1 && (keys.length > 1 || /^(data|results?)$/.test(keys[0]));
  const inner = named ?? (isWrapper ? nested[0] : undefined);
  if (inner !== undefined && depth < MAX_DEPTH) {
    collector.account.remark(`Took what is under ${quoted(inner)}.`);
    collectValue(object[inner], collector, depth + 1);
  } else if (areTopics(arrays)) {
    collector.account.remark('Took the words in its arrays, without their names.');
    for (const array of arrays) collectArray(array, collector, depth + 1);
  } else if (keys.every((key) => /^\d+$/.test(key))) {
    collectArray(values, collector, depth + 1);
  } else {
    collector.account.remark('Took the keys of its object.');
    for (const key of keys) collector.add(key);
  }
}

function collectValue(value: unknown, collector: Collector, depth: number): void {
  if (Array.isArray(value)) collectArray(value, collector, depth);
  else if (isObject(value)) collectObject(value, collector, depth);
}

export function collectJson(text: string, collector: Collector): void {
  // Parsing builds everything at once, so the limit is checked on the text.
  const records = Math.max(occurrences(text, '{'), occurrences(text, '[')) - 1;
  collector.expect(records > MAX_DEPTH ? records : occurrences(text, ','));
  const value = parseJson(text, collector.name);
  const isRecord =
    isObject(value) && typeof value.word === 'string' && Object.keys(value).length <= FEW_KEYS;
  collectValue(isRecord ? [value] : value, collector, 0);
}
