// A friend's word: typing it, and guessing it on this device or from a link.
import { friendSetup } from '@hangman-lab/games/one-word';
import { errorText } from '@hangman-lab/messages';
import { shortHash } from '@hangman-lab/text/hash';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { codeOf } from '../sharing/code.ts';
import { USUAL_LIVES } from '../sharing/word-set.ts';
import { newId } from '../storage/store.ts';
import { VERBATIM } from '../ui/ask.tsx';
import { Button, Dialog, Field, Notice, Switch } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { go } from '../ui/router.ts';
import { linkTo, Reach, Share } from '../ui/share.tsx';
import { FromCode } from './list.tsx';
import { chosenPicture, LivesField, PictureField } from './parts/options.tsx';
import { Solo } from './parts/solo.tsx';
import { DRAWINGS } from './parts/stage.tsx';

export function FriendScreen(): VNode {
  const picture = chosenPicture();
  const [form, setForm] = useState({
    word: '',
    hint: '',
    isShown: false,
    lives: USUAL_LIVES,
    picture,
  });
  const [problem, setProblem] = useState('');
  const [link, setLink] = useState('');
  const change = (changed: Partial<typeof form>): void => setForm({ ...form, ...changed });

  async function make(use: (fragment: string) => void): Promise<void> {
    try {
      const { entries } = friendSetup(form.word, form.hint);
      const set = { title: '', entries, lives: form.lives, picture: form.picture };
      use(`#/word/${await codeOf(set, newId())}`);
      setProblem('');
    } catch (error) {
      setProblem(errorText(error));
    }
  }

  return (
    <Page title="Play a friend">
      <form
        class="card"
        onSubmit={(event) => {
          event.preventDefault();
          make(go);
        }}
      >
        <Field label="Secret word or phrase">
          <input
            {...VERBATIM}
            class={form.isShown ? '' : 'secret'}
            value={form.word}
            onInput={({ currentTarget }) => change({ word: currentTarget.value })}
          />
        </Field>
        <Switch label="Show it" value={form.isShown} onChange={(isShown) => change({ isShown })} />
        {problem && <Notice tone="bad">{problem}</Notice>}
        <Field label="Hint, if you like">
          <input
            {...VERBATIM}
            maxLength={200}
            value={form.hint}
            onInput={({ currentTarget }) => change({ hint: currentTarget.value })}
          />
        </Field>
        <PictureField value={form.picture} onChange={(chosen) => change({ picture: chosen })} />
        <LivesField values={form} change={change} />
        <div class="row even">
          <Button kind="primary" icon="play">
            Play here
          </Button>
          <Button icon="share" onClick={() => make((fragment) => setLink(linkTo(fragment)))}>
            Make a link
          </Button>
        </div>
      </form>
      {link && (
        <Dialog title="Send it to your friend" onClose={() => setLink('')}>
          <Share label="Link" text={link} />
          <Reach instead="Your friend can play here instead." />
        </Dialog>
      )}
    </Page>
  );
}

export function WordScreen({ path: [code] }: { path: string[] }): VNode {
  return (
    <FromCode code={code}>
      {({ entries, lives, picture }, cleanCode) => (
        <Solo
          slot={`word-${shortHash(cleanCode)}`}
          title="A friend’s word"
          setup={{ game: 'friend', words: entries, lives }}
          Picture={DRAWINGS[picture]}
          actions={() => (
            <Button kind="primary" icon="pencil" href="#/friend">
              Set a word
            </Button>
          )}
        />
      )}
    </FromCode>
  );
}
