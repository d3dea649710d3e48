// Settles all that can be settled about a run before its players start. It writes no file.

import { filesOf, parseReference, type Reference } from '@hangman-lab/bots';
import { Draws, findChooser, rulesFrom } from '@hangman-lab/engine';
import { grouped, UserError } from '@hangman-lab/messages';
import type { LoggedWords } from '@hangman-lab/results/bot-log';
import type { WordList } from '@hangman-lab/word-lists';
import { RUN_OPTIONS, type RunOptions, type RunRequest } from '../options.ts';
import type { Platform } from '../platform.ts';
import type { PackedList, RunSetup } from '../playing/types.ts';
import { type Contest, matchOf, tournamentOf } from './contest.ts';
import { refuseTwins } from './entrants.ts';
import { runningOf } from './running.ts';
import { readRunWords } from './words.ts';

export interface Plan {
  readonly contest: Contest;
  readonly setup: RunSetup;
  /** The ids of the word lists, as the rows record them. `known` is `null` if it is the dictionary. */
  readonly listIds: { readonly dictionary: string; readonly known: string | null };
  readonly words: LoggedWords;
  /** How many words are dealt in the whole run. */
  readonly deals: number;
  /** If not, a run that is resumed keeps the size that it had. */
  readonly isSizeGiven: boolean;
  /** The files that the run reads, and so must not write. */
  readonly inputs: readonly string[];
  readonly notices: readonly string[];
}

function chooserOf({ chooser, word, weighted }: RunOptions): Reference {
  if (chooser !== undefined && word !== undefined) {
    throw new UserError('--word cannot be used with --chooser, as both say which words to play.');
  }
  const reference = parseReference(
    chooser ?? (weighted ? 'weighted' : RUN_OPTIONS.chooser.default),
  );
  // A misspelt name should not have to wait for a long list to be read.
  if (reference.kind === 'built-in') findChooser(reference.target);
  return reference;
}

function packed({ text, size, weights }: WordList): PackedList {
  return { text, size, weights: weights && Float64Array.from(weights) };
}

function dealsOf(games: RunOptions['games'], legs: number, words: number, seed: number): number {
  if (games === 'all') return words;
  return Math.ceil((games ?? 1 + new Draws(seed, 'games').below(words, 0)) / legs);
}

export async function planRun(
  request: RunRequest,
  seed: number,
  platform: Platform,
): Promise<Plan> {
  const { options } = request;
  const running = await runningOf(options, platform);
  const contest = await (request.kind === 'match'
    ? matchOf(request.options, platform)
    : tournamentOf(request.options, platform));
  const { entrants, solo, legs, hasHandIns } = contest;
  if (!options.allowSame) refuseTwins(entrants);
  const chooser = chooserOf(options);
  const { dictionary, known, word, alphabet, ...read } = await readRunWords(
    options,
    seed,
    platform.readWordList,
  );

  const { lives, hitAgain, wholeWord, wrongWordCost, games = contest.defaultGames } = options;
  const notices = [...read.notices, ...contest.notices];
  if (typeof games === 'number' && games % legs !== 0) {
    notices.push(`Each word is played twice, so --games is rounded up to ${grouped(games + 1)}.`);
  }
  if (options.weighted && dictionary.weights === undefined && options.chooser === undefined) {
    notices.push('The dictionary has no counts, so each of its words is as likely as any other.');
  }
  const { holdout, minLength, maxLength, weighted, column, encoding, foldAccents } = options;
  const reading = { minLength, maxLength, weighted, column, encoding, foldAccents };
  const dealer = chooser.kind === 'built-in' && word === undefined ? chooser.target : undefined;
  return {
    contest,
    setup: {
      guessers: entrants,
      chooser: word === undefined ? chooser : { word },
      lists: {
        alphabet,
        dictionary: packed(dictionary),
        known: known && packed(known),
        knownShare: read.knownShare,
      },
      rules: rulesFrom({ solo, lives, hitAgain, wholeWord: wholeWord || undefined, wrongWordCost }),
      seed,
      onFault: options.onFault ?? (hasHandIns ? 'forfeit' : RUN_OPTIONS.onFault.default),
      hasHandIns,
      botTimeout: options.botTimeout ?? RUN_OPTIONS.botTimeout.default,
      running,
      jobs: options.jobs,
      inMemory: read.paths.length === 0 && options.jobs === undefined,
    },
    listIds: { dictionary: dictionary.id, known: known?.id ?? null },
    words: { ...read.ownPaths, chooser: dealer, word, holdout, ...reading },
    deals: dealsOf(games, legs, dictionary.size, seed),
    isSizeGiven: options.games !== undefined,
    inputs: [...read.paths, ...[...entrants, chooser].flatMap(filesOf)].concat(
      options.adapter ?? [],
    ),
    notices,
  };
}
