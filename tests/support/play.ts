// Plays `hangman` inside the test's process, on scripted lines and with a clock of its own.
import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { exitStatusOf } from '@hangman-lab/terminal';
import { declareProgram } from '../../packages/play/src/cli.ts';
import { scratchFolder } from './programs.ts';

function recorder() {
  const stream = new Writable({
    write(chunk, _, done) {
      stream.text += chunk;
      stream.emit('written');
      done();
    },
  }) as Writable & { text: string };
  stream.text = '';
  return stream;
}

/** Starts a command. The clock stands at noon on 1 March 2025, and gains 45 s at each reading. */
export function sitDown(
  args: string[],
  terminal?: { columns: number; rows: number },
  env = {},
  dataFolder = scratchFolder(),
) {
  const stdin = Object.assign(new PassThrough(), {
    isTTY: terminal !== undefined,
    isRaw: false,
    setRawMode: (isRaw: boolean) => Object.assign(stdin, { isRaw }),
  });
  const stdout = Object.assign(recorder(), terminal && { isTTY: true, ...terminal });
  const stderr = recorder();
  const signals = Object.assign(new EventEmitter(), { kill: () => {} });
  let readings = 0;
  const now = () => new Date(2025, 2, 1, 12, 0, 45 * readings++);
  const io = { stdin, stdout, stderr, env };
  const program = declareProgram({ io, signals, now, dataFolder });
  const status = exitStatusOf(() => program.parseAsync(['node', 'hangman', ...args]), io);
  /** Waits until the output has this text. */
  async function sees(text: string) {
    while (!stdout.text.includes(text)) await new Promise((wake) => stdout.once('written', wake));
  }
  return { stdin, stdout, stderr, signals, status, sees };
}

/** Plays to the end of the lines, with `files` in the data folder. An argument may name one. */
export async function play(args: string[], lines: string[], files: Record<string, string> = {}) {
  const folder = scratchFolder(files);
  const sitting = sitDown(
    args.map((arg) => (arg in files ? join(folder, arg) : arg)),
    undefined,
    {},
    folder,
  );
  sitting.stdin.end(lines.map((line) => `${line}\n`).join(''));
  const status = await sitting.status;
  return { status, stdout: sitting.stdout.text, stderr: sitting.stderr.text, folder };
}

/** The first group of every match. */
export const every = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(new RegExp(pattern, 'gm')), (match) => match[1]);

export function duel(against: string, lines: string[], args: string[] = [], files = {}) {
  const command = ['duel', '--against', against, '-d', 'words', ...args];
  return play(command, lines, { words: 'cab', ...files });
}

/** Who guessed which letter in a duel. */
export const moves = (text: string) => every(text, /^(\S+ guessed .)/).join(', ');
