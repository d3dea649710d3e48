// A list's words and rules, to check and correct. Each change is kept at once.
import type { Entry } from '@hangman-lab/games/words';
import { counted, grouped } from '@hangman-lab/messages';
import { cleanEntry, MAX_CHARACTERS } from '@hangman-lab/word-lists/entry';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { AccentsField, LivesField, PictureField, TimerField } from '../games/parts/options.tsx';
import type { WordSet } from '../sharing/word-set.ts';
import { ownLists } from '../storage/lists.ts';
import { VERBATIM } from '../ui/ask.tsx';
import { Button, Field } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { HowRead } from './import.tsx';

const PAGE = 50;
const COLUMNS = [
  ['word', 'Word'],
  ['hint', 'Hint'],
  ['category', 'Category'],
] as const;

interface RowProps {
  readonly entry: Entry;
  readonly number: number;
  /** With nothing, the word is removed. */
  readonly onChange: (...entry: Entry[]) => void;
}

function Row({ entry, number, onChange }: RowProps): VNode {
  const isFlawed = entry.word !== '' && cleanEntry(entry.word) === undefined;
  return (
    <li>
      {COLUMNS.map(([key, name]) => (
        <input
          key={key}
          {...VERBATIM}
          aria-label={`${name} ${number}`}
          aria-invalid={key === 'word' && isFlawed}
          placeholder={name}
          value={entry[key] ?? ''}
          onInput={({ currentTarget }) => onChange({ ...entry, [key]: currentTarget.value })}
        />
      ))}
      <Button kind="round" icon="trash" onClick={() => onChange()}>
        {`Remove word ${number}`}
      </Button>
      {isFlawed && (
        <small>
          This is left out. A word needs a letter, and at most {MAX_CHARACTERS} characters.
        </small>
      )}
    </li>
  );
}

export function Editor({ id, list }: { id: string; list: WordSet }): VNode {
  const [start, setStart] = useState(0);
  const rows = useRef<HTMLOListElement>(null);
  const { entries } = list;
  const change = (changed: Partial<WordSet>): void => ownLists.set(id, { ...list, ...changed });
  const lastStart = Math.max(0, Math.ceil(entries.length / PAGE) - 1) * PAGE;
  const from = Math.min(start, lastStart);
  function add(): void {
    change({ entries: [...entries, { word: '' }] });
    setStart(entries.length - (entries.length % PAGE));
    setTimeout(() => rows.current?.lastElementChild?.querySelector('input')?.focus());
  }
  return (
    <Page title="Check your list" back="#/teacher" width="wide">
      <div class="editor">
        <section class="card">
          <h2>{counted(entries.length, 'word')}</h2>
          <HowRead id={id} />
          <ol ref={rows} class="entries">
            {entries.slice(from, from + PAGE).map((entry, index) => (
              <Row
                key={index}
                entry={entry}
                number={from + index + 1}
                onChange={(...changed) =>
                  change({ entries: entries.toSpliced(from + index, 1, ...changed) })
                }
              />
            ))}
          </ol>
          <div class="row">
            <Button icon="plus" onClick={add}>
              Add a word
            </Button>
            {lastStart > 0 && (
              <>
                <Button
                  kind="round"
                  icon="back"
                  disabled={from === 0}
                  onClick={() => setStart(from - PAGE)}
                >
                  Earlier words
                </Button>
                {grouped(from + 1)} to {grouped(Math.min(entries.length, from + PAGE))}
                <Button
                  kind="round"
                  icon="next"
                  disabled={from === lastStart}
                  onClick={() => setStart(from + PAGE)}
                >
                  Later words
                </Button>
              </>
            )}
          </div>
        </section>
        <section class="card rules">
          <h2>How it is played</h2>
          <Field label="Title">
            <input
              dir="auto"
              maxLength={80}
              value={list.title}
              onInput={({ currentTarget }) => change({ title: currentTarget.value })}
            />
          </Field>
          <LivesField values={list} change={change} />
          <PictureField value={list.picture} onChange={(picture) => change({ picture })} />
          <TimerField values={list} change={change} />
          <AccentsField values={list} change={change} />
          <Button kind="primary" icon="share" href={`#/teacher/${id}/share`}>
            Give it to the class
          </Button>
          <Button icon="play" href={`#/teacher/${id}/play`}>
            Try it
          </Button>
        </section>
      </div>
    </Page>
  );
}
