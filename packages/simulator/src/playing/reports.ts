// Keeps account of how users' bots behave, and puts their faults into words.
import type { FaultKind } from '@hangman-lab/bots';
import { grouped, printable, quoted } from '@hangman-lab/messages';

/** A fault, and the game as it stood. */
export interface Incident {
  readonly kind: FaultKind;
  /** With no subject and no full stop: `repeated the letter "a"`. */
  readonly message: string;
  readonly game: number;
  readonly word: string;
  readonly pattern: string;
  /** The moves before it, as the results file writes them. */
  readonly guessed: readonly string[];
}

/** How a user's guesser has behaved. */
export interface BotReport {
  readonly guesser: number;
  readonly name: string;
  /** How often it was asked, and how long it took in all. */
  guesses: number;
  milliseconds: number;
  /** The games that it forfeited, played or not. */
  readonly faults: Record<FaultKind, number>;
  withdrawn: boolean;
  firstFault?: Incident;
}

export function emptyReport(guesser: number, name: string): BotReport {
  const faults = { error: 0, timeout: 0, illegal: 0 };
  return { guesser, name, guesses: 0, milliseconds: 0, faults, withdrawn: false };
}

/** Adds a report on later games. */
export function addReport(total: BotReport, later: BotReport): void {
  total.guesses += later.guesses;
  total.milliseconds += later.milliseconds;
  for (const kind of ['error', 'timeout', 'illegal'] as const)
    total.faults[kind] += later.faults[kind];
  total.withdrawn ||= later.withdrawn;
  total.firstFault ??= later.firstFault;
}

/** `word "cab", board "_a_", guessed a` */
export function positionText({
  word,
  pattern,
  guessed,
}: Pick<Incident, 'word' | 'pattern' | 'guessed'>): string {
  return `word ${quoted(word)}, board ${quoted(pattern)}, guessed ${guessed.join('') || 'nothing'}`;
}

export function incidentText(name: string, incident: Incident): string {
  return `The bot ${printable(name)} ${incident.message} in game ${grouped(incident.game)} (${positionText(incident)}).`;
}
