// One line to type, and the button that sends it.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Field } from './controls.tsx';

/** For a field whose text a phone must not correct, suggest or remember. */
export const VERBATIM = {
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
  spellcheck: false,
  dir: 'auto',
} as const;

interface AskProps {
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  readonly takesFocus?: boolean;
  readonly onAnswer: (text: string) => void;
}

export function Ask({ label, action, initial, takesFocus, onAnswer }: AskProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <form
      class="ask"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(input.current?.value.trim() ?? '');
      }}
    >
      <Field label={label}>
        <input
          ref={input}
          {...VERBATIM}
          defaultValue={initial}
          maxLength={200}
          autofocus={takesFocus}
          required
        />
      </Field>
      <Button>{action}</Button>
    </form>
  );
}

/** Controls that replace others. They take the focus, which would otherwise be lost with those. */
export function InPlace({ children }: { children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.querySelector<HTMLElement>('.primary, input')?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={box} class="in-place">
      {children}
    </div>
  );
}
