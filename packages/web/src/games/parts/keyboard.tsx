// The letters to guess from, on the screen and on a real keyboard.
import type { Board } from '@hangman-lab/games/board';
import { isLetter, upperCase } from '@hangman-lab/text/letters';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../ui/icon.tsx';
import './keyboard.css';

const STATES = { new: '', hit: ', in the word', miss: ', not in the word' };

interface KeyboardProps {
  readonly keys: Board['keys'];
  readonly isRightToLeft: boolean;
  readonly onLetter: (letter: string) => void;
  readonly onHint?: () => void;
}

/** A key that was meant for a field, a dialog or the browser is not a guess. */
function isForGame(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  const isElsewhere =
    event.target instanceof Element && event.target.closest('input, select, dialog');
  return !isShortcut && !isElsewhere && !event.repeat;
}

/** It is one stop for Tab, and the arrows move within it. */
export function Keyboard({ keys, isRightToLeft, onLetter, onHint }: KeyboardProps): VNode {
  const group = useRef<HTMLFieldSetElement>(null);
  const [stop, setStop] = useState(0);
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (!isForGame(event)) return;
      if (isLetter(event.key)) onLetter(event.key);
      else if (event.key === '?') onHint?.();
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });

  function move(event: KeyboardEvent, from: number): void {
    const buttons = [...(group.current?.querySelectorAll('button') ?? [])];
    const across = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
    const right = isRightToLeft ? -1 : 1;
    const step = { ArrowRight: right, ArrowLeft: -right, ArrowDown: across, ArrowUp: -across }[
      event.key
    ];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    buttons[from + step]?.focus();
  }

  const size = keys.length > 36 ? 'many' : keys.length > 28 ? 'more' : '';
  return (
    <fieldset
      ref={group}
      class={`keyboard ${size}`}
      aria-label="Letters"
      dir={isRightToLeft ? 'rtl' : 'ltr'}
      translate={false}
    >
      {keys.map(({ letter, state }, index) => (
        <button
          key={letter}
          type="button"
          class={state}
          tabIndex={index === Math.min(stop, keys.length - 1) ? 0 : -1}
          aria-label={upperCase(letter) + STATES[state]}
          aria-disabled={state !== 'new'}
          onClick={() => state === 'new' && onLetter(letter)}
          onFocus={() => setStop(index)}
          onKeyDown={(event) => move(event, index)}
        >
          {upperCase(letter)}
          {state !== 'new' && <Icon name={state === 'hit' ? 'check' : 'close'} />}
        </button>
      ))}
    </fieldset>
  );
}
