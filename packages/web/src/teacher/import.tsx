// A new list: pasting or dropping it, and showing how it was read.
import { defaultPicture } from '@hangman-lab/games/board';
import { errorText } from '@hangman-lab/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { packed, USUAL_LIVES } from '../sharing/word-set.ts';
import { ownLists } from '../storage/lists.ts';
import { newId } from '../storage/store.ts';
import { VERBATIM } from '../ui/ask.tsx';
import { Button, Field, FileDrop, Notice, Select } from '../ui/controls.tsx';
import { go } from '../ui/router.ts';
import type { Reading, Source } from './list-reader-worker.ts';
import Reader from './list-reader-worker.ts?worker';

const PASTED = 'what you pasted';
const ENCODINGS = [
  [undefined, 'Work it out'],
  ['windows-1252', 'Western European'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['windows-1253', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1255', 'Hebrew'],
  ['windows-1256', 'Arabic'],
  ['windows-1257', 'Baltic'],
] as const;

/** How each list that was made on this visit was read, by its id. */
const readings = new Map<string, Source & Reading>();

/** The readers' advice names the flags of the command line. Here there are fields for them. */
const forPage = (text: string): string =>
  text
    .replace(/[^.]*--weighted[^.]*\./g, '')
    .replace(/--column(?: NAME)?/g, '“Column”')
    .replace(/--encoding/g, '“Alphabet of the file”');

/** The columns that were found, and any other choice that the reader's advice names. */
function choicesIn({ columns = [], notices = [], error }: Reading): (readonly [string, string])[] {
  const advised = [...notices, error].join(' ').matchAll(/--column (\d+(?:\.\.\d+)?)/g);
  return [
    ...columns.map(
      ({ column, examples }) =>
        [String(column), `${column}: ${examples.join(', ').slice(0, 60)}`] as const,
    ),
    ...[...new Set(Array.from(advised, ([, column]) => column))]
      .filter((name) => !columns.some(({ column }) => String(column) === name))
      .map((name) => [name, name] as const),
  ];
}

function read(source: Source): Promise<Reading> {
  const worker = new Reader();
  worker.postMessage(source);
  return new Promise<Reading>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () =>
      resolve({ error: 'The file could not be read. Go online, and reload the page.' });
  }).finally(() => worker.terminate());
}

/** Keeps the words under this id, if there are any. */
async function readInto(
  id: string,
  { files, column, encoding }: Source,
): Promise<Source & Reading> {
  const reading = { files, column, encoding, ...(await read({ files, column, encoding })) };
  readings.set(id, reading);
  if (reading.entries === undefined) return reading;
  const [{ name }] = files;
  const title = name === PASTED ? 'Spelling words' : name.replace(/\.\w+$/, '');
  const entries = reading.entries.map(({ word, hint, category }) => ({ word, hint, category }));
  const list = {
    title,
    lives: USUAL_LIVES,
    picture: defaultPicture(true),
    ...ownLists.get(id),
    entries,
  };
  try {
    packed(list);
    ownLists.set(id, list);
  } catch (error) {
    readings.set(id, { ...reading, error: errorText(error) });
  }
  return readings.get(id) ?? reading;
}

/** The notices, and the ways to have the list read differently. */
export function HowRead({ id, onRead }: { id: string; onRead?: () => void }): VNode | null {
  const [, setLast] = useState<Reading>();
  const reading = readings.get(id);
  if (!reading) return null;
  const { error, notices = [], columns = [], encoding } = reading;
  async function readAgain(source: Source): Promise<void> {
    const again = await readInto(id, source);
    setLast(again);
    if (!again.error) onRead?.();
  }
  const said = error ? [error] : notices;
  const choices = choicesIn(reading);
  const taken = reading.column ?? columns.find(({ isTaken }) => isTaken)?.column.toString();
  const isListed = choices.some(([column]) => column === taken);
  return (
    <>
      {said.length > 0 && (
        <Notice tone={error ? 'bad' : 'info'}>
          {said.map((text) => (
            <p key={text}>{forPage(text)}</p>
          ))}
        </Notice>
      )}
      {(choices.length > Number(isListed) || reading.column !== undefined) && (
        <Select<Source['column']>
          label="Column"
          help="Where the words are. Picking another reads the list afresh."
          value={taken}
          options={[
            [undefined, 'Work it out'],
            ...(taken && !isListed ? [[taken, taken] as const] : []),
            ...choices,
          ]}
          onChange={(column) => readAgain({ ...reading, column })}
        />
      )}
      {(encoding !== undefined || said.some((text) => text.includes('--encoding'))) && (
        <Select<string | undefined>
          label="Alphabet of the file"
          value={encoding}
          options={ENCODINGS}
          onChange={(chosen) => readAgain({ ...reading, encoding: chosen })}
        />
      )}
    </>
  );
}

export function NewList(): VNode {
  const [id] = useState(newId);
  const [text, setText] = useState('');
  const [isReading, setIsReading] = useState(false);
  const open = (): void => go(`#/teacher/${id}`);
  async function take(files: File[]): Promise<void> {
    setIsReading(true);
    const { error } = await readInto(id, { files });
    setIsReading(false);
    if (!error) open();
  }
  return (
    <form
      class="card"
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        take([...event.dataTransfer.files]);
      }}
      onSubmit={(event) => {
        event.preventDefault();
        take([new File([text], PASTED)]);
      }}
    >
      <h2>A new list</h2>
      <Field
        label="Paste your words"
        help="One a line, or cells from a spreadsheet. You can add hints next."
      >
        <textarea
          {...VERBATIM}
          rows={6}
          required
          placeholder={'because\nfriend\nisland'}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      <Button kind="primary" icon="next">
        Use these words
      </Button>
      <FileDrop label="Or drop a file: text, CSV, Excel, JSON…" multiple onFiles={take} />
      {isReading ? (
        <p class="waiting" role="status">
          Reading
        </p>
      ) : (
        <HowRead id={id} onRead={open} />
      )}
    </form>
  );
}
