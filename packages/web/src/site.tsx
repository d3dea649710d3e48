// The entry point of the site: which screen each address shows.
import './ui/theme.css';
import './ui/controls.css';
import { render, type VNode } from 'preact';
import { workOffline } from './offline/register.ts';
import { lazy, type Screen } from './ui/lazy.tsx';
import { Problem } from './ui/page.tsx';
import { usePath } from './ui/router.ts';

const SCREENS = new Map<string, Screen>([
  ['lab', lazy('The lab', async () => (await import('./lab/index.tsx')).Lab)],
]);

function Site(): VNode {
  const [name = '', ...path] = usePath();
  const Shown = SCREENS.get(name);
  return Shown ? (
    <Shown key={name} path={path} />
  ) : (
    <Problem title="Not found">There is no such page. The link may have been cut short.</Problem>
  );
}

render(<Site />, document.getElementById('app') as HTMLElement);
if (import.meta.env.PROD) workOffline();
