// What is said to a module's own process, and what it says besides its answers.
import type { DealView, Knowledge, View } from '../bot.d.ts';
import type { FaultKind } from '../fault.ts';
import type { Role } from '../running-bot.ts';

export type ModuleStart = Knowledge & {
  readonly type: 'start';
  readonly protocol: 1;
  readonly role?: Role;
};

/** A view loses its functions on the way. Each `player` of each `game` has random numbers of its own. */
export type ModuleQuestion = { readonly game: number; readonly player: number } & (
  | { readonly type: 'guess'; readonly view: Omit<View, 'candidates' | 'random'> }
  | { readonly type: 'choose'; readonly view: Omit<DealView, 'random'> }
);

/** Asks for what a function of the view gives. The reply is `{ values }`. */
export type ModuleRequest =
  { readonly wants: 'candidates' } | { readonly wants: 'random'; readonly count: number };

export interface ModuleFault {
  readonly fault: string;
  readonly kind: FaultKind;
  /** Whether the process is ending. If not, this stands in for an answer. */
  readonly isFatal: boolean;
}
