// HTML in which text stays text: whatever is put into the `html` template is escaped.
import { printable } from '@hangman-lab/messages';
import type { Block, TableBlock } from '../render/document.ts';

/** Marks a file as a report, which a later report may replace. */
export const GENERATOR = '<meta name="generator" content="hangman-analyzer">';

/** A table with more is set smaller on paper, and scrolls sideways on a phone. */
const FEW_COLUMNS = 5;

/** Text that is already HTML. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return printable(String(content)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...contents: readonly Content[]): Html {
  return new Html(parts.map((part, index) => part + sourceOf(contents[index])).join(''));
}

/** The table without its title, which is its name for screen readers. */
export function tableHtml({ title, headers, alignments, rows, caption }: TableBlock): Html {
  const side = (column: number): Content => alignments[column] === 'left' && html` class="name"`;
  const head = headers.map((header, column) => html`<th scope="col"${side(column)}>${header}</th>`);
  const body = rows.map(
    (row) => html`<tr>${row.map((cell, column) => html`<td${side(column)}>${cell}</td>`)}</tr>\n`,
  );
  return html`<div class="table" role="region" tabindex="0" aria-label="${title}"><table${headers.length > FEW_COLUMNS && html` class="many"`}>
<thead><tr>${head}</tr></thead>
<tbody>${body}</tbody>
</table></div>
${caption !== undefined && html`<p class="caption">${caption}</p>\n`}`;
}

export function blockHtml(block: Block): Html {
  if (block.kind === 'table') return html`<h3>${block.title}</h3>\n${tableHtml(block)}`;
  if (block.kind === 'heading') return html`<h2>${block.text}</h2>\n`;
  return html`<p class="${block.kind}">${block.text}</p>\n`;
}
