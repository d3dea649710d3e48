// Plays a class's tournament, and then has its mark sheet and feedback pages made.
import { errorText } from '@hangman-lab/messages';
import { commandWords } from '@hangman-lab/simulator/command-line';
import type { FieldOptions, RunRequest } from '@hangman-lab/simulator/options';
import { type RunWordOptions, randomSeed } from '@hangman-lab/simulator/shared-options';
import { observable } from '../../../storage/observable.ts';
import { fileNameOf } from '../../results/word-fields.tsx';
import type { Marking } from '../work/bots-worker.ts';
import type { Given } from '../work/given.ts';
import { playBotStudy, work } from '../work/work.ts';
import type { ClassFolder } from './dropped.ts';

export const SLOT = 'class';
const RESULTS = 'class.csv';
const YARDSTICK = 'frequency';

export interface Settings
  extends Pick<FieldOptions, 'solo' | 'lives' | 'seed' | 'botTimeout' | 'subfolders'> {
  readonly games: number | undefined;
  readonly words: RunWordOptions;
  readonly adapter?: File | undefined;
  readonly handIns?: ClassFolder | undefined;
}

export const settings = observable<Settings>({
  solo: true,
  lives: 6,
  games: 200,
  botTimeout: 10,
  words: {},
});

export interface Marks {
  /** The lines that the run has shown of the bots' prints, each after its name in brackets. */
  readonly printed: readonly string[];
  /** Of the pages, while they are being made. */
  readonly share?: number;
  readonly marking?: Marking;
  readonly error?: string;
}

export const marks = observable<Marks>({ printed: [] });

/** The folder and the adapter, as a run is told of them. */
export function fieldOf(
  { folder, given }: ClassFolder,
  { adapter, subfolders }: Settings,
): { given: Given; folder: string; options: Pick<FieldOptions, 'adapter' | 'subfolders'> } {
  const more = adapter ? [{ name: adapter.name, content: adapter }] : [];
  return {
    given: { ...given, files: [...given.files, ...more] },
    folder: `./${folder}`,
    options: { adapter: adapter?.name, subfolders },
  };
}

let marking = new AbortController();

export async function playClass(handIns: ClassFolder, chosen: Settings): Promise<void> {
  marking.abort();
  marking = new AbortController();
  const { signal } = marking;
  const amend = (changes: Partial<Marks>): void => {
    if (!signal.aborted) marks.set({ ...marks.get(), ...changes });
  };
  marks.set({ printed: [] });

  const { solo, lives, games, botTimeout, words, seed = randomSeed() } = chosen;
  const { given, folder, options: field } = fieldOf(handIns, chosen);
  const options = {
    guessers: [folder, YARDSTICK],
    solo,
    lives,
    games,
    seed,
    botTimeout,
    ...field,
    ...words,
  };
  const request: RunRequest = { kind: 'tournament', options };
  const lists = { dictionary: fileNameOf(words.dictionary), known: fileNameOf(words.known) };
  const commands = [
    [...commandWords({ kind: 'tournament', options: { ...options, ...lists } }), '--out', RESULTS],
    ['hangman-analyzer', 'leaderboard', RESULTS],
    ['hangman', 'feedback', RESULTS, '--out', 'feedback'],
  ];
  const facts = { name: RESULTS, words, commands };
  const file = await playBotStudy(SLOT, facts, { request, given }, (news) => {
    const isPrint = 'notice' in news && news.notice.startsWith('[');
    if (isPrint) amend({ printed: [...marks.get().printed, news.notice] });
    return !isPrint;
  });
  if (file === undefined) return;
  amend({ share: 0 });
  await work('mark', { file, words }, { signal, onNews: (share) => amend({ share }) }).then(
    (made) => amend({ marking: made, share: undefined }),
    (error) => amend({ error: errorText(error), share: undefined }),
  );
}
