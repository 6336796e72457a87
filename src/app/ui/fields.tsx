import { useId, useState, type ReactNode } from 'react';

interface Labelled {
  label: string;
  hint?: ReactNode;
}

interface Control<Value> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

interface Choice<Value> extends Control<Value> {
  options: readonly { value: Value; label: string }[];
}

interface FieldProps extends Labelled {
  /** Renders the control, which must take these attributes. */
  children: (attributes: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="small muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Select<Value extends string | number>(props: Choice<Value>): ReactNode {
  const { label, hint, value, options, onChange, disabled } = props;
  return (
    <Field label={label} hint={hint}>
      {(attributes) => (
        <select
          {...attributes}
          value={value}
          disabled={disabled}
          onChange={({ target }) => onChange(options[target.selectedIndex].value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices, all in view. */
export function Segmented<Value extends string | number>(
  props: Choice<Value> & { hideLabel?: boolean },
): ReactNode {
  const name = useId();
  return (
    <fieldset className="field" disabled={props.disabled}>
      <legend className={props.hideLabel ? 'visually-hidden' : undefined}>{props.label}</legend>
      <div className="segments">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <p className="small muted">{props.hint}</p>}
    </fieldset>
  );
}

interface NumberFieldProps extends Control<number> {
  min?: number;
  max?: number;
  step?: number;
}

/** Reports only numbers. The limits guide the arrows; the caller still checks the value. */
export function NumberField({
  label,
  hint,
  value,
  onChange,
  ...rest
}: NumberFieldProps): ReactNode {
  // Half-typed text such as "0." or "1e-" is not yet a number, and must not be rewritten.
  const [typed, setTyped] = useState<string>();
  return (
    <Field label={label} hint={hint}>
      {(attributes) => (
        <input
          {...attributes}
          step="any"
          {...rest}
          type="number"
          value={typed ?? value}
          onBlur={() => setTyped(undefined)}
          onChange={({ target }) => {
            setTyped(target.value);
            if (Number.isFinite(target.valueAsNumber)) onChange(target.valueAsNumber);
          }}
        />
      )}
    </Field>
  );
}

export function Checkbox(props: Omit<Control<boolean>, 'hint'>): ReactNode {
  return (
    <label className="checkbox">
      <input
        type="checkbox"
        checked={props.value}
        disabled={props.disabled}
        onChange={({ target }) => props.onChange(target.checked)}
      />
      {props.label}
    </label>
  );
}
