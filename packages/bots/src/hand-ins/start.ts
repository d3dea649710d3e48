// Starts a bot's file in the form that it seems to have, and tries the other form where that may be it.
import { printable, UserError } from '@hangman-lab/messages';
import { BotFault } from '../fault.ts';
import { lookedFor, type Wanted } from '../functions/conventions.ts';
import { signaturesIn } from '../functions/signatures.ts';
import { NO_BOT_EXPORTED } from '../object-bot.ts';
import type { Launcher, RunningBot } from '../running-bot.ts';
import type { Entry } from './entry.ts';
import type { CodeFile } from './forms.ts';

/** How a platform runs the file. `Adapter` is its kind of teacher's adapter. */
export interface Starters<Adapter> {
  asFunction(adapter: Adapter | undefined): Promise<RunningBot>;
  /** As a program that speaks the protocol, or a module that exports an object. */
  asReleased(): Promise<RunningBot>;
}

export const isError = (fault: unknown): fault is BotFault =>
  fault instanceof BotFault && fault.kind === 'error';

/** Refuses a teacher's adapter that is none. `read` is called only for a name that may be one. */
export function checkAdapter(path: string, read: () => CodeFile): void {
  const file = /\.([cm]?js|py)$/i.test(path) ? read() : undefined;
  if (file && signaturesIn(file.text, file.language).length > 0) return;
  const wanted = { role: 'guesser', isAdapter: true } as const;
  throw new UserError(
    `The adapter ${printable(path)} must be a .py or .js file with ${lookedFor(wanted)}.`,
  );
}

async function startByForm<Adapter extends CodeFile>(
  { file, form }: Entry,
  given: Adapter | undefined,
  wanted: Wanted,
  { asFunction, asReleased }: Starters<Adapter>,
): Promise<RunningBot> {
  const adapter =
    given?.language === file.language && wanted.role === 'guesser' ? given : undefined;
  const isFunction =
    form.rank !== undefined || !!adapter || !!file.cells || wanted.pick !== undefined;
  if (isFunction && !form.isReleased && !form.mayExportBot) return asFunction(adapter);
  try {
    return await asReleased();
  } catch (fault) {
    if (!isError(fault)) throw fault;
    const needs = `needs ${lookedFor(wanted)}`;
    if (fault.message === NO_BOT_EXPORTED) {
      const none = new BotFault(
        'error',
        `${needs}, or else a default export like { name, create }`,
      );
      if (!isFunction) throw none;
      return asFunction(adapter).catch((other) => Promise.reject(form.isReleased ? none : other));
    }
    if (form.isReleased) throw fault;
    if (isFunction) return asFunction(adapter);
    if (file.language !== 'python' || /SyntaxError|^needs Python/.test(fault.message)) throw fault;
    throw new BotFault(
      'error',
      `${fault.message}. It ${needs}, or else to answer in JSON lines`,
      fault,
    );
  }
}

export async function launchEntry<Adapter extends CodeFile>(
  entry: Entry,
  adapter: Adapter | undefined,
  wanted: Wanted,
  starters: Starters<Adapter>,
): ReturnType<Launcher> {
  const bot = await startByForm(entry, adapter, wanted, starters);
  const isAdapted = adapter?.language === entry.file.language && !entry.form.isReleased;
  return {
    bot: { ...bot, notes: [...entry.notes, ...(bot.notes ?? [])] },
    source: [entry.source, wanted.pick, isAdapted && adapter?.text].filter(Boolean).join('\n#'),
  };
}
