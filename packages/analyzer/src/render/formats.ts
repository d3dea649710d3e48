// A command has one result, which is its JSON. Every other format is drawn from that result.
import type { Colours } from '@hangman-lab/terminal';
import { type CsvRow, renderCsv } from './csv.ts';
import type { Block } from './document.ts';
import { renderJson } from './json.ts';
import { renderMarkdown } from './markdown.ts';
import { renderText } from './text.ts';

export type Format = 'text' | 'json' | 'csv' | 'markdown';

/** How one kind of result is laid out. */
export interface ResultView<Result> {
  /** For people: text, Markdown and the parts of the report. */
  blocks(result: Result): readonly Block[];
  /** For spreadsheets. */
  rows(result: Result): readonly CsvRow[];
}

export function render<Result extends object>(
  result: Result,
  view: ResultView<Result>,
  format: Format,
  colours: Colours,
): string {
  switch (format) {
    case 'json':
      return renderJson(result);
    case 'csv':
      return renderCsv(view.rows(result));
    case 'markdown':
      return renderMarkdown(view.blocks(result));
    case 'text':
      return renderText(view.blocks(result), colours);
  }
}
