// Keeps account of how users' bots behave, and puts their faults into words.
import { grouped, printable, quoted } from '@hangman-lab/messages';
import type { Conduct, Incident } from '@hangman-lab/results/bot-log';
import { FAULTS } from '@hangman-lab/results/columns';

/** How a user's guesser has behaved. */
export interface BotReport extends Conduct {
  readonly guesser: number;
  readonly name: string;
}

export function noConduct(): Conduct {
  const faults = { error: 0, timeout: 0, illegal: 0 };
  return { guesses: 0, milliseconds: 0, faults, withdrawn: false };
}

/** Adds its conduct in later games. */
export function addConduct(total: Conduct, later: Conduct): void {
  total.guesses += later.guesses;
  total.milliseconds += later.milliseconds;
  for (const kind of FAULTS) total.faults[kind] += later.faults[kind];
  total.withdrawn ||= later.withdrawn;
  if (later.firstFault) total.firstFault ??= later.firstFault;
  if (later.memory && total.memory !== 'kept') total.memory = later.memory;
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
