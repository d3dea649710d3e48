// The versions of a bot: how the latest compares with the one before, and the list of them all.
import { percent } from '@hangman-lab/analyzer/figures';
import { grouped } from '@hangman-lab/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, Notice } from '../../../ui/controls.tsx';
import { download } from '../../../ui/download.ts';
import { usePromise } from '../../../ui/use-promise.ts';
import { Blocks } from '../../results/blocks.tsx';
import { work } from '../work/work.ts';
import { allVersions, scoredBefore, type Version, versions } from './kept.ts';
import { LANGUAGES } from './languages.ts';

export function Change({ id }: { id: string }): VNode | null {
  const [before, after] = [scoredBefore(id), versions.get(id)];
  const scores = [before, after].flatMap((version) => version?.score ?? []);
  const { value: blocks, error } = usePromise(
    async () => (scores.length === 2 ? work('compareScores', scores) : undefined),
    [before?.score?.rows, after?.score?.rows],
  );
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!blocks) return null;
  // The analyzer gives its tables, a key to them, and then the verdicts, which matter most here.
  const verdicts = 1 + blocks.findIndex(({ kind }) => kind !== 'table');
  return (
    <section class="stack results" aria-labelledby="change">
      <h2 id="change">
        Version {after?.number} beside version {before?.number}
      </h2>
      <Blocks blocks={[...blocks.slice(verdicts), ...blocks.slice(0, verdicts)]} />
    </section>
  );
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function Versions({ onOpen }: { onOpen(version: Version): void }): VNode | null {
  const [doomed, setDoomed] = useState<[string, Version]>();
  const all = allVersions();
  if (all.length === 0) return null;
  function remove(id: string): void {
    versions.remove(id);
    setDoomed(undefined);
  }
  return (
    <section class="card" aria-labelledby="versions">
      <h2 id="versions">Your versions</h2>
      <ul class="entries">
        {all.map(([id, version]) => {
          const { number, language, code, time, score } = version;
          const { title, file } = LANGUAGES[language];
          return (
            <li key={id}>
              <p>
                <b>Version {number}</b>
                <small>
                  {title}, {WHEN.format(time)}
                </small>
              </p>
              <p>
                {score ? `Solved ${percent(score.winRate)}` : 'Not scored'}
                {score?.faults ? <small>Forfeited {grouped(score.faults)}</small> : null}
              </p>
              <div class="row">
                <Button kind="round" icon="pencil" onClick={() => onOpen(version)}>
                  {`Edit version ${number}`}
                </Button>
                <Button kind="round" icon="download" onClick={() => download(file, code)}>
                  {`Download version ${number}`}
                </Button>
                <Button kind="round" icon="trash" onClick={() => setDoomed([id, version])}>
                  {`Delete version ${number}`}
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
      {doomed && (
        <Dialog title={`Delete version ${doomed[1].number}?`} onClose={() => setDoomed(undefined)}>
          <p>Its code and its score cannot be brought back.</p>
          <Button icon="trash" onClick={() => remove(doomed[0])}>
            Delete it
          </Button>
        </Dialog>
      )}
    </section>
  );
}
