// A place to drop a folder or a zip, with buttons for those who would rather pick it.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../../ui/controls.tsx';
import { useDrop } from '../../../ui/use-drop.ts';
import { dropped, type Found, picked } from './dropped.ts';

export function FolderDrop({ onFound }: { onFound(found: Promise<Found[]>): void }): VNode {
  const drop = useDrop('folder-drop', (data) => onFound(dropped(data)));
  const [folder, files] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) onFound(Promise.resolve(picked(input.files)));
    input.value = '';
  }
  return (
    <div {...drop}>
      <p class="label">Drop a folder or a zip of hand-ins here</p>
      <div class="row centred">
        <Button icon="upload" onClick={() => folder.current?.click()}>
          Pick a folder
        </Button>
        <Button icon="upload" onClick={() => files.current?.click()}>
          Pick a zip, or files
        </Button>
      </div>
      <input ref={folder} hidden type="file" {...{ webkitdirectory: true }} onChange={take} />
      <input ref={files} hidden type="file" multiple onChange={take} />
    </div>
  );
}
