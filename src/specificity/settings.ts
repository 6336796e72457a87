import { InputError } from '../errors';

/** How people's ratings of news sentences are spread (Ko, Durrett and Li 2019). */
export const REFERENCE = { mean: 0.417, standardDeviation: 0.227 } as const;

export const VARIANTS = ['supervised', 'se', 'se+d', 'se+a', 'se+ad'] as const;
export type Variant = (typeof VARIANTS)[number];
export const REGULARISERS = ['mean-std', 'kl'] as const;
export type Regulariser = (typeof REGULARISERS)[number];

/** There is one trainer. Supervised training, adaptation and the paper's variants are settings. */
export interface TrainingSettings extends Record<NumericSetting, number> {
  regulariser: Regulariser;
}

export type NumericSetting = keyof typeof NUMERIC_SETTINGS;

export interface SettingRange {
  label: string;
  min: number;
  max: number;
  whole?: boolean;
}

export const NUMERIC_SETTINGS = {
  seed: { label: 'Seed', min: 0, max: Number.MAX_SAFE_INTEGER, whole: true },
  epochs: { label: 'Epochs over the source', min: 0, max: 1000, whole: true },
  steps: { label: 'Steps, at least', min: 0, max: 1_000_000, whole: true },
  batchSize: { label: 'Batch size', min: 2, max: 512, whole: true },
  learningRate: { label: 'Learning rate', min: 1e-9, max: 1e6 },
  beta1: { label: 'Adam β1', min: 0, max: 0.999999 },
  beta2: { label: 'Adam β2', min: 0, max: 0.999999 },
  teacherDecay: { label: 'Teacher decay α', min: 0, max: 0.999999 },
  dropout: { label: 'Dropout', min: 0, max: 0.95 },
  vectorNoise: { label: 'Noise on word vectors σ', min: 0, max: 10 },
  featureNoise: { label: 'Noise on features σ', min: 0, max: 10 },
  deletion: { label: 'Chance of deleting a word', min: 0, max: 0.95 },
  substitution: { label: 'Chance of replacing a word', min: 0, max: 1 },
  lowerCasing: { label: 'Share of the source also learnt in lower case', min: 0, max: 1 },
  supervisedWeight: { label: 'Cross-entropy weight', min: 0, max: 1e6 },
  consistencyWeight: { label: 'Consistency weight c1', min: 0, max: 1e6 },
  warmUpEpochs: { label: 'Epochs before Lu and Ld begin', min: 0, max: 1000 },
  distributionWeight: { label: 'Distribution weight c2', min: 0, max: 1e6 },
  meanWeight: { label: 'Weight of the mean β', min: 0, max: 1e3 },
  referenceMean: { label: 'Reference mean μ', min: 0.01, max: 0.99 },
  referenceDeviation: { label: 'Reference deviation σ', min: 0.01, max: 0.5 },
  linearShare: { label: 'Share of the linear model', min: 0, max: 0.95 },
} satisfies Record<string, SettingRange>;

export const NO_NOISE = { vectorNoise: 0, featureNoise: 0, deletion: 0, substitution: 0 };

const PAPER: TrainingSettings = {
  seed: 1,
  epochs: 30,
  steps: 0,
  batchSize: 32,
  learningRate: 1e-4,
  beta1: 0.9,
  beta2: 0.999,
  teacherDecay: 0.999,
  dropout: 0.5,
  vectorNoise: 0.1,
  featureNoise: 0.2,
  deletion: 0.15,
  substitution: 0.15,
  lowerCasing: 0,
  // The authors' program sums the cross-entropy over the batch.
  supervisedWeight: 32,
  consistencyWeight: 1000,
  warmUpEpochs: 3,
  regulariser: 'mean-std',
  distributionWeight: 100,
  meanWeight: 1,
  referenceMean: REFERENCE.mean,
  referenceDeviation: REFERENCE.standardDeviation,
  linearShare: 0,
};

/** Training on ratings alone, as for the `general` model. */
export const SUPERVISED: TrainingSettings = {
  ...PAPER,
  epochs: 10,
  steps: 300,
  learningRate: 1e-3,
  teacherDecay: 0.998,
  dropout: 0.2,
  consistencyWeight: 0,
  warmUpEpochs: 0,
  distributionWeight: 0,
  lowerCasing: 0.1,
  linearShare: 0.35,
};

/** Adapting a model with no labels. The model keeps its own linear share. */
export const ADAPTATION: TrainingSettings = {
  ...PAPER,
  epochs: 0,
  steps: 300,
  teacherDecay: 0.99,
  dropout: 0,
  supervisedWeight: 64,
  // With the paper's 100, scores spread as widely as ratings do, which raises the error.
  distributionWeight: 20,
  warmUpEpochs: 0,
};

const PAPER_EPOCHS = { se: 10, 'se+d': 15, 'se+a': 30, 'se+ad': 30 };

/** The settings of one row of the paper's table. */
export function paperSettings(
  variant: Variant = 'se+ad',
  regulariser: Regulariser = 'mean-std',
): TrainingSettings {
  if (variant === 'supervised') return { ...SUPERVISED, regulariser };
  const terms = variant.slice('se+'.length);
  const distributionWeight = regulariser === 'kl' ? 10 : PAPER.distributionWeight;
  return {
    ...PAPER,
    regulariser,
    epochs: PAPER_EPOCHS[variant],
    consistencyWeight: terms.includes('a') ? PAPER.consistencyWeight : 0,
    distributionWeight: terms.includes('d') ? distributionWeight : 0,
  };
}

/** What `train` and the reproduction use. docs/results.md explains each change from the paper. */
export function variantSettings(variant: Variant, regulariser?: Regulariser): TrainingSettings {
  const settings = paperSettings(variant, regulariser);
  if (variant === 'supervised') return settings;
  const epochs = Math.ceil(settings.epochs / 4);
  return {
    ...settings,
    epochs,
    steps: 300,
    learningRate: 5e-4,
    teacherDecay: 0.996,
    warmUpEpochs: 0.5,
    featureNoise: 0.5,
    supervisedWeight: 4,
    distributionWeight: settings.distributionWeight && PAPER.distributionWeight,
    referenceDeviation: 0.18,
  };
}

export function needsTarget(settings: TrainingSettings): boolean {
  return settings.consistencyWeight > 0 || settings.distributionWeight > 0;
}

export function checkSettings(settings: TrainingSettings): void {
  for (const [name, range] of Object.entries<SettingRange>(NUMERIC_SETTINGS)) {
    const value = settings[name as NumericSetting];
    const { label, min, max, whole } = range;
    if (!(value >= min && value <= max) || (whole && !Number.isInteger(value))) {
      const kind = whole ? 'a whole number' : 'a number';
      throw new InputError(
        `${label} (${name}) must be ${kind} from ${min} to ${max}, not ${value}.`,
      );
    }
  }
  if (!REGULARISERS.includes(settings.regulariser)) {
    throw new InputError(`The regulariser must be mean-std or kl, not ${settings.regulariser}.`);
  }
  if (settings.epochs === 0 && settings.steps === 0) {
    throw new InputError('Epochs and steps are both 0, so nothing would be trained.');
  }
}
