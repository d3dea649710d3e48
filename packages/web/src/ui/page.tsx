// The frame of a screen: its title, the way back, and word of anything that could not be saved.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { exported, hasUnsaved, useStore } from '../storage/store.ts';
import { Button, Notice } from './controls.tsx';
import { download } from './download.ts';

export function exportData(): void {
  download('hangman-data.json', exported(), 'application/json');
}

function Unsaved(): VNode | null {
  useStore();
  return hasUnsaved() ? (
    <p class="unsaved" role="status">
      Storage is full or blocked, so what is new lasts only in this tab.
      <Button kind="quiet" onClick={exportData}>
        Export
      </Button>
    </p>
  ) : null;
}

interface PageProps {
  readonly title: string;
  /** Where the arrow leads. With `null` there is none. */
  readonly back?: string | null;
  /** Buttons beside the title. */
  readonly tools?: ComponentChildren;
  /** `full` fills the window, as a game does. */
  readonly width?: 'narrow' | 'wide' | 'full';
  readonly children: ComponentChildren;
}

export function Page({ title, back = '#/', tools, width = 'narrow', children }: PageProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader hears of a new screen only if the focus goes there.
  useEffect(() => {
    document.title = title === 'Hangman' ? title : `${title} · Hangman`;
    if (document.activeElement === document.body) heading.current?.focus();
  }, [title]);
  return (
    <div class={`page ${width}`}>
      <header>
        {back !== null && (
          <Button kind="round" icon="back" href={back}>
            Back
          </Button>
        )}
        <h1 ref={heading} tabIndex={-1} dir="auto">
          {title}
        </h1>
        {tools}
      </header>
      <main>
        <Unsaved />
        {children}
      </main>
    </div>
  );
}

/** A screen that says why there is nothing to show. */
export function Problem(props: { title: string; children: ComponentChildren }): VNode {
  return (
    <Page title={props.title}>
      <Notice tone="bad">{props.children}</Notice>
      <div class="row">
        <Button kind="primary" href="#/">
          See all the games
        </Button>
      </div>
    </Page>
  );
}
