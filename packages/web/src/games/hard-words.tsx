// "Pick a word to beat a friend": a word drawn from the mix that no guesser can get the better of.
import { shareText } from '@hangman-lab/advice/hardest/wording';
import { cellsOf } from '@hangman-lab/games/board';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { player } from '../table/line.ts';
import type { HardWords } from '../table/protocol.ts';
import { Button, Choice, Dialog, Notice } from '../ui/controls.tsx';
import { usePromise } from '../ui/use-promise.ts';
import { Word } from '../ui/word.tsx';

const TITLE = 'Pick a word to beat a friend';

function drawnFrom(mix: HardWords['mix']): string {
  let left = Math.random();
  for (const { word, share } of mix) {
    left -= share;
    if (left < 0) return word;
  }
  return mix[0].word;
}

function Mixes(): VNode {
  const { value, error } = usePromise(
    () => player.ask('view', { id: 'hardest', setup: { game: 'hardest' }, inputs: [] }),
    [],
  );
  const [{ index, word }, setPicked] = useState({ index: 0, word: '' });
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!value) return <p class="waiting">Thinking</p>;
  const lengths = value.view as HardWords[];
  const { headline, lives, mix } = lengths[index];
  return (
    <>
      <Choice
        label="Letters"
        value={index}
        options={lengths.map(({ length }, at) => [at, String(length)])}
        onChange={(chosen) => setPicked({ index: chosen, word: '' })}
      />
      <Notice>{headline}</Notice>
      <Button kind="primary" onClick={() => setPicked({ index, word: drawnFrom(mix) })}>
        Pick one for me
      </Button>
      <div role="status">{word && <Word cells={cellsOf(word)} />}</div>
      <details>
        <summary>The words and their shares</summary>
        <p>{mix.map((each) => `${each.word}\u00a0${shareText(each.share)}`).join(', ')}</p>
      </details>
      <small>
        That is for a guesser with {lives} lives who knows the everyday words and guesses only
        letters. Longer words never beat such a guesser. Pick afresh each time: a word that your
        friend expects is an easy one.
      </small>
    </>
  );
}

export function HardWordsButton(): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon="friends" onClick={() => setIsOpen(true)}>
        {TITLE}
      </Button>
      {isOpen && (
        <Dialog title={TITLE} onClose={() => setIsOpen(false)}>
          <Mixes />
        </Dialog>
      )}
    </>
  );
}
