// A teacher's list, as a pupil plays it: each word once, and then the missed ones again.
import { counted } from '@hangman-lab/messages';
import { shortHash } from '@hangman-lab/text/hash';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { codeIn, wordSetIn } from '../sharing/code.ts';
import type { WordSet } from '../sharing/word-set.ts';
import { receivedLists, titleOf } from '../storage/lists.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { usePromise } from '../ui/use-promise.ts';
import { type Ended, NextWord, Solo } from './parts/solo.tsx';
import { DRAWINGS } from './parts/stage.tsx';

/** Shows what a link's code holds, or why it cannot. */
export function FromCode(props: {
  code?: string;
  children: (set: WordSet, code: string) => VNode;
}): VNode {
  const code = codeIn(props.code);
  const { value, error } = usePromise(() => wordSetIn(code), [code]);
  if (error) return <Problem title="This link does not work">{error}</Problem>;
  return value ? props.children(value, code) : <Page title="Hangman">{null}</Page>;
}

function Actions(ended: Ended): VNode {
  const { game, view } = ended;
  const { done = 0, total = 0, missed = [] } = view.progress ?? {};
  if (done < total) return NextWord(ended);
  const hasMissed = missed.length > 0;
  return (
    <>
      <div class="summary">
        <Notice tone={hasMissed ? 'info' : 'good'}>
          <b>
            You finished, with {done - missed.length} of {counted(total, 'word')} right.
          </b>
          {hasMissed && (
            <ul aria-label="Words that you missed">
              {missed.map((word) => (
                <li key={word} dir="auto">
                  {word}
                </li>
              ))}
            </ul>
          )}
        </Notice>
      </div>
      {hasMissed && (
        <Button kind="primary" icon="play" onClick={() => game.restart(missed)}>
          Practise the missed {missed.length === 1 ? 'word' : 'words'}
        </Button>
      )}
      <Button kind={hasMissed ? 'plain' : 'primary'} icon="undo" onClick={() => game.restart()}>
        Play all again
      </Button>
    </>
  );
}

export function ListGame({
  set,
  slot,
  back,
}: {
  set: WordSet;
  slot: string;
  back?: string | null;
}): VNode {
  const { entries, lives, timeLimit, exactLetters, picture } = set;
  return (
    <Solo
      {...{ slot, back }}
      title={titleOf(set)}
      setup={{ game: 'list', words: entries, once: true, lives, timeLimit, exactLetters }}
      Picture={DRAWINGS[picture]}
      actions={Actions}
    />
  );
}

function Received({ set, code }: { set: WordSet; code: string }): VNode {
  const id = shortHash(code);
  useLayoutEffect(
    () => receivedLists.set(id, { title: set.title, size: set.entries.length, code }),
    [id],
  );
  return <ListGame set={set} slot={`list-${id}`} />;
}

export function ListScreen({ path: [code] }: { path: string[] }): VNode {
  return (
    <FromCode code={code}>{(set, cleanCode) => <Received set={set} code={cleanCode} />}</FromCode>
  );
}
