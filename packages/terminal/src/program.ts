// Runs a command-line program, and turns each way that it can end into a message and a status.
import { Command, CommanderError } from '@commander-js/extra-typings';
import { errorCode, errorText, fileError, UserError } from '@hangman-lab/messages';
import { type Io, tell } from './io.ts';

/** Thrown by a command that stopped for Ctrl-C and has tidied up. */
export class Interrupted extends Error {
  override readonly name: string = 'Interrupted';
}

/** A command that prints through `io` and throws where it would exit. Subcommands inherit both. */
export function createProgram(name: string, version: string, io: Io): Command {
  return new Command(name)
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      outputError: (text) => tell(io, text.trimEnd().replace(/^error: /, 'Error: ')),
    });
}

/** The examples that close a command's `--help`, each a command line and what it does. */
export function examples(...pairs: readonly (readonly [string, string])[]): string {
  return `\nExamples:\n${pairs.map(([line, meaning]) => `  # ${meaning}\n  ${line}`).join('\n\n')}`;
}

/** Does the work, reports any error without a stack trace, and gives the exit status. */
export async function exitStatusOf(work: () => Promise<unknown>, io: Io): Promise<number> {
  try {
    await work();
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (error instanceof Interrupted) return 130;
    if (error instanceof UserError) tell(io, `Error: ${error.message}`);
    else if (io.env.HANGMAN_DEBUG && error instanceof Error) tell(io, String(error.stack));
    else tell(io, `Error: ${errorText(error)}. This is a bug; HANGMAN_DEBUG=1 shows where.`);
    return 1;
  }
}

/** The entry point of a program: binds it to this process's arguments, streams and exit status. */
export async function runProgram(
  declare: (io: Io) => { parseAsync(): Promise<unknown> },
): Promise<void> {
  const io: Io = process;
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    // A reader that has seen enough, such as `head`, is no error. A full disk is.
    if (errorCode(error) === 'EPIPE' || process.exitCode) return;
    tell(io, `Error: ${fileError('write', 'standard output', error).message}`);
    process.exitCode = 1;
  });
  const status = await exitStatusOf(() => declare(io).parseAsync(), io);
  process.exitCode ||= status;
}
