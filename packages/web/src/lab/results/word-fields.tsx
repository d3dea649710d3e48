// The fields that say which words games are played on.
import { errorText } from '@hangman-lab/messages';
import type { RunWordOptions } from '@hangman-lab/simulator/shared-options';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Field, FileDrop, Notice, Select, Switch } from '../../ui/controls.tsx';
import { amendStudy, type Study } from './study.ts';

interface NumberProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly onChange: (value: number | undefined) => void;
  /** What leaving it empty means. Without this it must be filled in. */
  readonly empty?: string;
  readonly min?: number;
  readonly max: number;
  readonly help?: string;
}

export function NumberField(props: NumberProps): VNode {
  const { label, value, onChange, empty, min = 1, max, help } = props;
  return (
    <Field label={label} help={help}>
      <input
        type="number"
        inputMode="numeric"
        {...{ min, max, placeholder: empty, required: empty === undefined }}
        value={value ?? ''}
        onInput={({ currentTarget: { value } }) => onChange(value ? Number(value) : undefined)}
      />
    </Field>
  );
}

export const fileNameOf = (list: RunWordOptions['dictionary']): string | undefined =>
  typeof list === 'object' && 'name' in list ? list.name : undefined;

interface WordsProps {
  readonly words: RunWordOptions;
  readonly onChange: (words: RunWordOptions) => void;
}

function ListField(
  props: WordsProps & { of: 'dictionary' | 'known'; label: string; usual: string },
): VNode {
  const { words, onChange, of, label, usual } = props;
  const [error, setError] = useState<string>();
  const name = fileNameOf(words[of]);
  async function take([file]: File[]): Promise<void> {
    try {
      const content = new Uint8Array(await file.arrayBuffer());
      onChange({ ...words, [of]: { name: file.name, content } });
      setError(undefined);
    } catch (failure) {
      setError(`${file.name} could not be read: ${errorText(failure)}`);
    }
  }
  return (
    <div class="field list-field">
      <p>
        <span class="label">{label}:</span> <bdi>{name ?? usual}</bdi>
      </p>
      {name === undefined ? (
        <FileDrop
          label={of === 'known' ? 'Let them know others' : 'Use a file of your own'}
          onFiles={take}
        />
      ) : (
        <Button icon="undo" onClick={() => onChange({ ...words, [of]: undefined })}>
          Use {usual}
        </Button>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
    </div>
  );
}

const SHARES = [
  [undefined, 'None'],
  [0.05, '5%'],
  [0.1, '10%'],
  [0.2, '20%'],
  [0.25, '25%'],
  [0.5, '50%'],
] as const;

export function WordFields({ words, onChange }: WordsProps): VNode {
  const bound = <Key extends keyof RunWordOptions>(
    key: Key,
  ): { value: RunWordOptions[Key]; onChange: (value: RunWordOptions[Key]) => void } => ({
    value: words[key],
    onChange: (value) => onChange({ ...words, [key]: value || undefined }),
  });
  const hasFile = (words.dictionary ?? words.known) !== undefined;
  return (
    <>
      <div class="fields two">
        <ListField
          {...{ words, onChange }}
          of="dictionary"
          label="Words"
          usual="the bundled list"
        />
        <ListField
          {...{ words, onChange }}
          of="known"
          label="The guessers know"
          usual="the same words"
        />
      </div>
      <div class="fields">
        <NumberField label="Fewest letters" empty="Any" max={64} {...bound('minLength')} />
        <NumberField label="Most letters" empty="Any" max={64} {...bound('maxLength')} />
        <Select
          label="Held out"
          help="Play only this share, and hide it from the guessers."
          options={SHARES}
          {...bound('holdout')}
        />
        {hasFile && (
          <Field label="Column" help="Its name or number, if the file has several.">
            <input
              placeholder="Find it"
              value={words.column ?? ''}
              onInput={({ currentTarget }) => bound('column').onChange(currentTarget.value)}
            />
          </Field>
        )}
      </div>
      {(hasFile || words.weighted || words.foldAccents) && (
        <div class="fields two">
          <Switch
            label="Use the list's counts"
            help="Common words come up more."
            {...bound('weighted')}
          />
          <Switch label="Read é as e, and so on" {...bound('foldAccents')} />
        </div>
      )}
    </>
  );
}

/** A results file names its word list, but does not hold it. */
export function AskForWords({ study, error }: { study: Study; error: string }): VNode {
  const [words, setWords] = useState(study.words);
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        amendStudy(study.slot, { words });
      }}
    >
      <Notice tone="warning">
        <p>
          <b>This needs the words that the games were played on.</b>
        </p>
        <p>{error}</p>
      </Notice>
      <WordFields words={words} onChange={setWords} />
      <div class="row">
        <Button kind="primary">Use these words</Button>
      </div>
    </form>
  );
}
