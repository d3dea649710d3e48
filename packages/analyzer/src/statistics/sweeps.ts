// Finds the sweeps in a field: one strategy entered several times, with different parameters.
import { entryOf } from '../tally/counts.ts';

export interface SweptStrategy {
  readonly name: string;
  /** Its value of each parameter that varies. */
  readonly values: Readonly<Record<string, string>>;
}

export interface Sweep {
  /** What the names have in common, before the colon. */
  readonly name: string;
  readonly parameters: readonly string[];
  /** In the order in which they were given. */
  readonly strategies: readonly SweptStrategy[];
}

/** `bot:depth=3,mix=0.5` */
const WITH_PARAMETERS = /^(.+?):([^:,=]+=[^,]*(?:,[^,=]+=[^,]*)*)$/;

/** As in the simulator, only numbers and `all` can be swept. */
function isSweepable(value: string | undefined): boolean {
  return value === 'all' || (value !== undefined && value !== '' && Number.isFinite(Number(value)));
}

/** Ascending, with `all` last. */
export function bySweptValue(a: string, b: string): number {
  const size = (value: string): number => (value === 'all' ? Number.MAX_VALUE : Number(value));
  return size(a) - size(b);
}

export function sweepsIn(names: readonly string[]): Sweep[] {
  const families = new Map<string, { name: string; given: Map<string, string> }[]>();
  for (const name of names) {
    const [, base, list] = WITH_PARAMETERS.exec(name) ?? [];
    if (list === undefined) continue;
    const given = new Map(list.split(',').map((part) => [part.split('=')[0], part.split('=')[1]]));
    // One entered by hand with other parameters is no part of the sweep.
    entryOf(families, `${base}:${[...given.keys()].sort()}`, () => []).push({ name, given });
  }
  return [...families.values()].flatMap((members) => {
    const valuesOf = (key: string): (string | undefined)[] =>
      members.map(({ given }) => given.get(key));
    const varying = [...members[0].given.keys()].filter((key) => new Set(valuesOf(key)).size > 1);
    const parameters = varying.filter((key) => valuesOf(key).every(isSweepable));
    if (parameters.length === 0) return [];
    return {
      name: WITH_PARAMETERS.exec(members[0].name)?.[1] ?? '',
      parameters,
      strategies: members.map(({ name, given }) => ({
        name,
        values: Object.fromEntries([...given].filter(([key]) => varying.includes(key))),
      })),
    };
  });
}
