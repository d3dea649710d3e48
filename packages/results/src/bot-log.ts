// The bot log, which lies beside a results file: what a run learnt of its users' bots and no row can say.
import { printable, UserError } from '@hangman-lab/messages';
import { FAULTS, type Fault } from './columns.ts';

export const BOT_LOG_FORMAT = 1;

/** A fault, and the game as it stood. */
export interface Incident {
  readonly kind: Fault;
  /** With no subject and no full stop: `repeated the letter "a"`. */
  readonly message: string;
  /** The whole error, with its traceback, just as the bot gave it. */
  readonly detail?: string;
  readonly game: number;
  readonly word: string;
  readonly pattern: string;
  /** The moves before it, as the results file writes them. */
  readonly guessed: readonly string[];
}

/** How a user's guesser has behaved. */
export interface Conduct {
  /** How often it was asked, and how long it took in all. */
  guesses: number;
  milliseconds: number;
  /** The games that it forfeited, played or not. */
  readonly faults: Record<Fault, number>;
  withdrawn: boolean;
  firstFault?: Incident;
  /**
   * Only for a bot that was found to remember words. `erased`: it was made to forget them, and gained
   * nothing. `kept`: its results may be better than its strategy.
   */
  memory?: 'erased' | 'kept';
}

export interface LoggedBot extends Conduct {
  /** As in the rows. One that was left out has its label, or else its source. */
  readonly name: string;
  /** Its path or command, as it was given. */
  readonly source: string;
  /** Sentences about its start, such as which function was taken. */
  readonly notes: readonly string[];
  /** Only for one that could not start, and so is in no row. `reason` is a sentence that names it. */
  readonly leftOut?: { readonly reason: string; readonly detail?: string };
}

/** The options that deal the run's words again, with its seed. */
export interface LoggedWords {
  /** A path from the log's own folder. There is none for the bundled list, or for words in memory. */
  readonly dictionary?: string;
  readonly known?: string;
  /** A built-in one, with its parameters. There is none for a user's chooser, or with `word`. */
  readonly chooser?: string;
  readonly word?: string;
  readonly holdout?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly weighted?: boolean;
  readonly column?: string | number;
  readonly encoding?: string;
  readonly foldAccents?: boolean;
}

export interface BotLog {
  readonly format: typeof BOT_LOG_FORMAT;
  /** As in the rows. The log says nothing about rows of any other run. */
  readonly run: string;
  /** How many of the file's rows it covers. After a kill, the file may have a few more. */
  readonly games: number;
  readonly words: LoggedWords;
  /** In the order of the field. Built-in strategies are not among them. */
  readonly bots: readonly LoggedBot[];
}

/** `class.bots.json` for `class.csv`, and for a copy of it that was compressed or saved as a workbook. */
export function botLogPath(resultsPath: string): string {
  return `${resultsPath.replace(/\.(csv|tsv|xlsx)(\.gz)?$/i, '')}.bots.json`;
}

export function formatBotLog(log: BotLog): string {
  return `${JSON.stringify(log, null, 2)}\n`;
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const amount: Check = (value) => typeof value === 'number' && value >= 0;
const among =
  (...values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const shaped =
  (checks: Readonly<Record<string, Check>>): Check =>
  (value) =>
    value instanceof Object &&
    Object.entries(checks).every(([key, check]) => check(Reflect.get(value, key)));

/** The words' options are checked by whoever uses them, as any options are. */
function isBotLog(value: unknown): value is BotLog {
  const incident = shaped({
    kind: among(...FAULTS),
    message: text,
    detail: optional(text),
    game: amount,
    word: text,
    pattern: text,
    guessed: listOf(text),
  });
  const bot = shaped({
    name: text,
    source: text,
    notes: listOf(text),
    leftOut: optional(shaped({ reason: text, detail: optional(text) })),
    guesses: amount,
    milliseconds: amount,
    faults: shaped(Object.fromEntries(FAULTS.map((kind) => [kind, amount]))),
    withdrawn: among(true, false),
    firstFault: optional(incident),
    memory: among(undefined, 'erased', 'kept'),
  });
  const words = shaped({ dictionary: optional(text), known: optional(text) });
  const format = among(BOT_LOG_FORMAT);
  return shaped({ format, run: text, games: amount, words, bots: listOf(bot) })(value);
}

/** `name` is what an error calls the file. */
export function parseBotLog(json: string, name: string): BotLog {
  let log: { format?: number } | undefined;
  try {
    log = JSON.parse(json);
  } catch {
    log = undefined;
  }
  const isNewer = Number(log?.format) > BOT_LOG_FORMAT;
  if (isBotLog(log)) return log;
  throw new UserError(
    isNewer
      ? `${printable(name)} was written by a newer version of hangman-lab. Update it to read that file.`
      : `${printable(name)} is not a bot log as the simulator writes them. Restore it, or delete it to go on without it.`,
  );
}
