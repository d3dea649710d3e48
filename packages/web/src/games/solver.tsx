// The solver: help with a game that is played somewhere else.
import type { PuzzleOptions } from '@hangman-lab/advice/solve/puzzle';
import type { Solution } from '@hangman-lab/advice/solve/solve';
import { cellsOf } from '@hangman-lab/games/board';
import { adviceOn, likeliestWords, percent, type SolverView } from '@hangman-lab/games/solver';
import { counted, grouped } from '@hangman-lab/messages';
import { isWrittenLeftwards, upperCase } from '@hangman-lab/text/letters';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { chosen } from '../storage/records.ts';
import { useStore } from '../storage/store.ts';
import { thinker } from '../table/line.ts';
import { VERBATIM } from '../ui/ask.tsx';
import { Button, Field, Notice, Switch } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { usePromise } from '../ui/use-promise.ts';
import { Word } from '../ui/word.tsx';
import { HardWordsButton } from './hard-words.tsx';
import { LivesField, WordsField, wordsOf } from './parts/options.tsx';
import './tables.css';

interface Asked {
  readonly pattern?: string;
  readonly missed?: string;
  readonly wrongWords?: string;
  readonly lives?: number;
  readonly wholeWord?: boolean;
  readonly list?: string;
}

const LETTERS_SHOWN = 8;
const WORDS_SHOWN = 60;

function Advice({ solution }: { solution: Solution }): VNode {
  const { pattern, letters, words, best } = solution;
  const likeliest = letters.filter(({ letter }, index) => index < LETTERS_SHOWN || letter === best);
  return (
    <section class="card" aria-label="Advice">
      <Word cells={cellsOf(pattern)} isRightToLeft={isWrittenLeftwards(pattern + best)} />
      <Notice tone="good">{adviceOn(solution, upperCase)}</Notice>
      {likeliest.length > 0 && (
        <table class="odds">
          <thead>
            <tr>
              <th>Letter</th>
              <th>Chance that it is in the word</th>
            </tr>
          </thead>
          <tbody>
            {likeliest.map(({ letter, chance }) => (
              <tr key={letter}>
                <th scope="row">{upperCase(letter)}</th>
                <td>
                  <span class="bar" style={{ '--share': chance }}>
                    {percent(chance)}
                  </span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {words.length > 0 && (
        <>
          <h2>{counted(words.length, 'word fits', 'words fit')}</h2>
          <p>
            {likeliestWords(solution, WORDS_SHOWN).join(', ')}
            {words.length > WORDS_SHOWN && `, and ${grouped(words.length - WORDS_SHOWN)} more`}
          </p>
        </>
      )}
    </section>
  );
}

function Answer({ asked }: { asked: Asked }): VNode {
  const { list, pattern = '', wrongWords, ...rest } = asked;
  const id = JSON.stringify(asked);
  const { value, error } = usePromise(() => {
    const input: PuzzleOptions = {
      ...rest,
      pattern,
      wrongWords: (rest.wholeWord && wrongWords) || undefined,
    };
    return thinker.ask('view', {
      id,
      setup: { game: 'solver', words: wordsOf(list) },
      inputs: [input],
    });
  }, [id]);
  if (!value && !error) return <p class="waiting">Thinking</p>;
  const { solution, news } = (value?.view ?? {}) as Partial<SolverView>;
  return solution ? (
    <Advice solution={solution} />
  ) : (
    <Notice tone="bad">{error ?? news?.[0].text}</Notice>
  );
}

export function SolverScreen(): VNode {
  useStore();
  const [asked, ask] = chosen<Asked>('solver');
  const [values, setValues] = useState(asked);
  const change = (changed: Asked): void => setValues({ ...values, ...changed });
  const input = (key: 'pattern' | 'missed' | 'wrongWords', placeholder: string): VNode => (
    <input
      {...VERBATIM}
      placeholder={placeholder}
      required={key === 'pattern'}
      value={values[key] ?? ''}
      onInput={({ currentTarget }) => change({ [key]: currentTarget.value })}
    />
  );
  return (
    <Page title="Solver" width="wide">
      <div class="columns">
        <form
          class="card"
          onSubmit={(event) => {
            event.preventDefault();
            ask(values);
          }}
        >
          <Field label="Your board" help="Type _ or ? or . for each hidden letter.">
            {input('pattern', '_a__e')}
          </Field>
          <Field label="Letters that missed">{input('missed', 'st')}</Field>
          <div class="pair">
            <WordsField values={values} change={({ list }) => change({ list })} />
            <LivesField values={values} change={change} usual="No limit" />
          </div>
          <Switch
            label="Whole words may be guessed"
            value={values.wholeWord}
            onChange={(wholeWord) => change({ wholeWord })}
          />
          {values.wholeWord && (
            <Field label="Words that were wrong">{input('wrongWords', 'dance, maybe')}</Field>
          )}
          <Button kind="primary" icon="search">
            What should I guess?
          </Button>
        </form>
        {asked.pattern && <Answer asked={asked} />}
      </div>
      <div class="row">
        <HardWordsButton />
      </div>
    </Page>
  );
}
