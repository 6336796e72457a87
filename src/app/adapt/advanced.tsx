import type { ReactNode } from 'react';
import {
  NUMERIC_SETTINGS,
  VARIANTS,
  type NumericSetting,
  type SettingRange,
  type Variant,
} from '../../specificity/settings';
import { BackendPicker } from '../models/pickers';
import { Button } from '../ui/button';
import { NumberField, Select } from '../ui/fields';
import { applyPreset, changeSettings, chooseSource, chooseVariant, useInputs } from './inputs';
import { RatedFileInput } from './rated-file-input';

const VARIANT_LABELS: Record<Variant, string> = {
  supervised: 'Supervised: labels only',
  se: 'SE: averaged teacher',
  'se+d': 'SE+D: with distribution loss',
  'se+a': 'SE+A: with consistency loss',
  'se+ad': 'SE+AD: with both losses',
};

const REGULARISERS = [
  { value: 'mean-std', label: 'Mean and deviation' },
  { value: 'kl', label: 'KL divergence' },
] as const;

const REFERENCE_SETTINGS: NumericSetting[] = ['referenceMean', 'referenceDeviation'];

function SettingField({ name }: { name: NumericSetting }): ReactNode {
  const value = useInputs(({ settings }) => settings[name]);
  const { label, min, max, whole }: SettingRange = NUMERIC_SETTINGS[name];
  return (
    <NumberField
      {...{ label, min, max, value }}
      {...(whole && { step: 1 })}
      onChange={(changed) => changeSettings({ [name]: changed })}
    />
  );
}

function Hyperparameters(): ReactNode {
  const source = useInputs((inputs) => inputs.source);
  // An adapted model keeps the linear share of its parent.
  const others = (Object.keys(NUMERIC_SETTINGS) as NumericSetting[]).filter(
    (name) => !REFERENCE_SETTINGS.includes(name) && (source || name !== 'linearShare'),
  );
  return (
    <div className="hyperparameters">
      {[...REFERENCE_SETTINGS, ...others].map((name) => (
        <SettingField key={name} name={name} />
      ))}
    </div>
  );
}

export function Advanced(): ReactNode {
  const { source, variant, settings, showsAdvanced } = useInputs();
  return (
    <details
      open={showsAdvanced}
      onToggle={({ currentTarget }) => useInputs.setState({ showsAdvanced: currentTarget.open })}
    >
      <summary>Advanced</summary>
      <div className="stack">
        <p className="small muted measure">
          Without labels, training starts from the current model and is anchored to that model’s own
          scores. With a labelled source file, it trains a new model by the protocol of Ko, Durrett
          and Li (2019), which takes minutes.
        </p>
        <RatedFileInput title="Drop a labelled source file" file={source} onChange={chooseSource} />
        <div className="row">
          <Select
            label="Variant"
            options={VARIANTS.map((value) => ({ value, label: VARIANT_LABELS[value] }))}
            value={variant}
            onChange={(chosen) => chooseVariant(chosen, settings.regulariser)}
          />
          <Select
            label="Regulariser"
            options={REGULARISERS}
            value={settings.regulariser}
            onChange={(chosen) => chooseVariant(variant, chosen)}
          />
          <BackendPicker />
        </div>
        <Hyperparameters />
        <div className="row">
          <Button onClick={() => applyPreset('paper')}>Use the paper’s values</Button>
          <Button onClick={() => applyPreset('adaptation')}>Use the defaults for adapting</Button>
        </div>
      </div>
    </details>
  );
}
