// Shows the command lines that do what the page does.
import { shellLine } from '@hangman-lab/simulator/command-line';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/controls.tsx';

/** A line is its text, or its words, which are quoted for this computer's shell. */
export function Command({ lines }: { lines: readonly (string | readonly unknown[])[] }): VNode {
  const isWindows = navigator.userAgent.includes('Windows');
  const text = lines
    .map((line) => (typeof line === 'string' ? line : shellLine(line, isWindows)))
    .join('\n');
  const shown = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState('');
  function copy(): void {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    if (document.execCommand('copy')) setCopied(text);
  }
  return (
    <div class="command">
      <span class="label">The same on the command line</span>
      <Button kind="quiet" icon={copied === text ? 'check' : 'copy'} onClick={copy}>
        {copied === text ? 'Copied' : 'Copy'}
      </Button>
      <pre ref={shown} translate={false}>
        {text}
      </pre>
    </div>
  );
}
