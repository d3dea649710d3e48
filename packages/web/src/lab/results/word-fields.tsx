// The fields that say which words games are played on.
import { errorText } from '@hangman-lab/messages';
import type { RunWordOptions } from '@hangman-lab/simulator/shared-options';
import type { NamedContent } from '@hangman-lab/word-lists';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, Dialog, Field, FileDrop, Notice, Select, Switch } from '../../ui/controls.tsx';
import { download } from '../../ui/download.ts';
import { NumberField } from '../../ui/number-fields.tsx';
import { amendStudy, type Study } from './study.ts';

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
  const [isTyping, setIsTyping] = useState(false);
  const typed = useRef<HTMLTextAreaElement>(null);
  const list = words[of] as NamedContent | undefined;
  const name = list?.name;
  function use(next: NamedContent | undefined): void {
    onChange({ ...words, [of]: next });
    setIsTyping(false);
    setError(undefined);
  }
  async function take([file]: File[]): Promise<void> {
    try {
      use({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) });
    } catch (failure) {
      setError(`${file.name} could not be read: ${errorText(failure)}`);
    }
  }
  return (
    <fieldset class="field list-field">
      <legend>
        <span class="label">{label}:</span> <bdi>{name ?? usual}</bdi>
      </legend>
      {name === undefined ? (
        <div class="row even">
          <FileDrop label="Use a file" onFiles={take} />
          <Button icon="pencil" onClick={() => setIsTyping(true)}>
            Type words
          </Button>
        </div>
      ) : (
        <div class="row even">
          <Button icon="undo" onClick={() => use(undefined)}>
            Use {usual}
          </Button>
          {typeof list?.content === 'string' && (
            <Button icon="download" onClick={() => download(name, list.content as string)}>
              Download it
            </Button>
          )}
        </div>
      )}
      {isTyping && (
        <Dialog title={label} onClose={() => setIsTyping(false)}>
          <Field label="Type or paste words, one to a line">
            <textarea ref={typed} rows={10} dir="auto" />
          </Field>
          <Button
            kind="primary"
            onClick={() =>
              use({
                name: `${of === 'known' ? of : 'words'}.txt`,
                content: typed.current?.value ?? '',
              })
            }
          >
            Use these words
          </Button>
        </Dialog>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
    </fieldset>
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
  const textField = (key: 'word' | 'column' | 'encoding', label: string, empty: string): VNode => (
    <Field label={label}>
      <input
        placeholder={empty}
        autocapitalize="none"
        value={words[key] ?? ''}
        onInput={({ currentTarget }) => bound(key).onChange(currentTarget.value)}
      />
    </Field>
  );
  const hasFile = (words.dictionary ?? words.known ?? words.column ?? words.encoding) !== undefined;
  return (
    <>
      <div class="fields two">
        <ListField
          {...{ words, onChange }}
          of="dictionary"
          label="To play"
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
        {textField('word', 'Only this word', 'Any word')}
        {hasFile && textField('column', 'Column of the file', 'Find it')}
        {hasFile && textField('encoding', 'Encoding of the file', 'UTF-8')}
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
