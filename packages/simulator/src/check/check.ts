// `check`: plays each bot a few awkward games, and gives all the problems of all of them.

import { parseReference, type Reference, referenceText } from '@hangman-lab/bots';
import { Alphabet, Lexicon } from '@hangman-lab/engine';
import { checkOptions, type OptionsOf, UserError } from '@hangman-lab/messages';
import { CHECK_OPTIONS } from '../options.ts';
import { runningOf, sandboxReminder } from '../plan/running.ts';
import type { Platform } from '../platform.ts';
import { excerptOf } from '../playing/excerpt.ts';
import { SCRIPT_OPTIONS, type ScriptOptions } from '../shared-options.ts';
import { awkwardGames } from './awkward-games.ts';
import { type BotCheck, type Examination, examine } from './examination.ts';

type Given = OptionsOf<typeof CHECK_OPTIONS>;

export interface CheckOptions extends Given, ScriptOptions {
  readonly bots: NonNullable<Given['bots']>;
}

export interface CheckResult {
  /** Whether no bot has a problem. */
  readonly ok: boolean;
  readonly bots: BotCheck[];
}

/** A bot that hangs should not hold up the rest, nor should so many run that they slow each other. */
const AT_ONCE = 4;
const MOST_PROBLEMS = 5;

async function referencesTo(options: CheckOptions, { botsIn }: Platform): Promise<Reference[]> {
  const { bots, onNotice } = options;
  if (!Array.isArray(bots) || bots.length === 0) {
    throw new UserError('Give "bots" as an array of the bots to check.');
  }
  const references: Reference[] = [];
  const notices: string[] = [];
  for (const bot of bots) {
    const folder = typeof bot === 'string' && (await botsIn?.(bot, options));
    if (folder) notices.push(...folder.notices, ...sandboxReminder(options));
    references.push(...(folder ? folder.bots : [parseReference(bot)]));
  }
  for (const notice of new Set(notices)) onNotice?.(notice);
  return references;
}

async function checkOne(
  reference: Reference,
  asChooser: boolean,
  shared: Examination,
): Promise<BotCheck> {
  const name = reference.label ?? referenceText(reference);
  const role = asChooser ? 'chooser' : 'guesser';
  const onOutput = excerptOf(name, (line) => shared.onNotice?.(line));
  const found = await examine(reference, role, { ...shared, onOutput });
  const { problems } = found;
  // A chooser fails as a guesser at once, and its author would rather hear that it works.
  if (!asChooser && !found.hasWorked && problems.every(({ kind }) => kind !== 'timeout')) {
    const other = await examine(reference, 'chooser', {
      ...shared,
      onOutput: () => {},
      onNotice: undefined,
    });
    if (other.problems.length === 0)
      return { name, role: 'chooser', rounds: other.rounds, problems: [], notes: other.notes };
  }
  return {
    name,
    role,
    rounds: found.rounds,
    problems: problems.slice(0, MOST_PROBLEMS),
    notes: found.notes,
  };
}

/** Starts the checks. They are in the order of the bots, and each must be awaited. */
export async function startChecks(
  options: CheckOptions,
  platform: Platform,
): Promise<{ name: string; result: Promise<BotCheck> }[]> {
  checkOptions(options, { ...CHECK_OPTIONS, ...SCRIPT_OPTIONS });
  const {
    chooser = false,
    botTimeout = CHECK_OPTIONS.botTimeout.default,
    signal,
    onNotice,
  } = options;
  const running = await runningOf(options, platform);
  const references = await referencesTo(options, platform);
  const list = await platform.readWordList(options.dictionary);
  const words = new Lexicon(list.words, Alphabet.of(list.words));
  const shared = {
    words,
    games: awkwardGames(words),
    timeLimit: botTimeout,
    ...running,
    isStrict: true,
    launch: platform.launch,
    signal,
    onNotice,
  };

  const waiting: (() => void)[] = [];
  return references.map((reference, index) => {
    const turn = new Promise<void>((go) => (index < AT_ONCE ? go() : waiting.push(go)));
    const result = turn
      .then(() => checkOne(reference, chooser, shared))
      .finally(() => waiting.shift()?.());
    result.catch(() => {});
    return { name: reference.label ?? referenceText(reference), result };
  });
}

export async function checkBots(options: CheckOptions, platform: Platform): Promise<CheckResult> {
  const results = (await startChecks(options, platform)).map(({ result }) => result);
  await Promise.allSettled(results);
  const bots = await Promise.all(results);
  return { ok: bots.every(({ problems }) => problems.length === 0), bots };
}
