// Keeps account of how users' bots behave, and puts their faults into words.
import { grouped, printable, quoted } from '@hangman-lab/messages';
import type { BotReport, Incident } from './types.ts';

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
