// Draws what the analyzer's views lay out: sentences and tables.
import type { Block, TableBlock } from '@hangman-lab/analyzer/render/document';
import { grouped, printable } from '@hangman-lab/messages';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Notice } from '../../ui/controls.tsx';
import { FILTER_BY_HEADER } from '../work/filter.ts';
import { watchLink } from './links.ts';

/** A large class has thousands of pairs, which would keep the page busy. */
const ROWS_AT_FIRST = 100;

export function Notes({
  texts,
  tone = 'warning',
}: {
  texts: readonly string[];
  tone?: 'info' | 'warning';
}): VNode | null {
  return texts.length === 0 ? null : (
    <Notice tone={tone}>
      {texts.map((text) => (
        <p key={text}>{printable(text)}</p>
      ))}
    </Notice>
  );
}

interface TableProps {
  readonly table: TableBlock;
  /** With a study's slot, the cell that names a row leads to its games. */
  readonly slot?: string;
}

export function Table({ table, slot }: TableProps): VNode {
  const { title, headers, alignments, rows, caption, keyColumns = 1 } = table;
  const [isWhole, setIsWhole] = useState(false);
  const side = (column: number): string => (alignments[column] === 'left' ? 'name' : 'number');
  const linked = headers.slice(0, keyColumns).findIndex((header) => FILTER_BY_HEADER[header]);
  function cell(row: readonly string[], column: number): ComponentChildren {
    const key = FILTER_BY_HEADER[headers[column]];
    const text = printable(row[column]);
    // A grid numbers its names, and its columns are not games' fields.
    if (!slot || !key || column !== linked || /^\(\d+\) /.test(text)) return text;
    const opponent = title === 'Each pair' ? row[headers.indexOf('Opponent')] : undefined;
    return <a href={watchLink(slot, { [key]: row[column], opponent })}>{text}</a>;
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="figures" tabIndex={0}>
        <table aria-label={title || 'Leaderboard'}>
          <thead>
            <tr>
              {headers.map((header, column) => (
                <th key={column} scope="col" class={side(column)}>
                  {printable(header) || <span class="unseen">Row</span>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(isWhole ? rows : rows.slice(0, ROWS_AT_FIRST)).map((row, at) => (
              <tr key={at}>
                {row.map((_, column) => (
                  <td key={column} class={side(column)}>
                    {cell(row, column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {!isWhole && rows.length > ROWS_AT_FIRST && (
        <Button onClick={() => setIsWhole(true)}>Show all {grouped(rows.length)} rows</Button>
      )}
      {caption && <small>{printable(caption)}</small>}
    </>
  );
}

function BlockView({ block, slot }: { block: Block; slot?: string }): VNode {
  if (block.kind === 'note') return <Notes texts={[block.text]} />;
  if (block.kind === 'heading') return <h3>{printable(block.text)}</h3>;
  if (block.kind !== 'table') return <p class={`said-${block.kind}`}>{printable(block.text)}</p>;
  return (
    <div class="block">
      {block.title && <h3>{block.title}</h3>}
      <Table table={block} slot={slot} />
    </div>
  );
}

export function Blocks({ blocks, slot }: { blocks: readonly Block[]; slot?: string }): VNode {
  return (
    <div class="card blocks">
      {blocks.map((block, at) => (
        <BlockView key={at} block={block} slot={slot} />
      ))}
    </div>
  );
}
