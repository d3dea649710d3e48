// Writes a document as GitHub-flavoured Markdown.
import { printable } from '@hangman-lab/messages';
import { pad, widthOf } from '@hangman-lab/terminal/layout';
import type { Block, TableBlock } from '../render/document.ts';

/** What would start markup, a link or a mention. */
const MARKUP = /[\\`*_[\]<>|~&$#@]|:(?=\/\/)|(?<=www)\./gi;

/** What would start a list at the head of a line. */
const LIST_MARK = /^(\d*)([-+.)=])(?=[-+=\s]|$)/;

function escaped(text: string): string {
  return printable(text).replace(MARKUP, '\\$&');
}

function paragraph(text: string): string {
  return escaped(text.trim()).replace(LIST_MARK, '$1\\$2');
}

function tableText({ title, headers, alignments, rows, caption }: TableBlock): string {
  const grid = [headers, ...rows].map((row) => row.map(escaped));
  const widths = headers.map((_, column) =>
    grid.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 3),
  );
  const rule = widths.map((width, column) =>
    alignments[column] === 'right' ? `${'-'.repeat(width - 1)}:` : '-'.repeat(width),
  );
  const lines = grid
    .toSpliced(1, 0, rule)
    .map((row) => row.map((cell, column) => pad(cell, widths[column], alignments[column])))
    .map((cells) => `| ${cells.join(' | ')} |`);
  const parts = [...(title ? [`### ${escaped(title)}`] : []), lines.join('\n')];
  return [...parts, ...(caption ? [paragraph(caption)] : [])].join('\n\n');
}

function blockText(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `## ${escaped(block.text)}`;
    case 'verdict':
      return `**${escaped(block.text.trim())}**`;
    case 'note':
      return `> Note: ${escaped(block.text)}`;
    case 'paragraph':
      return paragraph(block.text);
    case 'table':
      return tableText(block);
  }
}

export function renderMarkdown(blocks: readonly Block[]): string {
  return `${blocks.map(blockText).join('\n\n')}\n`;
}
