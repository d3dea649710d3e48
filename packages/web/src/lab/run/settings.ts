// What the Run form holds, and the run that it asks for.
import { CHOOSERS, GUESSERS } from '@hangman-lab/engine';
import { commandWords } from '@hangman-lab/simulator/command-line';
import type { RunRequest } from '@hangman-lab/simulator/options';
import {
  type RuleOptions,
  type RunWordOptions,
  randomSeed,
} from '@hangman-lab/simulator/shared-options';
import { shelf } from '../../storage/store.ts';
import { playStudy } from '../results/study.ts';
import { fileNameOf } from '../results/word-fields.tsx';
import { HELPERS, work } from '../work/work.ts';

export interface Settings extends RuleOptions {
  readonly kind: 'solo' | 'duel' | 'tournament';
  readonly player2: string;
  readonly player3: string;
  readonly first: 'alternate' | 'both' | '2' | '3';
  readonly guessers: readonly string[];
  /** Whether a tournament's guessers each play alone. */
  readonly isSolo?: boolean;
  readonly chooser: string;
  readonly games?: number;
  readonly seed?: number;
  readonly startsSlowly: boolean;
  readonly words: RunWordOptions;
}

export const USUAL: Settings = {
  kind: 'duel',
  player2: 'candidate',
  player3: 'frequency',
  first: 'alternate',
  guessers: ['random', 'frequency', 'candidate', 'entropy'],
  chooser: 'shuffle',
  games: 2000,
  startsSlowly: true,
  words: {},
};

const isGuesser = (name?: string): boolean => GUESSERS.some((each) => each.name === name);

const stored = shelf<Settings>(
  'lab-run',
  ({ player2, player3, guessers = [''], chooser, words }) =>
    [player2, player3, ...guessers].every(isGuesser) &&
    CHOOSERS.some(({ name }) => name === chooser) &&
    words !== undefined,
);

let latest: Settings | undefined;

export const lastSettings = (): Settings => latest ?? stored.get('settings') ?? USUAL;

/** A word list may be too large to store, so it lasts only as long as the tab. */
export function keepSettings(settings: Settings): void {
  latest = settings;
  const { minLength, maxLength, holdout, word } = settings.words;
  stored.set('settings', { ...settings, words: { minLength, maxLength, holdout, word } });
}

function requestOf(settings: Settings): RunRequest {
  const { kind, player2, player3, first, guessers, chooser, games, seed, words } = settings;
  const isSolo = kind === 'solo' || (kind === 'tournament' && settings.isSolo === true);
  const { lives, hitAgain, wholeWord, wrongWordCost } = settings;
  const shared = {
    // Left unsaid, the usual chooser gives way to a list's counts.
    chooser: chooser === USUAL.chooser ? undefined : chooser,
    ...words,
    lives,
    hitAgain: hitAgain && !isSolo,
    wholeWord,
    wrongWordCost: wholeWord ? wrongWordCost : undefined,
    games,
    seed,
  };
  if (kind === 'tournament') return { kind, options: { guessers, solo: isSolo, ...shared } };
  const rival = isSolo
    ? { player3: 'none' }
    : { player3, first: first === USUAL.first ? undefined : first, allowSame: player2 === player3 };
  return { kind: 'match', options: { player2, ...rival, ...shared } };
}

export function commandsOf(settings: Settings): unknown[][] {
  const { dictionary, known } = settings.words;
  // A name that starts with a dash would be taken for a flag.
  const [own, other] = [dictionary, known].map((list) => fileNameOf(list)?.replace(/^-/, './-'));
  const words = { ...settings.words, dictionary: own, known: other };
  return [commandWords(requestOf({ ...settings, words })), ['hangman-analyzer', 'report']];
}

export function startRun(given: Settings): Promise<void> {
  const settings = { ...given, seed: given.seed ?? randomSeed() };
  const input = {
    request: requestOf(settings),
    startsSlowly: settings.startsSlowly,
    helpers: HELPERS,
  };
  return playStudy(
    'run',
    { name: 'results.csv', words: settings.words, commands: commandsOf(settings) },
    (onNews, signal) => work('play', input, { onNews, signal }),
  );
}
