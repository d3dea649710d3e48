// The lab: its five parts, and the way from one to another.
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Notice } from '../ui/controls.tsx';
import { Icon, type IconName } from '../ui/icon.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { usePromise } from '../ui/use-promise.ts';
import { OpenScreen } from './open/open.tsx';
import { RunScreen } from './run/run.tsx';
import { WatchScreen } from './watch/watch.tsx';
import { warmUp } from './work/work.ts';
import './lab.css';

type Part = ComponentType<{ path: string[] }>;

/** The editor is large, and is fetched only for the parts that need it. */
function later(load: () => Promise<Part>): Part {
  return ({ path }): VNode => {
    const { value: Loaded, error } = usePromise(load, []);
    if (Loaded) return <Loaded path={path} />;
    return error ? (
      <Notice tone="bad">This part could not be fetched. Go online, and reload the page.</Notice>
    ) : (
      <p class="waiting">Loading</p>
    );
  };
}

const WriteScreen = later(async () => (await import('./bots/write.tsx')).WriteScreen);
const ClassScreen = later(async () => (await import('./bots/class.tsx')).ClassScreen);

const PARTS = new Map<string, readonly [title: string, IconName, tint: string, Part]>([
  ['run', ['Run', 'flask', 'sun', RunScreen]],
  ['watch', ['Watch', 'play', 'mint', WatchScreen]],
  ['bot', ['Write a bot', 'code', 'sky', WriteScreen]],
  ['open', ['Open results', 'chart', 'lilac', OpenScreen]],
  ['class', ['A class', 'friends', 'rose', ClassScreen]],
]);

export function Lab({ path: [name = 'run', ...path] }: { path: string[] }): VNode {
  useEffect(warmUp, []);
  const [title, , , Shown] = PARTS.get(name) ?? [];
  if (Shown === undefined) return <Problem title="The lab">There is no such page.</Problem>;
  return (
    <Page title={`The lab: ${title}`} width="wide">
      <div class="lab">
        <nav class="parts" aria-label="Parts of the lab">
          {[...PARTS].map(([each, [text, icon, tint]]) => (
            <a
              key={each}
              href={`#/lab/${each}`}
              aria-current={each === name ? 'page' : undefined}
              style={{ '--tint': `var(--${tint})` }}
            >
              <Icon name={icon} />
              {text}
            </a>
          ))}
        </nav>
        <Shown path={path} />
      </div>
    </Page>
  );
}
