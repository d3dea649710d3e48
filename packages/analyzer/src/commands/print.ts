// Prints a command's result in the format that was asked for.
import { coloursFor, type Io } from '@hangman-lab/terminal';
import type { ReadOptions } from '../input/intake.ts';
import { type Format, type ResultView, render } from '../render/formats.ts';

export interface PrintOptions extends ReadOptions {
  readonly format: Format;
}

export function print<Result extends object>(
  result: Result,
  view: ResultView<Result>,
  format: Format,
  io: Io,
): void {
  io.stdout.write(render(result, view, format, coloursFor(io.stdout, io.env)));
}
