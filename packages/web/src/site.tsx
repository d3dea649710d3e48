// The entry point of the site: which screen each address shows.
import './ui/theme.css';
import './ui/controls.css';
import { render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { CapitalsScreen } from './games/capitals.tsx';
import { ClassicScreen, TechScreen, TopicsScreen } from './games/classic.tsx';
import { DailyScreen } from './games/daily.tsx';
import { DuelScreen } from './games/duel.tsx';
import { FriendScreen, WordScreen } from './games/friend.tsx';
import { GuessScreen } from './games/guess.tsx';
import { ListScreen } from './games/list.tsx';
import { SolverScreen } from './games/solver.tsx';
import { HomeScreen } from './home/home.tsx';
import { SettingsScreen } from './home/settings.tsx';
import { StatisticsScreen } from './home/statistics.tsx';
import { workOffline } from './offline/register.ts';
import { settings } from './storage/records.ts';
import { useStore } from './storage/store.ts';
import { startWorkers } from './table/line.ts';
import SiteWorker from './table/site-worker.ts?worker';
import { lazy, type Screen } from './ui/lazy.tsx';
import { Problem } from './ui/page.tsx';
import { usePath } from './ui/router.ts';

const SCREENS = new Map<string, Screen>([
  ['', HomeScreen],
  ['classic', ClassicScreen],
  ['topics', TopicsScreen],
  ['daily', DailyScreen],
  ['friend', FriendScreen],
  ['word', WordScreen],
  ['list', ListScreen],
  ['guess', GuessScreen],
  ['capitals', CapitalsScreen],
  ['tech', TechScreen],
  ['duel', DuelScreen],
  ['solver', SolverScreen],
  ['statistics', StatisticsScreen],
  ['settings', SettingsScreen],
  [
    'teacher',
    lazy('Your own words', async () => (await import('./teacher/index.tsx')).TeacherScreen),
  ],
  ['lab', lazy('The lab', async () => (await import('./lab/index.tsx')).Lab)],
]);

function Theme(): null {
  useStore();
  const [{ theme = '' }] = settings();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return null;
}

function Site(): VNode {
  const [name = '', ...path] = usePath();
  const Shown = SCREENS.get(name);
  return Shown ? (
    <Shown key={name} path={path} />
  ) : (
    <Problem title="Not found">There is no such page. The link may have been cut short.</Problem>
  );
}

startWorkers(SiteWorker);
render([<Theme key="theme" />, <Site key="site" />], document.getElementById('app') as HTMLElement);
if (import.meta.env.PROD) workOffline();
