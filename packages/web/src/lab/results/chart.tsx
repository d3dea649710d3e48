// One of the analyzer's charts, with its table. Its marks lead to the games behind them.
import { printable } from '@hangman-lab/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/controls.tsx';
import type { DrawnPanel, Spot } from '../work/findings.ts';
import { Table } from './blocks.tsx';
import { watchLink } from './links.ts';
import './chart.css';

interface ChartProps {
  readonly panel: DrawnPanel;
  /** Both are missing while the chart is provisional. */
  readonly slot?: string;
  readonly onSave?: (format: 'png' | 'svg') => void;
}

function boxOf({ across, down }: Spot): Record<string, string> {
  const [left, width, top, height] = [...across, ...down].map((share) => `${100 * share}%`);
  return { left, width, top, height };
}

export function Chart({ panel, slot, onSave }: ChartProps): VNode {
  const { title, lead, legend, svg, spots, table } = panel;
  const [hasTable, setHasTable] = useState(false);
  return (
    <div class="card chart">
      <h3>{title}</h3>
      <small>{printable(lead)}</small>
      {legend && (
        <ul class="legend">
          {legend.map(({ name, pen }) => (
            <li key={name}>
              <svg width="24" height="8" aria-hidden="true">
                <path
                  d="M0 4H24"
                  stroke={pen.colour}
                  stroke-width="3"
                  stroke-dasharray={pen.dash}
                />
              </svg>
              {printable(name)}
            </li>
          ))}
        </ul>
      )}
      <div class="drawing">
        <div role="img" aria-label={`Chart: ${title}. Its figures follow as a table.`}>
          {/* The analyzer's own SVG, in which names and words are text. */}
          <div aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
        </div>
        {/* The table has the same links, for the keyboard and for a screen reader. */}
        <div aria-hidden="true">
          {slot &&
            spots.map((spot, at) => (
              // biome-ignore lint/a11y/useAnchorContent: it is for the pointer only
              <a
                key={at}
                href={watchLink(slot, spot.filter)}
                tabIndex={-1}
                title={`Watch these games: ${Object.entries(spot.filter).flat().join(' ')}`}
                style={boxOf(spot)}
              />
            ))}
        </div>
      </div>
      <div class="under">
        <details onToggle={({ currentTarget }) => setHasTable(currentTarget.open)}>
          <summary>
            Table<span class="unseen"> of {title}</span>
          </summary>
          {hasTable && <Table table={table} slot={slot} />}
        </details>
        {onSave && (
          <div class="saving">
            {(['png', 'svg'] as const).map((format) => (
              <Button key={format} kind="quiet" icon="download" onClick={() => onSave(format)}>
                <span class="unseen">{title} as </span>
                {format.toUpperCase()}
              </Button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
