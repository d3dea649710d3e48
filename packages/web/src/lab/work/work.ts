// Has the lab's worker do a job.
import { errorText } from '@hangman-lab/messages';
import { useEffect, useState } from 'preact/hooks';
import type { Settled } from '../../ui/use-promise.ts';
import helperAddress from './helper-worker.ts?worker&url';
import type { LabJobs } from './lab-worker.ts';
import LabWorker from './lab-worker.ts?worker';
import { pool } from './pool.ts';

export const work = pool<LabJobs>(LabWorker);

export const HELPERS = new URL(helperAddress, location.href).href;

/** Gets ready for the first click, and has the device keep what a run needs. A job that fails says why. */
export function warmUp(): void {
  // One worker is to play, and one to analyze.
  Promise.allSettled([
    work('wake', null),
    work('wake', null),
    fetch(HELPERS).then((got) => got.blob()),
  ]);
}

/** A job that is nearly done is left to finish, since a new worker takes longer to start. */
const GRACE_MS = 500;

/** Begins again whenever one of `inputs` changes, and ends the job that is no longer wanted. */
export function useJob<Value, News = never>(
  start: (hooks: { signal: AbortSignal; onNews: (news: News) => void }) => Promise<Value>,
  inputs: readonly unknown[],
): Settled<Value> & { readonly news?: News } {
  const [state, setState] = useState<Settled<Value> & { news?: News; inputs: typeof inputs }>();
  useEffect(() => {
    const ending = new AbortController();
    let isWanted = true;
    const show = (part: object): void => {
      if (isWanted) setState((was) => ({ ...(was?.inputs === inputs && was), ...part, inputs }));
    };
    start({ signal: ending.signal, onNews: (news) => show({ news }) }).then(
      (value) => show({ value }),
      (error) => show({ error: errorText(error) }),
    );
    return () => {
      isWanted = false;
      setTimeout(() => ending.abort(), GRACE_MS);
    };
  }, inputs);
  return state?.inputs.every((input, at) => input === inputs[at]) ? state : {};
}
