// What stands beside the editor: the bot's errors and its prints, or else what it is given.
import { printable } from '@hangman-lab/messages';
import type { LoggedBot } from '@hangman-lab/results/bot-log';
import type { VNode } from 'preact';
import { Button, Notice } from '../../../ui/controls.tsx';
import { Output, PythonProgress, troubleOf } from '../parts.tsx';
import type { Mark } from './editor.tsx';
import type { Language } from './languages.ts';
import type { Attempt } from './scoring.ts';

interface Remark extends Omit<Mark, 'line'> {
  readonly line: number | undefined;
  readonly detail?: string | undefined;
}

/** Where a failed statement is the cause of an error, its line is named last. */
function lineIn(sentence: string): number | undefined {
  return Number([...sentence.matchAll(/\(at its line (\d+)\)/g)].at(-1)?.[1]) || undefined;
}

export function remarksOn(bot: LoggedBot | undefined): Remark[] {
  const trouble = bot && troubleOf(bot);
  const skipped = bot?.notes.filter(lineIn) ?? [];
  const errors = trouble ? [{ message: trouble.sentence, detail: trouble.detail }] : [];
  return [
    ...errors.map((error) => ({ ...error, severity: 'error' as const })),
    ...skipped.map((message) => ({ message, severity: 'warning' as const })),
  ].map((remark) => ({ ...remark, line: lineIn(remark.message) }));
}

const INPUTS = [
  ['pattern', "The board, such as '_a__'"],
  ['guessed', 'The letters tried so far'],
  ['missed', 'Those that were wrong'],
  ['words', 'All the words it may be'],
  ['lives', 'The lives that are left'],
  ['alphabet', 'The letters it may guess'],
];

interface BesideProps {
  readonly language: Language;
  readonly attempt: Attempt | undefined;
  onLine(line: number): void;
}

export function Beside({ language, attempt, onLine }: BesideProps): VNode {
  const { printed = '', bot, error } = attempt ?? {};
  const remarks = remarksOn(bot);
  return (
    <div class="stack beside">
      <PythonProgress />
      {error && <Notice tone="bad">{error}</Notice>}
      {remarks.map(({ message, severity, line, detail }) => (
        <Notice key={message} tone={severity === 'error' ? 'bad' : 'warning'}>
          <p>{printable(message)}</p>
          {detail && <Output label="The whole error" text={detail} />}
          {line && (
            <Button kind="quiet" icon="pencil" onClick={() => onLine(line)}>
              Go to line {line}
            </Button>
          )}
        </Notice>
      ))}
      <div class="field">
        <h3 class="label">What it prints</h3>
        {printed === '' ? (
          <p class="output soft">
            Nothing yet. Use <code>{language === 'python' ? 'print()' : 'console.log()'}</code> to
            see what your bot is thinking.
          </p>
        ) : (
          <Output label="What it prints" text={printed} />
        )}
      </div>
      <details open={remarks.length === 0 && printed === ''}>
        <summary>What your function can ask for</summary>
        <p>Name any of these as its parameters, and return a letter.</p>
        <dl class="inputs">
          {INPUTS.flatMap(([name, meaning]) => [
            <dt key={name}>
              <code>{name}</code>
            </dt>,
            <dd key={meaning}>{meaning}</dd>,
          ])}
        </dl>
      </details>
    </div>
  );
}
