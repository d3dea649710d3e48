// The addresses of games in Watch: `#/lab/watch/run/word=jazz&turn=3`.
import type { Filter } from '../work/filter.ts';

export interface Place extends Filter {
  /** Which of the games that pass the filter shows, from 0. */
  readonly at?: string;
  /** How many guesses have been made. */
  readonly turn?: string;
}

export function watchLink(slot: string, place: Place = {}): string {
  const query = new URLSearchParams(Object.entries(place).filter(([, value]) => value));
  return `#/lab/watch/${slot}/${query}`;
}

export const placeIn = (query = ''): Place => Object.fromEntries(new URLSearchParams(query));
