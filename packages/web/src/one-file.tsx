// The entry point of the single file, which plays the one list that is written into it.
import './ui/theme.css';
import './ui/controls.css';
import { shortHash } from '@hangman-lab/text/hash';
import { render } from 'preact';
import { FromCode, ListGame } from './games/list.tsx';
import { startWorkers } from './table/line.ts';
import ListWorker from './table/list-worker.ts?worker&inline';

const app = document.getElementById('app') as HTMLElement;
startWorkers(ListWorker);
render(
  <FromCode code={app.dataset.words}>
    {(set, code) => <ListGame set={set} slot={`list-${shortHash(code)}`} back={null} />}
  </FromCode>,
  app,
);
