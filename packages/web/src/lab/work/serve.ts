// A worker's end of the line: it does the jobs that the page asks for.
import { errorText } from '@hangman-lab/messages';

/** It may `tell` the page how it is getting on, as often as it likes. */
export type Job = (input: never, tell: (news: unknown) => void) => Promise<unknown>;

export type Reply =
  { readonly news: unknown } | { readonly answer: unknown } | { readonly error: string };

export function serve(jobs: Readonly<Record<string, Job>>): void {
  const reply = (message: Reply): void => postMessage(message);
  // Set rather than added, so that a browser which loads the worker's code twice does each job once.
  self.onmessage = async ({ data: { name, input } }) => {
    try {
      reply({ answer: await jobs[name](input as never, (news) => reply({ news })) });
    } catch (error) {
      reply({ error: errorText(error) });
    }
  };
}
