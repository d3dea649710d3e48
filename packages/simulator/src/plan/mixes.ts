// Solves a run's lists for the strategies that play by the best mixes: once, before any thread starts.
import type { Reference } from '@hangman-lab/bots';
import { findChooser, findGuesser, type Rules } from '@hangman-lab/engine';
import { MIX_LIVES, type Mixes, suitsPlans } from '@hangman-lab/engine/mixes';
import type { PackedList, RunSetup } from '../playing/types.ts';
import type { ScriptOptions } from '../shared-options.ts';

const SEARCHING =
  'Working out the best mixes for these words and lives. This can take a few minutes.';

/** A search that ends sooner than this is not worth a notice. */
const NOTICE_AFTER_MS = 1000;

function needsMixes(find: typeof findChooser | typeof findGuesser, player: Reference): boolean {
  return player.kind === 'built-in' && find(player.target).traits.needsMixes === true;
}

/** The chooser's mix for the lives of the rules, and the guesser's plans too if they are wanted. */
export async function mixesFor(
  words: readonly string[],
  rules: Rules,
  { signal, onNotice }: ScriptOptions,
  withPlans = false,
): Promise<Mixes> {
  const { mixesOf } = await import('@hangman-lab/minimax/for-runs');
  const lives = Number.isFinite(rules.lives) ? rules.lives : MIX_LIVES;
  let noticeAt: number | undefined;
  const onProgress = (): void => {
    noticeAt ??= performance.now() + NOTICE_AFTER_MS;
    if (performance.now() < noticeAt) return;
    onNotice?.(SEARCHING);
    noticeAt = Number.POSITIVE_INFINITY;
  };
  return mixesOf(words, withPlans, { lives, signal, onProgress });
}

export async function withMixes(setup: RunSetup, hooks: ScriptOptions): Promise<RunSetup> {
  const { chooser, guessers, lists, rules } = setup;
  const forChooser = !('word' in chooser) && needsMixes(findChooser, chooser);
  const forGuesser = suitsPlans(rules) && guessers.some((each) => needsMixes(findGuesser, each));
  const solved = async (list: PackedList, withPlans: boolean): Promise<PackedList> => ({
    ...list,
    mixes: await mixesFor(list.text.split('\n'), rules, hooks, withPlans),
  });
  let { dictionary, known } = lists;
  const guessesDictionary = forGuesser && known === undefined;
  if (forChooser || guessesDictionary) dictionary = await solved(dictionary, guessesDictionary);
  if (forGuesser && known !== undefined) known = await solved(known, true);
  return { ...setup, lists: { ...lists, dictionary, known } };
}
