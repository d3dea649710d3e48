// The page's end of the line. Each job has a worker to itself, so that it can be ended at any moment.
import type { Job, Reply } from './serve.ts';

/** One to play and one to analyze. A worker that is kept is warm, but holds on to its memory. */
const MOST_IDLE = 2;
export const BROKEN =
  'The work could not be done. The lab may not be on this device yet: go online, and reload the page.';

type NewsOf<Work extends Job> = Parameters<Work>[1] extends ((news: infer News) => void) | undefined
  ? News
  : never;

interface Hooks<News> {
  readonly onNews?: (news: News) => void;
  /** Aborting ends the worker, and the job rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly transfer?: Transferable[];
}

export type Pool<Jobs extends Record<string, Job>> = <Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  hooks?: Hooks<NewsOf<Jobs[Name]>>,
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

export function pool<Jobs extends Record<string, Job>>(Kind: new () => Worker): Pool<Jobs> {
  const idle: Worker[] = [];
  return (name, input, { onNews, signal, transfer = [] } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = idle.pop() ?? new Kind();
      function release(isSound: boolean): void {
        signal?.removeEventListener('abort', abort);
        [worker.onmessage, worker.onerror] = [null, null];
        if (isSound && idle.length < MOST_IDLE) idle.push(worker);
        else worker.terminate();
      }
      function fail(reason: unknown): void {
        release(false);
        reject(reason);
      }
      const abort = (): void => fail(signal?.reason);
      signal?.addEventListener('abort', abort);
      worker.onerror = () => fail(new Error(BROKEN));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('news' in data) onNews?.(data.news as never);
        else if ('error' in data) fail(new Error(data.error));
        else {
          release(true);
          resolve(data.answer as never);
        }
      };
      worker.postMessage({ name, input }, transfer);
    });
}
