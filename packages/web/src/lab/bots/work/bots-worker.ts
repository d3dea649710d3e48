// The entry point of the worker that plays bots' games. It knows the secret words, and runs nobody's code.
import { feedback } from '@hangman-lab/advice';
import type { RunWordOptions } from '@hangman-lab/simulator/shared-options';
import { strToU8, zipSync } from 'fflate';
import type { ResultsFile } from '../../work/analysis.ts';
import { serve } from '../../work/serve.ts';
import { wordOptions } from '../../work/words.ts';
import { callRoll } from './given.ts';
import { playBots } from './play.ts';
import { compareScores, scoreOf } from './scores.ts';

export interface Marking {
  /** The mark sheet, and then a page for each hand-in, in the order of their names. */
  readonly files: Awaited<ReturnType<typeof feedback>>;
  readonly zip: Blob;
}

/** Tells the share of the pages that is made. */
async function mark(
  { file: { name, content, log }, words }: { file: ResultsFile; words: RunWordOptions },
  tell: (share: number) => void,
): Promise<Marking> {
  const onProgress = (done: number, total: number): void => tell(done / total);
  const files = await feedback({ name, content }, { ...wordOptions(words), bots: log, onProgress });
  const zip = zipSync(Object.fromEntries(files.map((file) => [file.name, strToU8(file.content)])));
  return { files, zip: new Blob([zip as Uint8Array<ArrayBuffer>]) };
}

const JOBS = { playBots, callRoll, scoreOf, compareScores, mark };

export type BotJobs = typeof JOBS;

serve(JOBS);
