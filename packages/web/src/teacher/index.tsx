// The teacher's screens: the lists on this device, and for each its editor, its hand-out and a try.
import { counted } from '@hangman-lab/messages';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ListGame } from '../games/list.tsx';
import { TEMPLATE } from '../sharing/one-file.ts';
import { ownLists, playable, titleOf } from '../storage/lists.ts';
import { useStore } from '../storage/store.ts';
import { Button, Dialog } from '../ui/controls.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { Editor } from './editor.tsx';
import { HandOut } from './hand-out.tsx';
import { NewList } from './import.tsx';
import './teacher.css';

function Lists(): VNode {
  const [doomed, setDoomed] = useState<string>();
  const lists = ownLists.all().sort(([a], [b]) => (a < b ? 1 : -1));
  const close = (): void => setDoomed(undefined);
  return (
    <section class="card">
      <h2>Lists on this device</h2>
      {lists.length === 0 && (
        <p class="soft">
          None yet. Make one, check it, and give it to your class as a link, a QR code or a file.
        </p>
      )}
      {lists.map(([id, list]) => (
        <div key={id} class="saved">
          <a href={`#/teacher/${id}`}>
            <b dir="auto">{titleOf(list)}</b> <small>{counted(list.entries.length, 'word')}</small>
          </a>
          <Button kind="round" icon="share" href={`#/teacher/${id}/share`}>
            {`Give out ${titleOf(list)}`}
          </Button>
          <Button kind="round" icon="trash" onClick={() => setDoomed(id)}>
            {`Delete ${titleOf(list)}`}
          </Button>
          {doomed === id && (
            <Dialog title={`Delete ${titleOf(list)}?`} onClose={close}>
              <p>Links and files that you gave out will still work.</p>
              <div class="row">
                <Button kind="primary" onClick={() => ownLists.remove(id)}>
                  Delete it
                </Button>
                <Button onClick={close}>Keep it</Button>
              </div>
            </Dialog>
          )}
        </div>
      ))}
    </section>
  );
}

export function TeacherScreen({ path: [id, step] }: { path: string[] }): VNode {
  useStore();
  // Fetched now, it is on the device when a file is wanted with no network.
  useEffect(() => void fetch(TEMPLATE).catch(() => {}), []);
  if (id === undefined) {
    return (
      <Page title="Your own words" width="wide">
        <div class="columns">
          <NewList />
          <Lists />
        </div>
      </Page>
    );
  }
  const list = ownLists.get(id);
  if (list === undefined) {
    return (
      <Problem title="No such list">
        That list is not on this device. To pass a list on, its maker presses “Give it to the
        class”.
      </Problem>
    );
  }
  const [set, back] = [playable(list), `#/teacher/${id}`];
  if (step === undefined || set.entries.length === 0)
    return <Editor key={id} id={id} list={list} />;
  return step === 'play' ? (
    <ListGame set={set} slot={`own-${id}`} back={back} />
  ) : (
    <HandOut set={set} back={back} />
  );
}
