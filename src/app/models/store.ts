import { create } from 'zustand';
import { browserAssets } from '../../platform/browser';
import {
  BUNDLED_MODELS,
  isBundledModel,
  loadBundledModel,
  type BundledModelName,
} from '../../specificity/bundled';
import type { Model } from '../../specificity/model';
import { onChangeInOtherTab } from '../../storage/database';
import { deleteModel, loadModels, saveModel, type UnreadableModel } from '../../storage/models';
import { preferences } from '../../storage/preferences';
import { notify, notifyError } from '../ui/notices';

interface ModelsState {
  /** A bundled model's name, or the id of one of the user's. */
  choice: string;
  /** The chosen model, once it has loaded. */
  current: Model | null;
  /** The user's models, by name. */
  own: Model[];
  unreadable: UnreadableModel[];
}

const DEFAULT_MODEL = BUNDLED_MODELS[0];

export const useModels = create<ModelsState>(() => ({
  choice: preferences.get('model') ?? DEFAULT_MODEL,
  current: null,
  own: [],
  unreadable: [],
}));

const bundled = new Map<BundledModelName, Promise<Model>>();
/** Models that storage would not take. They can be used and exported until the tab closes. */
const unsaved = new Map<string, Model>();
let library = readLibrary();
onChangeInOtherTab('models', () => void (library = readLibrary()));

async function readLibrary(): Promise<void> {
  const { models, unreadable } = await loadModels().catch((error: unknown) => {
    notifyError(error);
    return { models: [], unreadable: [] };
  });
  const own = [...models.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  own.sort((one, other) => one.name.localeCompare(other.name));
  useModels.setState({ own, unreadable });

  const { choice } = useModels.getState();
  if (isBundledModel(choice)) return;
  const current = own.find(({ id }) => id === choice);
  if (current) return useModels.setState({ current });
  notify(`The model you were using is no longer available, so “${DEFAULT_MODEL}” is in use.`, {
    tone: 'warning',
  });
  chooseModel(DEFAULT_MODEL);
}

/** Downloads once. A download that failed is tried again at the next call. */
export function bundledModel(name: BundledModelName): Promise<Model> {
  const model = bundled.get(name) ?? loadBundledModel(browserAssets, name);
  bundled.set(name, model);
  model.catch(() => bundled.delete(name));
  return model;
}

export async function currentModel(): Promise<Model> {
  await library;
  const { choice, own } = useModels.getState();
  const name = isBundledModel(choice) ? choice : DEFAULT_MODEL;
  const model = own.find(({ id }) => id === choice) ?? (await bundledModel(name));
  if (choice !== useModels.getState().choice) return currentModel();
  useModels.setState({ current: model });
  return model;
}

/** One of the user's models or a bundled one, by the id that exports and projects name. */
export async function modelById(id: string): Promise<Model | undefined> {
  await library;
  const own = useModels.getState().own.find((model) => model.id === id);
  if (own) return own;
  for (const name of BUNDLED_MODELS) {
    const model = await bundledModel(name);
    if (model.id === id) return model;
  }
}

export function chooseModel(choice: string): void {
  if (choice === useModels.getState().choice) return;
  preferences.set('model', choice);
  useModels.setState({ choice, current: null });
  currentModel().catch(notifyError);
}

/** The name, or the name with a number if one of the user's models has it already. */
export function unusedName(name: string): string {
  const taken = new Set(useModels.getState().own.map((model) => model.name));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}

/** Adds a model, or renames it. If storage refuses, it stays for this visit, and this rejects. */
export async function keepModel(model: Model): Promise<void> {
  unsaved.set(model.id, model);
  try {
    await saveModel(model);
    unsaved.delete(model.id);
  } finally {
    await (library = readLibrary());
  }
}

export async function forgetModel(id: string): Promise<void> {
  if (useModels.getState().choice === id) chooseModel(DEFAULT_MODEL);
  unsaved.delete(id);
  try {
    await deleteModel(id);
  } finally {
    await (library = readLibrary());
  }
}
