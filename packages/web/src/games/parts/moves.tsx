// The moves besides a letter: a hint, the whole word, and giving up.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Ask } from '../../ui/ask.tsx';
import { Button, Dialog } from '../../ui/controls.tsx';

interface MovesProps {
  /** Such as `word`. */
  readonly noun?: string;
  /** What a wrong word costs, as a sentence. Without it the whole word cannot be guessed. */
  readonly risk?: string;
  readonly onWord: (text: string) => void;
  readonly onGiveUp: () => void;
  readonly children?: ComponentChildren;
}

export function Moves({ noun = 'word', risk, onWord, onGiveUp, children }: MovesProps): VNode {
  const [open, setOpen] = useState<'word' | 'give-up'>();
  const close = (): void => setOpen(undefined);
  return (
    <div class="moves">
      {children}
      {risk && (
        <Button kind="quiet" icon="pencil" onClick={() => setOpen('word')}>
          Solve
        </Button>
      )}
      <Button kind="quiet" icon="flag" onClick={() => setOpen('give-up')}>
        Give up
      </Button>
      {open === 'word' && (
        <Dialog title="Do you know it?" onClose={close}>
          <Ask
            label={`The whole ${noun}`}
            action="Guess"
            takesFocus
            onAnswer={(text) => {
              close();
              onWord(text);
            }}
          />
          <small>{risk}</small>
        </Dialog>
      )}
      {open === 'give-up' && (
        <Dialog title="Give up?" onClose={close}>
          <p>You will see the {noun}, and it counts as a loss.</p>
          <div class="row">
            <Button kind="primary" onClick={onGiveUp}>
              Show the {noun}
            </Button>
            <Button onClick={close}>Keep playing</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
