// Runs a command-line program, and turns each way that it can end into a message and a status.
import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { Command, CommanderError } from '@commander-js/extra-typings';
import { errorCode, errorText, fileError, UserError } from '@hangman-lab/messages';
import { type Input, type Io, type Output, tell } from './io.ts';
import { adviceOnShell, refuseLostOptions } from './lost-options.ts';

const INTERRUPTED = 130;

/** Thrown by a command that stopped for Ctrl-C and has tidied up. Any message is shown. */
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
    if (error instanceof Interrupted) {
      if (error.message !== '') tell(io, error.message);
      return INTERRUPTED;
    }
    if (error instanceof UserError) tell(io, `Error: ${error.message}`);
    else if (io.env.HANGMAN_DEBUG && error instanceof Error) tell(io, String(error.stack));
    else tell(io, `Error: ${errorText(error)}. This is a bug; HANGMAN_DEBUG=1 shows where.`);
    return 1;
  }
}

/** Node's own stream takes a half-done write to a file, as on a disk that fills up, for a success. */
function standardOutput(): Output {
  if (!fstatSync(process.stdout.fd).isFile()) return process.stdout;
  return new Writable({
    write(chunk: Buffer, _, done): void {
      try {
        writeFileSync(process.stdout.fd, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}

/** The entry point of a program: binds it to this process's arguments, streams and exit status. */
export async function runProgram(
  declare: (io: Io) => { parseAsync(): Promise<unknown> },
): Promise<void> {
  const io: Io = {
    get stdin(): Input {
      return process.stdin;
    },
    stdout: standardOutput(),
    stderr: process.stderr,
    env: process.env,
  };
  io.stderr.on('error', () => {});
  io.stdout.on('error', (error) => {
    // A reader that has seen enough, such as `head`, is no error. A full disk is.
    if (errorCode(error) === 'EPIPE') return;
    process.once('exit', () => {
      if (process.exitCode) return;
      tell(io, `Error: ${fileError('write', 'standard output', error).message}`);
      process.exitCode = 1;
    });
  });
  const args = process.argv.slice(2);
  let advice: string | undefined;
  process.exitCode = await exitStatusOf(() => {
    const program = declare(io);
    if (program instanceof Command) {
      refuseLostOptions(program, args, io.env);
      advice = adviceOnShell(program.name(), args, io.env);
    }
    return program.parseAsync();
  }, io);
  if (process.exitCode === 1 && advice !== undefined) tell(io, advice);
  // After Ctrl-C, do not wait for a stalled reader to take the last of the output.
  if (process.exitCode === INTERRUPTED) setTimeout(() => process.exit(), 100).unref();
}
