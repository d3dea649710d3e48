// How the app looks, and what it keeps.
import { counted, errorText, VERSION } from '@hangman-lab/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { chosenPicture, PictureField } from '../games/parts/options.tsx';
import { receivedLists, titleOf } from '../storage/lists.ts';
import { type Settings, settings } from '../storage/records.ts';
import { addExported, useStore } from '../storage/store.ts';
import { Button, Choice, FileDrop, Notice } from '../ui/controls.tsx';
import { exportData, Page } from '../ui/page.tsx';

export function SettingsScreen(): VNode {
  useStore();
  const [{ theme }, change] = settings();
  const [news, setNews] = useState<VNode>();
  const lists = receivedLists.all();

  async function add([file]: File[]): Promise<void> {
    try {
      const added = addExported(await file.text());
      setNews(
        <Notice tone="good">Added {counted(added, 'item')}. What was here is still here.</Notice>,
      );
    } catch (error) {
      setNews(<Notice tone="bad">{errorText(error)}</Notice>);
    }
  }

  return (
    <Page title="Settings">
      <section class="card">
        <h2>Look</h2>
        <Choice<Settings['theme']>
          label="Colours"
          value={theme}
          options={[
            [undefined, 'Automatic'],
            ['light', 'Light'],
            ['dark', 'Dark'],
          ]}
          onChange={(chosen) => change({ theme: chosen })}
        />
        <PictureField value={chosenPicture()} />
      </section>
      <section class="card">
        <h2>Your data</h2>
        <p class="soft">
          Lists, games and scores stay on this device. Export them to keep a copy, or to move them
          to another.
        </p>
        <div class="row">
          <Button icon="download" onClick={exportData}>
            Export
          </Button>
        </div>
        <FileDrop label="Import a file that you exported" onFiles={add} />
        {news}
        {lists.length > 0 && <h3>Lists that came in a link</h3>}
        {lists.map(([id, list]) => (
          <div key={id} class="row apart">
            <bdi>{titleOf(list)}</bdi>
            <Button kind="round" icon="trash" onClick={() => receivedLists.remove(id)}>
              {`Remove ${titleOf(list)}`}
            </Button>
          </div>
        ))}
      </section>
      <small>
        hangman-lab {VERSION}. <a href="licences.txt">Credits and licences</a>
      </small>
    </Page>
  );
}
