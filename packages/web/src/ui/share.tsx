// Passes a text or a link on, by the device's own sheet or by the clipboard.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, Field, Notice } from './controls.tsx';

export function Share({ label, text }: { label: string; text: string }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState('');
  function copy(): void {
    box.current?.select();
    // The newer `navigator.clipboard` is missing on plain http, as in a classroom's own network.
    if (document.execCommand('copy')) setCopied(text);
  }
  return (
    <>
      <Field label={label}>
        <textarea ref={box} class="shared" readOnly rows={3} value={text} />
      </Field>
      <div class="row">
        <Button kind="primary" icon={copied === text ? 'check' : 'copy'} onClick={copy}>
          {copied === text ? 'Copied' : 'Copy'}
        </Button>
        {'share' in navigator && (
          <Button icon="share" onClick={() => navigator.share({ text }).catch(() => {})}>
            Share
          </Button>
        )}
      </div>
    </>
  );
}

/** The address of a screen of this app, to give to someone else. */
export const linkTo = (fragment: string): string => new URL(fragment, location.href).href;

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\]|)$/;
const THIS_NETWORK = /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|.*\.local)$/;

export const isOnlyHere = (): boolean => THIS_COMPUTER.test(location.hostname);

/** Says who can open a link to this app, unless everybody can. `instead` is what will work. */
export function Reach({ instead }: { instead: string }): VNode | null {
  if (isOnlyHere()) {
    return (
      <Notice tone="warning">
        <p>
          <b>This link works on this computer only.</b> {instead} Or run{' '}
          <code>hangman web --host</code> to reach the devices on your network, or put the files
          from <code>hangman web --out site</code> on a web host.
        </p>
      </Notice>
    );
  }
  return THIS_NETWORK.test(location.hostname) ? (
    <Notice>This link works only on this network, while Hangman is being served. {instead}</Notice>
  ) : null;
}
