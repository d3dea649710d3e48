// The three ways to give a list to a class: a QR code, a link and one file.
import { counted } from '@hangman-lab/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import { codeOf, LONGEST_QR } from '../sharing/code.ts';
import { oneFile, TEMPLATE } from '../sharing/one-file.ts';
import type { WordSet } from '../sharing/word-set.ts';
import { Button, Dialog, Notice } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { Page } from '../ui/page.tsx';
import { isOnlyHere, linkTo, Reach, Share } from '../ui/share.tsx';
import { usePromise } from '../ui/use-promise.ts';

/** Mail and chat programs may cut a longer link. */
const LONGEST_SAFE_LINK = 2000;

function QrCode({ link }: { link: string }): VNode {
  const { size, data } = encode(link, { border: 4, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={squares.join('')} />
    </svg>
  );
}

function ToProject({ link, title }: { link: string; title: string }): VNode {
  const [isLarge, setIsLarge] = useState(false);
  if (link.length > LONGEST_QR) {
    return (
      <Notice tone="warning">
        This list is too long for a QR code. Give out the link or the file, or use fewer words or
        shorter hints.
      </Notice>
    );
  }
  if (isOnlyHere())
    return <p class="soft">There is none, since no other device could open this link.</p>;
  return (
    <>
      <QrCode link={link} />
      <Button icon="expand" onClick={() => setIsLarge(true)}>
        Show it large
      </Button>
      {isLarge && (
        <Dialog title={title} isWide onClose={() => setIsLarge(false)}>
          <QrCode link={link} />
        </Dialog>
      )}
    </>
  );
}

function AsFile({ code, title }: { code: string; title: string }): VNode {
  const [hasFailed, setHasFailed] = useState(false);
  async function save(): Promise<void> {
    const response = await fetch(TEMPLATE).catch(() => undefined);
    setHasFailed(!response?.ok);
    if (response?.ok) download(`${title}.html`, oneFile(await response.text(), code), 'text/html');
  }
  return (
    <section class="card">
      <h2>One file</h2>
      <p class="soft">It plays with no internet. Mail it, or put it on your school’s platform.</p>
      <div class="row">
        <Button icon="download" onClick={save}>
          Download the file
        </Button>
      </div>
      {hasFailed && (
        <Notice tone="bad">The file could not be made. Go online, and try again.</Notice>
      )}
    </section>
  );
}

export function HandOut({ set, back }: { set: WordSet; back: string }): VNode {
  const { value: code, error } = usePromise(() => codeOf(set), [JSON.stringify(set)]);
  const link = linkTo(`#/list/${code}`);
  return (
    <Page title="Give it to the class" back={back} width="wide">
      <p class="soft">
        <bdi>{set.title}</bdi>: {counted(set.entries.length, 'word')}. They travel inside the link
        or the file, so give out a new one if you change them.
      </p>
      {error && <Notice tone="bad">{error}</Notice>}
      {code && (
        <>
          <Reach instead="The file works anywhere." />
          <div class="columns">
            <div class="stack">
              <section class="card">
                <h2>A link</h2>
                <Share label="Link to the list" text={link} />
                {link.length > LONGEST_SAFE_LINK && (
                  <Notice tone="warning">
                    This link is so long that some programs will cut it short. The file is safer.
                  </Notice>
                )}
              </section>
              <AsFile code={code} title={set.title} />
            </div>
            <section class="card">
              <h2>A QR code to project</h2>
              <ToProject link={link} title={set.title} />
            </section>
          </div>
        </>
      )}
    </Page>
  );
}
