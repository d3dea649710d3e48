// What the app keeps on the device. Each item has a key of its own, so that two tabs never write over
// each other's lists or scores. An item that cannot be written is kept for as long as the tab is open.
import { UserError } from '@hangman-lab/messages';
import { observable } from './observable.ts';

const FORMAT = 1;
const PREFIX = `hangman-lab/${FORMAT}/`;
const NOT_AN_EXPORT = 'That is not a file that this app exported. Choose the one that it saved.';

/** JSON by key, or `null` for an item that was removed. The tab's history carries it over a reload. */
const unsaved = new Map<string, string | null>(history.state?.unsaved);
const changes = observable(0);

/** A browser that blocks storage throws at the mere mention of it. */
function attempt<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

function read(key: string): unknown {
  const json = unsaved.has(key)
    ? unsaved.get(key)
    : attempt(() => localStorage.getItem(PREFIX + key));
  return json ? attempt(() => JSON.parse(json)) : undefined;
}

function allKeys(): string[] {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  const ours = stored.filter((key) => key.startsWith(PREFIX));
  return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

function flush(): void {
  for (const [key, json] of unsaved) {
    attempt(() => {
      if (json === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, json);
      unsaved.delete(key);
    });
  }
  if (unsaved.size > 0 || history.state?.unsaved?.length > 0) {
    attempt(() => history.replaceState({ unsaved: [...unsaved] }, ''));
  }
}

function announce(): void {
  changes.set(changes.get() + 1);
}

function write(items: readonly (readonly [string, unknown])[]): void {
  for (const [key, value] of items) {
    unsaved.set(key, value === undefined ? null : JSON.stringify(value));
  }
  flush();
  announce();
}

addEventListener('storage', announce);
addEventListener('hashchange', flush);

export interface Shelf<Value> {
  get(id: string): Value | undefined;
  set(id: string, value: Value): void;
  remove(id: string): void;
  /** Each with its id, in no order. */
  all(): [string, Value][];
}

/** The items of one kind. One that is not `isWhole` is passed over, and stays where it is. */
export function shelf<Value>(
  kind: string,
  isWhole: (value: Partial<Value>) => boolean,
): Shelf<Value> {
  const get = (id: string): Value | undefined => {
    const value = read(`${kind}/${id}`) as Value | undefined;
    return value !== undefined && attempt(() => isWhole(value as Partial<Value>))
      ? value
      : undefined;
  };
  return {
    get,
    set: (id, value) => write([[`${kind}/${id}`, value]]),
    remove: (id) => write([[`${kind}/${id}`, undefined]]),
    all: () =>
      allKeys()
        .filter((key) => key.startsWith(`${kind}/`))
        .map((key) => key.slice(kind.length + 1))
        .flatMap((id): [string, Value][] => {
          const value = get(id);
          return value === undefined ? [] : [[id, value]];
        }),
  };
}

/** Draws a component again whenever anything is stored, in this tab or another. */
export function useStore(): void {
  changes.use();
}

/** Whether closing the tab would lose something. */
export function hasUnsaved(): boolean {
  return [...unsaved.values()].some((json) => json !== null);
}

/** Ids sort by when they were made. */
export function newId(): string {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now().toString(36)}-${random.toString(36)}`;
}

export function exported(): string {
  const items = Object.fromEntries(allKeys().map((key) => [key, read(key)]));
  return JSON.stringify({ app: 'hangman-lab', format: FORMAT, items }, null, 1);
}

/** Adds what the device lacks, and replaces nothing. Gives how many items that was. */
export function addExported(text: string): number {
  const { app, format, items } = Object(attempt(() => JSON.parse(text)));
  if (app !== 'hangman-lab' || Object(items) !== items) throw new UserError(NOT_AN_EXPORT);
  if (format !== FORMAT) {
    throw new UserError('That file is from a later version of this app. Reload, and try again.');
  }
  const lacking = Object.entries(items).filter(([key]) => read(key) === undefined);
  write(lacking);
  return lacking.length;
}
