import { useId, type ReactNode } from 'react';
import type { Rule } from '../../../paraphrase/verdict';
import type { WindowSize } from '../../../topics/windows';
import { Checkbox, Segmented } from '../../ui/fields';
import { plural } from '../../ui/format';
import { RULE_OPTIONS } from '../words';

interface WindowControlsProps {
  sizes: number[];
  size: WindowSize;
  rule: Rule;
  onChange: (change: { window?: WindowSize; rule?: Rule }) => void;
}

export function WindowControls({ sizes, size, rule, onChange }: WindowControlsProps): ReactNode {
  const id = useId();
  const isAuto = size === 'auto';
  const step = isAuto ? Math.floor(sizes.length / 2) : sizes.indexOf(size);
  const inWords = isAuto ? 'auto' : plural(size, 'line');
  return (
    <div className="window-controls">
      <div className={isAuto ? 'window-slider idle' : 'window-slider'}>
        <label htmlFor={id}>Window</label>
        <input
          id={id}
          type="range"
          max={sizes.length - 1}
          value={step}
          aria-valuetext={inWords}
          onChange={({ target }) => onChange({ window: sizes[target.valueAsNumber] })}
        />
        <span aria-hidden>{inWords}</span>
      </div>
      <Checkbox
        label="Stop where the topic changes"
        value={isAuto}
        onChange={(auto) => onChange({ window: auto ? 'auto' : sizes[step] })}
      />
      <div className="rule-choice">
        <span aria-hidden>Rule</span>
        <Segmented
          label="Rule"
          hideLabel
          value={rule}
          options={RULE_OPTIONS}
          onChange={(chosen) => onChange({ rule: chosen })}
        />
      </div>
    </div>
  );
}
