// The buttons, fields and notices that every screen is made of.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';
import { useDrop } from './use-drop.ts';

interface ButtonProps {
  readonly children: ComponentChildren;
  /** `round` shows only the icon, and keeps the words for a screen reader. */
  readonly kind?: 'primary' | 'plain' | 'quiet' | 'round';
  readonly icon?: IconName;
  /** Makes it a link. */
  readonly href?: string;
  /** Without this or `href`, it submits its form. */
  readonly onClick?: () => void;
  readonly disabled?: boolean;
}

export function Button({ children, kind = 'plain', icon, href, ...rest }: ButtonProps): VNode {
  const look = {
    class: `button ${kind}`,
    title: kind === 'round' && typeof children === 'string' ? children : undefined,
  };
  const face = (
    <>
      {icon && <Icon name={icon} />}
      <span class={kind === 'round' ? 'unseen' : undefined}>{children}</span>
    </>
  );
  return href === undefined ? (
    <button {...look} {...rest} type={rest.onClick ? 'button' : 'submit'}>
      {face}
    </button>
  ) : (
    <a {...look} href={href}>
      {face}
    </a>
  );
}

/** Labels the one input, select or textarea inside it. */
export function Field(props: { label: string; help?: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span class="label">{props.label}</span>
      {props.children}
      {props.help && <small>{props.help}</small>}
    </label>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  /** Each value with its name. */
  readonly options: readonly (readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
  readonly help?: string;
}

/** One of a few, all in view. */
export function Choice<Value>({
  label,
  value,
  options,
  onChange,
  help,
}: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class="label">{label}</legend>
      <div class="choice">
        {options.map(([each, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={each === value}
              onChange={() => onChange(each)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

/** One of many. */
export function Select<Value>({
  label,
  value,
  options,
  onChange,
  help,
}: ChoiceProps<Value>): VNode {
  return (
    <Field label={label} help={help}>
      <select onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}>
        {options.map(([each, text]) => (
          <option key={String(each)} selected={each === value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly help?: string;
  readonly value: boolean | undefined;
  readonly onChange: (value: boolean) => void;
}

export function Switch({ label, help, value = false, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      <span>
        <span class="label">{label}</span>
        {help && <small>{help}</small>}
      </span>
    </label>
  );
}

const NOTICE_ICONS = { info: 'info', good: 'check', warning: 'warning', bad: 'warning' } as const;

export function Notice(props: {
  tone?: keyof typeof NOTICE_ICONS;
  children: ComponentChildren;
}): VNode {
  const { tone = 'info', children } = props;
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon name={NOTICE_ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

interface FileDropProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** A place to drop files, which also opens the file picker. */
export function FileDrop({ label, multiple, onFiles }: FileDropProps): VNode {
  const take = (files: FileList | null | undefined): void => {
    if (files?.length) onFiles([...files]);
  };
  const drop = useDrop('file-drop', ({ files }) => take(files));
  return (
    <label {...drop}>
      <Icon name="upload" />
      {label}
      <input
        class="unseen"
        type="file"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

/** It is open for as long as it is drawn. */
export function Dialog({ title, onClose, isWide, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than just removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? 'wide' : ''} aria-labelledby={heading} onClose={onClose}>
      <div class="row apart">
        <h2 id={heading}>{title}</h2>
        <Button kind="round" icon="close" onClick={onClose}>
          Close
        </Button>
      </div>
      {children}
    </dialog>
  );
}
