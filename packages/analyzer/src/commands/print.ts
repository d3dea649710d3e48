// Prints a command's result in the format that was asked for.
import { coloursFor, type Io } from '@hangman-lab/terminal';
import type { ReadOptions } from '../input/games.ts';
import { type CsvRow, renderCsv } from '../render/csv.ts';
import type { Block } from '../render/document.ts';
import { renderJson } from '../render/json.ts';
import { renderMarkdown } from '../render/markdown.ts';
import { renderText } from '../render/text.ts';

export type Format = 'text' | 'json' | 'csv' | 'markdown';

export interface PrintOptions extends ReadOptions {
  readonly format: Format;
}

/** A result in each of its shapes. Only the one that the format needs is made. */
export interface Shapes {
  readonly blocks: () => readonly Block[];
  readonly json: () => object;
  readonly rows: () => readonly CsvRow[];
}

export function print({ blocks, json, rows }: Shapes, format: Format, io: Io): void {
  const renderers: Record<Format, () => string> = {
    text: () => renderText(blocks(), coloursFor(io.stdout, io.env)),
    markdown: () => renderMarkdown(blocks()),
    json: () => renderJson(json()),
    csv: () => renderCsv(rows()),
  };
  io.stdout.write(renderers[format]());
}
