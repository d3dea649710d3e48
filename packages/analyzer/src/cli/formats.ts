// A command has one result, which is its JSON. Every other format is drawn from that result.
import type { Colours } from '@hangman-lab/terminal';
import { renderCsv } from '../render/csv.ts';
import type { ResultView } from '../render/document.ts';
import { renderMarkdown } from './markdown.ts';
import { renderText } from './text.ts';

export type Format = 'text' | 'json' | 'csv' | 'markdown';

/** What JSON leaves raw and a terminal would still act on. */
const UNSAFE = /[\x7f-\x9f\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function renderJson(figures: object): string {
  const json = JSON.stringify(figures, null, 2).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${json}\n`;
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
