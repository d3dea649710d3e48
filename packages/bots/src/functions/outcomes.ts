// What the adapters of both languages make of a function's answers, and of statements that fail.
import { BotFault, errorAt } from '../fault.ts';
import type { Reply, Role } from '../running-bot.ts';

export interface Failure {
  /** Its kind and message. */
  readonly error: string;
  readonly line?: string | null;
  /** With its traceback. */
  readonly detail?: string;
}

const MOST_NOTES = 5;

/** Upper case is fine, and so is space around it. */
export function replyOf(answer: string, role: Role): Reply {
  if (answer.length === 1 && role === 'guesser') return { letter: answer.toLowerCase() };
  const text = answer.trim().toLowerCase().normalize();
  return role === 'chooser' || /\p{L}.*\p{L}/su.test(text) ? { word: text } : { letter: text };
}

export const notText = (cited: string, role: Role): BotFault =>
  new BotFault(
    'illegal',
    `returned ${cited}, which is not a ${role === 'guesser' ? 'letter' : 'word'} as a string`,
  );

const told = ({ error, line }: Failure): string => errorAt(error, line ?? undefined);

export const faultOf = (failure: Failure): BotFault =>
  new BotFault('error', `threw ${told(failure)}`, { detail: failure.detail });

export function skippedNotes(skipped: readonly Failure[]): string[] {
  const notes = skipped.map((failure) => `Skipped a statement that failed: ${told(failure)}.`);
  return notes.length > MOST_NOTES
    ? [...notes.slice(0, MOST_NOTES), 'Skipped more statements.']
    : notes;
}

/** Gives what `step` gives. If that fails, the first statement that was skipped may be why. */
export async function afterSkipping<Result>(
  skipped: readonly Failure[],
  step: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await step();
  } catch (fault) {
    if (!(fault instanceof BotFault) || skipped.length === 0) throw fault;
    const message = `${fault.message}. Before that, a statement failed: ${told(skipped[0])}`;
    throw new BotFault(fault.kind, message, { detail: fault.detail ?? skipped[0].detail });
  }
}
