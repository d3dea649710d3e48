// Guards a command's inputs against being replaced by its output.
import { type BigIntStats, statSync } from 'node:fs';
import { printable, UserError } from '@hangman-lab/messages';

function statOrNothing(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Refuses an output that is one of the inputs, under any name or link. */
export function refuseToReplaceInput(output: string, inputs: readonly string[]): void {
  const target = statOrNothing(output);
  if (!target?.isFile()) return;
  for (const input of inputs) {
    const source = statOrNothing(input);
    if (source?.dev !== target.dev || source.ino !== target.ino) continue;
    throw new UserError(
      `Writing ${printable(output)} would replace ${printable(input)}, which this command reads. Give --out another name.`,
    );
  }
}
