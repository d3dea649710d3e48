// Fields that take a whole number.
import type { VNode } from 'preact';
import { Field } from './controls.tsx';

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

export function SeedField(props: Pick<NumberProps, 'value' | 'onChange'>): VNode {
  const help = 'The same seed gives the same games.';
  return (
    <NumberField label="Seed" help={help} empty="Random" min={0} max={2 ** 32 - 1} {...props} />
  );
}
