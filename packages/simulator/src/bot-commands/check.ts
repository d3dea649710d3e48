// `check`: plays each bot a few awkward games, and gives all the problems of all of them.
import { parseReference, type Reference, referenceText } from '@hangman-lab/bots';
import { Alphabet, Lexicon } from '@hangman-lab/engine';
import { checkOptionNames, checkType, listed, printable, UserError } from '@hangman-lab/messages';
import { readWordList } from '@hangman-lab/word-lists/node';
import { excerptOf } from '../playing/excerpt.ts';
import { awkwardGames } from './awkward-games.ts';
import type { BotCheck, CheckOptions, CheckResult } from './check-types.ts';
import { type Examination, examine } from './examination.ts';

export type { BotCheck, BotProblem, CheckOptions, CheckResult } from './check-types.ts';

const OPTIONS = ['bots', 'chooser', 'dictionary', 'botTimeout', 'signal', 'onNotice'];
/** A bot that hangs should not hold up the rest, nor should so many run that they slow each other. */
const AT_ONCE = 4;
const MOST_PROBLEMS = 5;

async function referencesTo({ bots, onNotice }: CheckOptions): Promise<Reference[]> {
  if (!Array.isArray(bots) || bots.length === 0) {
    throw new UserError('Give "bots" as an array of the bots to check.');
  }
  const references: Reference[] = [];
  for (const bot of bots) {
    const folder =
      typeof bot === 'string' && (await (await import('@hangman-lab/bots/folder')).botsIn(bot));
    if (folder && folder.bots.length === 0) {
      throw new UserError(
        `The folder ${printable(bot)} has no bots. A bot's file ends in .py, .mjs, .js or .cjs.`,
      );
    }
    if (folder && folder.passedOver.length > 0) {
      onNotice?.(`Passed over in ${bot}, as not a bot: ${listed(folder.passedOver)}.`);
    }
    references.push(...(folder ? folder.bots : [parseReference(bot)]));
  }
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
): Promise<{ name: string; result: Promise<BotCheck> }[]> {
  checkOptionNames(options, OPTIONS);
  const { chooser = false, botTimeout = 10, signal, onNotice } = options;
  checkType('chooser', chooser, 'boolean');
  if (typeof botTimeout !== 'number' || !(botTimeout > 0)) {
    throw new UserError('Give "botTimeout" as a number of seconds above 0.');
  }
  const references = await referencesTo(options);
  const list = await readWordList(options.dictionary, {});
  const words = new Lexicon(list.words, Alphabet.of(list.words));
  const shared = {
    words,
    games: awkwardGames(words),
    timeLimit: botTimeout,
    isStrict: true,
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

export async function check(options: CheckOptions): Promise<CheckResult> {
  const results = (await startChecks(options)).map(({ result }) => result);
  await Promise.allSettled(results);
  const bots = await Promise.all(results);
  return { ok: bots.every(({ problems }) => problems.length === 0), bots };
}
