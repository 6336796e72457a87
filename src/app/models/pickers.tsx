import type { ReactNode } from 'react';
import { BUNDLED_MODELS } from '../../specificity/bundled';
import type { BackendChoice } from '../../specificity/engine';
import { BACKEND_NAMES, chooseBackend, useBackend } from '../bridge/backend';
import { Select } from '../ui/fields';
import { chooseModel, useModels } from './store';

export function ModelPicker({ label = 'Model' }: { label?: string }): ReactNode {
  const { choice, own } = useModels();
  const options = [
    ...BUNDLED_MODELS.map((name) => ({ value: name, label: name })),
    ...own.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return <Select label={label} options={options} value={choice} onChange={chooseModel} />;
}

const BACKENDS: { value: BackendChoice; label: string }[] = [
  { value: 'auto', label: 'Automatic' },
  { value: 'webgpu', label: BACKEND_NAMES.webgpu },
  { value: 'wasm', label: BACKEND_NAMES.wasm },
];

export function BackendPicker(): ReactNode {
  const choice = useBackend((state) => state.choice);
  return <Select label="Backend" options={BACKENDS} value={choice} onChange={chooseBackend} />;
}
