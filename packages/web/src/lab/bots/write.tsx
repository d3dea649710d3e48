// Write a bot: the editor, one click to score it, and then its place, its change and its review.
import type { EditorView } from '@codemirror/view';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useStore } from '../../storage/store.ts';
import { Button, Choice } from '../../ui/controls.tsx';
import { download } from '../../ui/download.ts';
import { Results } from '../results/results.tsx';
import { ReviewOf } from '../results/review.tsx';
import { useStudy } from '../results/study.ts';
import { Beside, remarksOn } from './write/beside.tsx';
import { Editor, goToLine } from './write/editor.tsx';
import { draftIn, keepDraft, keepLanguage, lastLanguage, replaceDraft } from './write/kept.ts';
import { LANGUAGES, type Language } from './write/languages.ts';
import { attempt, nameOf, SLOT, score, TEST, WORDS } from './write/scoring.ts';
import { Standing } from './write/standing.tsx';
import { Change, Versions } from './write/versions.tsx';

const OPTIONS = Object.entries(LANGUAGES).map(
  ([key, { title }]) => [key as Language, title] as const,
);

export function WriteScreen(): VNode {
  useStore();
  const [language, setLanguage] = useState(lastLanguage);
  const view = useRef<EditorView | null>(null);
  const study = useStudy(SLOT);
  const latest = attempt.use();
  const shown = latest?.version.language === language ? latest : undefined;
  const code = draftIn(language);
  const { file, example } = LANGUAGES[language];
  const remarks = remarksOn(shown?.bot);
  // The lines are those of the code as it was scored.
  const marks = useMemo(
    () =>
      remarks.flatMap(({ line, message, severity }) =>
        line && shown?.version.code === code ? { line, message, severity } : [],
      ),
    [JSON.stringify(remarks), language],
  );

  function pick(next: Language): void {
    keepLanguage(next);
    setLanguage(next);
  }
  function open(version: { language: Language; code: string }): void {
    replaceDraft(version.language, version.code);
    pick(version.language);
    requestAnimationFrame(() => goToLine(view.current, 1));
  }
  const run = (): void => void score(language, draftIn(language));

  return (
    <>
      <div class="card">
        <div class="desk-top">
          <div>
            <h2>Can your bot beat ours?</h2>
            <p class="soft">
              It always plays the same {TEST.games} words of up to {WORDS.maxLength} letters, with{' '}
              {TEST.lives} lives.
            </p>
          </div>
          <Choice label="Language" value={language} options={OPTIONS} onChange={pick} />
        </div>
        <div class="desk">
          <div class="stack">
            <Editor
              key={language}
              {...{ language, code, marks, view }}
              onChange={(typed) => keepDraft(language, typed)}
              onRun={run}
            />
            <div class="row">
              <Button kind="primary" icon="play" onClick={run}>
                Score it
              </Button>
              <Button icon="download" onClick={() => download(file, code)}>
                Download {file}
              </Button>
              {code !== example && (
                <Button kind="quiet" icon="undo" onClick={() => open({ language, code: example })}>
                  Back to the example
                </Button>
              )}
            </div>
            {study && latest && <Standing study={study} name={nameOf(latest.version)} />}
          </div>
          <Beside
            language={language}
            attempt={shown}
            onLine={(line) => goToLine(view.current, line)}
          />
        </div>
      </div>
      {study?.phase === 'done' && latest && <Change id={latest.id} />}
      {study && <Results study={study} first="leaderboard" />}
      {study?.phase === 'done' && latest && (
        <section class="stack results" aria-labelledby="review">
          <h2 id="review">Why it loses</h2>
          <ReviewOf study={study} strategy={nameOf(latest.version)} />
        </section>
      )}
      <Versions onOpen={open} />
    </>
  );
}
