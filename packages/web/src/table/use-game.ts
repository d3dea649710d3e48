// A game in progress. What is stored is its seed and its inputs, so a reload or a second tab comes to
// the same place, and gains nothing.
import { errorText } from '@hangman-lab/messages';
import { shortHash } from '@hangman-lab/text/hash';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { results, today } from '../storage/records.ts';
import { newId, shelf, useStore } from '../storage/store.ts';
import { player, type Table } from './line.ts';
import type { Setup, Snapshot } from './protocol.ts';

interface Play {
  /** It is the seed too. */
  readonly id: string;
  /** The hash of the setup. */
  readonly of: string;
  /** The words that are being practised. */
  readonly only?: readonly string[];
  readonly inputs: readonly object[];
  /** When this round was dealt. */
  readonly since: number;
}

export interface Game<Input, View> {
  /** None until the worker has answered. */
  readonly shown?: Snapshot<View>;
  readonly error?: string;
  /** Whether `shown` has taken every input. */
  readonly isCurrent: boolean;
  /** The game as far as it is shown. */
  readonly table: Table;
  readonly since: number;
  send(...inputs: Input[]): void;
  restart(only?: readonly string[]): void;
}

const plays = shelf<Play>(
  'play',
  ({ id, inputs, since }) =>
    typeof id === 'string' && Array.isArray(inputs) && Number.isFinite(since),
);

const newPlay = (of: string, only?: readonly string[]): Play => ({
  id: newId(),
  of,
  only,
  inputs: [],
  since: Date.now(),
});

/** A slot holds one game. Another setup starts another game in it. */
export function useGame<Input extends { type: string }, View>(
  slot: string,
  setup: Setup,
): Game<Input, View> {
  useStore();
  const json = JSON.stringify(setup);
  const fresh = useMemo(() => newPlay(shortHash(json)), [json]);
  const stored = (): Play => {
    const play = plays.get(slot);
    return play?.of === fresh.of ? play : fresh;
  };
  useLayoutEffect(() => {
    if (stored() === fresh) plays.set(slot, fresh);
  }, [fresh]);

  const { id, only, inputs, since } = stored();
  const [last, setLast] = useState<{ id: string; shown?: Snapshot<View>; error?: string }>();
  const table = { id, setup: { ...setup, seed: id, only }, inputs };
  useLayoutEffect(() => {
    player.ask('view', table).then(
      (shown) => {
        const play = stored();
        if (shown.settled && play.id === id && play.inputs.length >= shown.taken) {
          plays.set(slot, { ...play, inputs: play.inputs.with(shown.taken - 1, shown.settled) });
        }
        setLast({ id, shown: shown as Snapshot<View> });
      },
      (error) => setLast({ id, error: errorText(error) }),
    );
  }, [id, inputs.length]);

  const { shown, error } = last?.id === id ? last : {};
  return {
    shown,
    error,
    isCurrent: shown?.taken === inputs.length,
    table: { ...table, inputs: inputs.slice(0, shown?.taken) },
    since,
    send(...more) {
      const play = stored();
      const dealt = more.some(({ type }) => type === 'next') ? Date.now() : play.since;
      plays.set(slot, { ...play, since: dealt, inputs: [...play.inputs, ...more] });
    },
    restart: (words) => plays.set(slot, newPlay(fresh.of, words)),
  };
}

/** Counts a round once it has ended, as `won` tells. Gives its id. */
export function useResult({ id, setup }: Table, round: number, won: boolean | undefined): string {
  const key = `${id}-${round}`;
  // A plain effect waits for the next frame, and never runs if the screen is left before it.
  useLayoutEffect(() => {
    if (won === undefined || results.get(key)) return;
    results.set(key, { game: setup.game, won, date: setup.date ?? today(), at: Date.now() });
  }, [key, won]);
  return key;
}
