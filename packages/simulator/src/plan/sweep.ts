// Sweeps: `./bot.py:depth=1..8` and `survivor:width=1/2/4` stand for one guesser for each value.
import { type BotOptions, type Reference, referenceText, withOptions } from '@hangman-lab/bots';
import { quoted, UserError } from '@hangman-lab/messages';

export const MAX_SWEPT = 200;

type Value = BotOptions[string];

const NUMBER = /^[-+]?(\d+(\.\d+)?|\.\d+)(e[-+]?\d+)?$/i;

const isAll = (text: string): boolean => text.toLowerCase() === 'all';

/** `3..5` gives 3, 4 and 5. A range too long to play is cut off, just past the limit. */
function valuesIn(ends: readonly string[]): Value[] {
  if (ends.length === 1) return [isAll(ends[0]) ? 'all' : Number(ends[0])];
  const [from, to] = ends.map(Number);
  if (ends.length > 2 || !Number.isSafeInteger(from) || !Number.isSafeInteger(to) || from > to) {
    throw new UserError(
      `${quoted(ends.join('..'))} is not a range. Write two whole numbers, the smaller first, as in 1..8, or list the values, as in 0.1/0.2/0.5.`,
    );
  }
  return Array.from({ length: Math.min(to - from, MAX_SWEPT) + 1 }, (_, step) => from + step);
}

/** The parts of `1..3/8`. Text that is not all numbers, such as a path, is no sweep and has none. */
function sweptParts(value: Value): string[][] {
  const parts = String(value)
    .split('/')
    .map((part) => part.split('..').map((end) => end.trim()));
  const ends = parts.flat();
  return ends.length > 1 && ends.every((end) => NUMBER.test(end) || isAll(end)) ? parts : [];
}

function parametersOf({ kind, target, options }: Reference): [key: string, value: Value][] {
  if (kind !== 'built-in') return Object.entries(options);
  const pairs = target.includes(':') ? target.slice(target.indexOf(':') + 1).split(',') : [];
  return pairs.map((pair) => {
    const [key, ...value] = pair.split('=');
    return [key.trim(), value.join('=').trim()];
  });
}

export function isSweep(reference: Reference): boolean {
  return parametersOf(reference).some(([, value]) => sweptParts(value).length > 0);
}

function withValues(reference: Reference, options: BotOptions): Reference {
  const label = reference.label && withOptions(reference.label, options);
  if (reference.kind !== 'built-in') return { ...reference, label, options };
  return { ...reference, label, target: withOptions(reference.target.split(':')[0], options) };
}

/** One guesser for each combination of the values. `room` is how many the field can still take. */
export function expandSweep(reference: Reference, room: number): Reference[] {
  let combinations: BotOptions[] = [{}];
  for (const [key, written] of parametersOf(reference)) {
    if (Object.hasOwn(combinations[0], key)) {
      throw new UserError(`${referenceText(reference)} is given ${key} twice. Keep one.`);
    }
    const parts = sweptParts(written);
    const values = parts.length > 0 ? parts.flatMap(valuesIn) : [written];
    if (combinations.length * values.length > room) {
      throw new UserError(
        `With ${referenceText(reference)}, the sweeps make more than ${MAX_SWEPT} guessers, which is the limit. Try fewer values.`,
      );
    }
    combinations = combinations.flatMap((others) =>
      values.map((value) => ({ ...others, [key]: value })),
    );
  }
  return combinations.map((options) => withValues(reference, options));
}
