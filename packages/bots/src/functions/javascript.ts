// Makes a bot of JavaScript that defines a guessing function. It runs the code where it is itself, so
// the caller puts it in a process or a worker.
import type { DealView, Knowledge, View } from '../bot.d.ts';
import { cited, faultFrom, type LineFinder, lineIn } from '../fault.ts';
import type { Reply, RunningBot } from '../running-bot.ts';
import {
  type Call,
  type Input,
  type Parameter,
  type Signature,
  takeFunction,
  type Wanted,
} from './conventions.ts';
import { afterSkipping, type Failure, notText, replyOf, skippedNotes } from './outcomes.ts';
import { parametersAt } from './signatures.ts';

/** What a file's code can reach of the platform. */
export interface JavaScriptHost {
  require(specifier: string): unknown;
  import(specifier: string, options?: ImportCallOptions): Promise<unknown>;
  /** Stands between a top-level `await` and what it waits for, and may give up on that. */
  wait(value: unknown): unknown;
  readonly meta: { readonly url?: string; readonly filename?: string; readonly dirname?: string };
}

export interface JavaScriptFile {
  readonly name: string;
  /** As `rewriteJavaScript` gives it. */
  readonly code: string;
  readonly host: JavaScriptHost;
}

export interface JavaScriptSetup extends Wanted {
  readonly bot: JavaScriptFile;
  readonly adapter?: JavaScriptFile | undefined;
  readonly knowledge: Knowledge;
}

type Names = Record<string, unknown>;
type Play = (view: View | DealView, game: number) => unknown;
type Callable = (...inputs: unknown[]) => unknown;

export const linesOf =
  ({ name }: JavaScriptFile): LineFinder =>
  (stack) =>
    lineIn(stack, encodeURIComponent(name));

type Skip = (thrown: unknown, line: number) => void;

/** Fills `module`, at once unless the code waits. Gives its own top-level names, and those that it imports. */
export async function evaluate(
  { name, code, host }: JavaScriptFile,
  module: { exports: Names },
  skip: Skip,
): Promise<Names[]> {
  const wrapper = `(async function (module, exports, require, __filename, __dirname, $host, $skip) {${code}\n})`;
  // biome-ignore lint/security/noGlobalEval: running the bot is the job, and only `eval` keeps its line numbers.
  const body = globalThis.eval(`${wrapper}\n//# sourceURL=${encodeURIComponent(name)}`);
  const { filename, dirname } = host.meta;
  const found = await body(module, module.exports, host.require, filename, dirname, host, skip);
  return Array.isArray(found) ? found : [{}, {}];
}

/** Gives its own top-level names with its exports, and then the names that it imports. */
async function run(file: JavaScriptFile, skip: Skip): Promise<[Names, Names]> {
  const module = { exports: {} as Names };
  const [own, imported] = await evaluate(file, module, skip);
  const { default: main = module.exports, ...named } = module.exports ?? {};
  const isNew = typeof main === 'function' && !Object.values(own).includes(main);
  return [{ ...own, ...(isNew ? { guess: main } : (main as Names)), ...named }, imported];
}

function parametersOf(text: string): Parameter[] {
  const lone = /^(?:async\s+)?([\w$]+)\s*=>/.exec(text)?.[1];
  return lone
    ? [{ name: lone, isOptional: false }]
    : parametersAt(text, Math.max(0, text.indexOf('(')))[0];
}

/** The last object of a class that the file has made itself, and perhaps trained. */
const objectOf = (names: Names, owner: unknown): object | undefined =>
  Object.values(names).findLast((each) => each?.constructor === owner) ?? undefined;

function methodsOf(prototype: Names | null): [string, unknown][] {
  if (prototype === null || prototype === Object.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => name !== 'constructor' && typeof value === 'function')
    .map(([name, { value }]): [string, unknown] => [name, value]);
  return [...new Map([...methodsOf(Object.getPrototypeOf(prototype)), ...own])];
}

function signaturesOf(names: Names, isImported: boolean): Signature[] {
  return Object.entries(names).flatMap(([name, value]): Signature[] => {
    if (typeof value !== 'function') return [];
    const text = String(value);
    if (!text.startsWith('class')) return [{ name, parameters: parametersOf(text), isImported }];
    const at = text.search(/\bconstructor\s*\(/);
    const parameters = at < 0 ? [] : parametersOf(text.slice(at));
    const owner = { name, parameters, hasObject: objectOf(names, value) !== undefined };
    return methodsOf(value.prototype).map(([name, method]) => {
      return { name, parameters: parametersOf(String(method)), owner, isImported };
    });
  });
}

const copyOf = (value: unknown): unknown =>
  value instanceof Set ? new Set(value) : [...(value as [])];

/** Calls the function or method that was taken. */
function playerOf(names: Names, call: Call, knowledge: Knowledge, handIn: Names): Play {
  let view: View;
  let words: string[] | undefined;
  let game: number | undefined;
  const inputs: Record<Input, () => unknown> = {
    pattern: () => view.pattern,
    mask: () => [...view.pattern],
    spaced: () => `${[...view.pattern].join(' ')} `,
    guessed: () => [...view.guessed],
    guessedSet: () => new Set(view.guessed),
    missed: () => view.guessed.filter((letter) => !view.pattern.includes(letter)),
    lives: () => view.livesLeft ?? knowledge.alphabet.length,
    // One copy lasts for a game, so that a bot may cross words out.
    words: () => (words ??= [...knowledge.words]),
    alphabet: () => [...knowledge.alphabet],
    options: () => knowledge.options,
    view: () => ({ ...knowledge, ...view }),
    bot: () => handIn,
  };
  const given = (wanted: Call['inputs']): unknown[] =>
    wanted.map((input) => (input ? inputs[input]() : undefined));
  const Owner = call.owner && (names[call.owner.name] as new (...inputs: unknown[]) => object);
  const needs = call.owner?.inputs;
  const made = Owner && (needs ? new Owner(...given(needs)) : objectOf(names, Owner));
  const holder = (made ?? names) as Names;
  const atFirst = Object.entries(Owner ? holder : {})
    .filter(([, value]) => Array.isArray(value) || value instanceof Set)
    .map(([key, value]) => [key, copyOf(value)] as const);

  /** A course's own loop would have made a new object, or reset this one. */
  function beginGame(): void {
    words = undefined;
    for (const [key, value] of atFirst) holder[key] = copyOf(value);
    for (const reset of Owner ? [holder.reset, holder.newGame] : []) {
      if (typeof reset === 'function' && reset.length === 0) reset.call(holder);
    }
  }

  return (asked, number) => {
    view = asked as View;
    if (number !== game) beginGame();
    game = number;
    for (const key of Owner && view.guessed ? ['guessed_letters', 'guessedLetters'] : []) {
      holder[key] = holder[key] instanceof Set ? new Set(view.guessed) : [...view.guessed];
    }
    return (holder[call.name] as Callable)(...given(call.inputs));
  };
}

/** Runs the file and takes its function. Rejects with a `BotFault`. It makes `Math.random` seeded. */
export async function startJavaScript(
  setup: JavaScriptSetup,
): Promise<Pick<RunningBot, 'guess' | 'choose' | 'notes'>> {
  const { bot, adapter, knowledge, role } = setup;
  const fail = (thrown: unknown): never => {
    throw faultFrom(thrown, linesOf(bot));
  };
  const skipped: Failure[] = [];
  const handIn = await run(bot, (thrown, line) => {
    const error = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : cited(thrown);
    skipped.push({ error, line: String(line), detail: faultFrom(thrown, linesOf(bot)).detail });
  }).catch(fail);
  const [own, imported] = adapter ? await run(adapter, fail) : handIn;

  return afterSkipping(skipped, () => {
    const signatures = [...signaturesOf(imported, true), ...signaturesOf(own, false)];
    const { call, note } = takeFunction(
      signatures,
      { ...setup, isAdapter: !!adapter },
      (adapter ?? bot).name,
    );
    let play: Play;
    try {
      play = playerOf({ ...imported, ...own }, call, knowledge, { ...handIn[1], ...handIn[0] });
    } catch (thrown) {
      fail(thrown);
    }

    async function answer(view: View | DealView, game: number): Promise<Reply> {
      const { random } = Math;
      Math.random = view.random;
      const value = await (async () => play(view, game))()
        .catch(fail)
        .finally(() => (Math.random = random));
      if (typeof value === 'string') return replyOf(value, role);
      throw notText(cited(value), role);
    }
    return {
      guess: answer,
      choose: (view) => answer(view, view.deal),
      notes: [note, ...skippedNotes(skipped)],
    };
  });
}
