// A screen whose code is fetched only when it is opened.
import type { ComponentType, VNode } from 'preact';
import { Page, Problem } from './page.tsx';
import { usePromise } from './use-promise.ts';

export type Screen = ComponentType<{ path: string[] }>;

export function lazy(title: string, load: () => Promise<Screen>): Screen {
  return ({ path }): VNode => {
    const { value: Loaded, error } = usePromise(load, []);
    if (Loaded) return <Loaded path={path} />;
    return error ? (
      <Problem title={title}>
        This part could not be fetched. Go online, and reload the page.
      </Problem>
    ) : (
      <Page title={title}>
        <p class="waiting">Loading</p>
      </Page>
    );
  };
}
