// A game's options: the dialog in which they are chosen, and the fields that games share.
import { defaultPicture, type Picture } from '@hangman-lab/games/board';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_LIVES } from '../../sharing/word-set.ts';
import { ownLists, playable, receivedLists, titleOf } from '../../storage/lists.ts';
import { chosen, settings } from '../../storage/records.ts';
import { useStore } from '../../storage/store.ts';
import type { BundledWords, Setup } from '../../table/protocol.ts';
import { Button, Choice, Dialog, Select, Switch } from '../../ui/controls.tsx';

/** `list` is the name of bundled words, or the id of a list of one's own. */
export type Options = Omit<Setup, 'game' | 'words'> & { readonly list?: string };

export interface Draft<Values = Options> {
  readonly values: Values;
  readonly change: (change: Partial<Values>) => void;
}

const BUNDLED: [BundledWords, string][] = [
  ['everyday', 'Everyday words'],
  ['topics', 'Topics, with hints'],
  ['tech', 'Technology'],
];

export function wordsOf(
  list: string | undefined,
  usual: BundledWords = 'everyday',
): NonNullable<Setup['words']> {
  const own = ownLists.get(list ?? '');
  const entries = own ? playable(own).entries : [];
  return entries.length > 0 ? entries : (BUNDLED.find(([name]) => name === list)?.[0] ?? usual);
}

/** A device that was given a teacher's list is probably in a school. */
export function chosenPicture(isOwnList = false): Picture {
  return settings()[0].picture ?? defaultPicture(isOwnList || receivedLists.all().length > 0);
}

/** The setup that the options under this `name` give, and the picture that goes with it. */
export function useSetup(
  game: Setup['game'],
  usual?: BundledWords,
  name: string = game,
): { setup: Setup; picture: Picture } {
  useStore();
  const [{ list, ...options }] = chosen<Options>(name);
  const words = wordsOf(list, usual);
  const picture = chosenPicture(typeof words !== 'string');
  return { setup: { ...options, game, words }, picture };
}

interface OptionsProps {
  readonly game: string;
  readonly rules: string;
  readonly children: (draft: Draft) => ComponentChildren;
}

export function OptionsButton({ game, rules, children }: OptionsProps): VNode {
  const [options, save] = chosen<Options>(game);
  const [values, setValues] = useState<Options>();
  const close = (): void => setValues(undefined);
  const isChanged = JSON.stringify(values) !== JSON.stringify(options);
  return (
    <>
      <Button kind="round" icon="sliders" onClick={() => setValues(options)}>
        Rules and options
      </Button>
      {values && (
        <Dialog title="Rules and options" onClose={close}>
          <p class="soft">{rules}</p>
          {children({ values, change: (change) => setValues({ ...values, ...change }) })}
          <Button
            kind="primary"
            onClick={() => {
              save(values);
              close();
            }}
          >
            {isChanged ? 'Start a new game' : 'Done'}
          </Button>
        </Dialog>
      )}
    </>
  );
}

export function WordsField({
  values,
  change,
  usual = 'everyday',
}: Draft & { usual?: BundledWords }): VNode {
  const own = ownLists.all().map(([id, list]) => [id, titleOf(list)] as const);
  return (
    <Select<string>
      label="Words"
      value={values.list ?? usual}
      options={[...BUNDLED, ...own]}
      onChange={(list) => change({ list, category: undefined })}
    />
  );
}

/** `usual` names the game's own number, which holds if none is chosen. */
export function LivesField({
  values,
  change,
  usual,
}: Draft<{ lives?: number }> & { usual?: string }): VNode {
  const counts = Array.from({ length: MAX_LIVES }, (_, n) => [n + 1, String(n + 1)] as const);
  return (
    <Select<number | undefined>
      label="Lives"
      value={values.lives}
      options={usual ? [[undefined, usual], ...counts] : counts}
      onChange={(lives) => change({ lives })}
    />
  );
}

export function TimerField({ values, change }: Draft<{ timeLimit?: number }>): VNode {
  return (
    <Choice
      label="Timer for each word"
      value={values.timeLimit}
      options={[
        [undefined, 'Off'],
        [30, '30 s'],
        [60, '1 min'],
        [180, '3 min'],
      ]}
      onChange={(timeLimit) => change({ timeLimit })}
    />
  );
}

export function AccentsField({ values, change }: Draft<{ exactLetters?: boolean }>): VNode {
  return (
    <Switch
      label="Accents count"
      help="É and Ñ are then letters of their own."
      value={values.exactLetters}
      onChange={(isOn) => change({ exactLetters: isOn || undefined })}
    />
  );
}

/** It changes the picture of every game, unless it is given somewhere else to go. */
export function PictureField(props: {
  value: Picture;
  onChange?: (picture: Picture) => void;
}): VNode {
  const { value, onChange = (picture) => settings()[1]({ picture }) } = props;
  return (
    <Choice<Picture>
      label="Picture"
      value={value}
      options={[
        ['snowman', 'Snowman'],
        ['gallows', 'Gallows'],
      ]}
      onChange={onChange}
    />
  );
}
