// Loads a run's players on this thread, and sets a table for them.
import {
  CannotStart,
  type LoadedChooser,
  type LoadedGuesser,
  type LoadOptions,
  loadChooser,
  loadGuesser,
  type Reference,
  referenceText,
} from '@hangman-lab/bots';
import { Alphabet, findGuesser, Lexicon, Table } from '@hangman-lab/engine';
import { playBy } from '@hangman-lab/engine/mixed-play';
import { UserError } from '@hangman-lab/messages';
import { type Activity, CHOOSER } from './activity.ts';
import { excerptOf } from './excerpt.ts';
import type { Assignment, LeftOut, PackedList, RunSetup, StartedPlayers } from './types.ts';

/** What the thread that plays was asked to do, and what it has to offer the bots. */
export interface Surroundings extends Assignment, Pick<LoadOptions, 'launch'> {
  /** Whether `launch` runs modules on this very thread. */
  readonly hostsModules?: boolean;
  readonly activity: Activity;
  /** Aborts when the thread is to stop playing. */
  readonly signal: AbortSignal;
  onNotice(notice: string): void;
}

export interface Players {
  readonly table: Table;
  readonly dictionary: Lexicon;
  readonly known: Lexicon;
  readonly chooser: LoadedChooser;
  /** Those that started. */
  readonly guessers: readonly LoadedGuesser[];
  readonly started: StartedPlayers;
}

export function referencesOf({ guessers, chooser }: RunSetup): Reference[] {
  return 'word' in chooser ? [...guessers] : [...guessers, chooser];
}

/** Those that could run on the thread that plays. */
export function modulesOf(setup: RunSetup): Reference[] {
  if (setup.running?.sandbox) return [];
  return referencesOf(setup).filter(({ kind }) => kind === 'module');
}

/** Whether no game can take long enough to notice. */
export function isQuick(setup: RunSetup): boolean {
  return (
    referencesOf(setup).every(({ kind }) => kind === 'built-in') &&
    setup.guessers.every(({ target }) => !findGuesser(target).traits.searches)
  );
}

function fixedChooser(word: string): LoadedChooser {
  return { name: 'fixed', recipe: 'fixed', builtIn: { deal: () => word }, stop: async () => {} };
}

/** Each player is added to `running` as it starts. The caller must stop them all, come what may. */
export async function loadPlayers(
  { setup, activity, launch, hostsModules, signal, onNotice }: Surroundings,
  running: Promise<{ stop(): Promise<void> }>[],
): Promise<Players> {
  const { lists, rules, seed } = setup;
  const alphabet = new Alphabet(lists.alphabet);
  const unpack = ({ text, weights, mixes }: PackedList): Lexicon =>
    Object.assign(new Lexicon(text, alphabet, weights, { knownShare: lists.knownShare }), {
      mixes: mixes && playBy(mixes),
    });
  const dictionary = unpack(lists.dictionary);
  const known = lists.known === undefined ? dictionary : unpack(lists.known);
  const isStrict = setup.onFault === 'forfeit';

  /** Processes start side by side, but modules on this thread in turn, so that a slow one is known. */
  let queue: Promise<unknown> = Promise.resolve();
  function start<Loaded extends LoadedGuesser | LoadedChooser>(
    reference: Reference,
    who: number,
    load: (options: LoadOptions) => Promise<Loaded>,
  ): Promise<Loaded> {
    const onOutput = isStrict
      ? excerptOf(reference.label ?? referenceText(reference), onNotice)
      : undefined;
    const options = {
      ...setup.running,
      timeLimit: setup.botTimeout,
      isStrict,
      launch,
      signal,
      onOutput,
      onRestarted: () => activity.restartClock(),
      onNotice,
    };
    const isHosted = hostsModules && reference.kind === 'module';
    const loading = isHosted
      ? queue.then(() => {
          activity.begin(who);
          return load(options).finally(() => activity.end());
        })
      : load(options);
    if (isHosted) queue = loading;
    running.push(loading);
    return loading;
  }

  const instances = new Map<string, Promise<LoadedGuesser>>();
  const leftOut: LeftOut[] = [];
  const guessersLoading = setup.guessers.map(async (reference, index) => {
    const loading =
      instances.get(reference.identity) ??
      start(reference, index, (options) => loadGuesser(reference, { ...options, known }));
    instances.set(reference.identity, loading);
    try {
      return await loading;
    } catch (error) {
      if (!isStrict || !(error instanceof UserError) || signal.aborted) throw error;
      const detail = error instanceof CannotStart && error.detail;
      leftOut.push({ index, reason: error.message, ...(detail && { detail }) });
      return undefined;
    }
  });
  const picked = setup.chooser;
  const [chooser, ...loaded] = await Promise.all([
    'word' in picked
      ? fixedChooser(picked.word)
      : start(picked, CHOOSER, (options) => loadChooser(picked, { ...options, dictionary, seed })),
    ...guessersLoading,
  ]);

  const guessers = loaded.filter((guesser) => guesser !== undefined);
  return {
    table: new Table({ rules, seed, chooser: chooser.builtIn, dictionary, known }),
    dictionary,
    known,
    chooser,
    guessers,
    started: {
      guessers: guessers.map(({ name, recipe, notes }) => ({ name, recipe, notes })),
      leftOut: leftOut.sort((a, b) => a.index - b.index),
      chooser: { name: chooser.name, recipe: chooser.recipe, notes: chooser.notes },
    },
  };
}
