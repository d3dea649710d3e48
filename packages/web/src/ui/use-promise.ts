// What a component is waiting for.
import { errorText } from '@hangman-lab/messages';
import { useEffect, useState } from 'preact/hooks';

/** Both are `undefined` until it is settled. */
export interface Settled<Value> {
  readonly value?: Value;
  readonly error?: string;
}

/** Starts the work again whenever one of `inputs` changes, and drops an answer that comes too late. */
export function usePromise<Value>(work: () => Promise<Value>, inputs: unknown[]): Settled<Value> {
  const [settled, setSettled] = useState<Settled<Value> & { inputs: unknown[] }>();
  useEffect(() => {
    let isWanted = true;
    work().then(
      (value) => isWanted && setSettled({ value, inputs }),
      (error) => isWanted && setSettled({ error: errorText(error), inputs }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return settled?.inputs.every((input, at) => input === inputs[at]) ? settled : {};
}
