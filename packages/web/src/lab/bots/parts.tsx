// What both screens show of bots: Python on its way, what went wrong, and what was printed.
import { printable } from '@hangman-lab/messages';
import type { LoggedBot } from '@hangman-lab/results/bot-log';
import { incidentText } from '@hangman-lab/simulator/playing/reports';
import type { VNode } from 'preact';
import { pythonProgress } from './work/work.ts';
import './bots.css';

export function PythonProgress(): VNode | null {
  const share = pythonProgress.use();
  if (share === undefined) return null;
  return (
    <div class="field" role="status">
      <span class="label">{share < 1 ? 'Fetching Python' : 'Starting Python'}</span>
      <progress key={share < 1} aria-label="Python" value={share < 1 ? share : undefined} />
      <small>It is 14 MB, and is fetched only once. After that it works offline.</small>
    </div>
  );
}

export interface Trouble {
  readonly sentence: string;
  /** The whole error. */
  readonly detail: string | undefined;
}

export function troubleOf({ name, leftOut, firstFault }: LoggedBot): Trouble | undefined {
  if (leftOut) return { sentence: leftOut.reason, detail: leftOut.detail };
  return firstFault && { sentence: incidentText(name, firstFault), detail: firstFault.detail };
}

/** A bot's own text, with its lines and tabs kept. */
export function Output({ label, text }: { label: string; text: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    // biome-ignore lint/a11y/useSemanticElements: it is text, and no part of a form
    <pre class="output" role="group" aria-label={label} tabIndex={0} translate={false}>
      {text.trimEnd().replace(/[^\n\t]+/g, (part) => printable(part))}
    </pre>
  );
}
