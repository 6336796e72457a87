import { create } from 'zustand';
import type { Rated } from '../../specificity/ratings';
import {
  ADAPTATION,
  paperSettings,
  variantSettings,
  type TrainingSettings,
  type Variant,
} from '../../specificity/settings';
import { ratedSentences } from '../ratings/store';

export interface Corpus {
  name: string;
  sentences: string[];
}

export interface RatedFile {
  name: string;
  rated: Rated[];
}

/** How many of the user's ratings join the training. */
export type RatingUse = 'none' | 'half' | 'all';

export interface Inputs {
  corpus: Corpus | null;
  /** With labelled source sentences, a new model is trained by the paper's protocol. */
  source: RatedFile | null;
  ratedFile: RatedFile | null;
  ratingUse: RatingUse;
  variant: Variant;
  settings: TrainingSettings;
  /** Kept here so that the settings are still in view after a run that failed. */
  showsAdvanced: boolean;
}

export const useInputs = create<Inputs>(() => ({
  corpus: null,
  source: null,
  ratedFile: null,
  ratingUse: 'none',
  variant: 'se+ad',
  settings: ADAPTATION,
  showsAdvanced: false,
}));

export function changeSettings(changes: Partial<TrainingSettings>): void {
  useInputs.setState(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

/** The paper's values for a row of its table, or this app's for adapting without labels. */
export function applyPreset(preset: 'paper' | 'adaptation'): void {
  useInputs.setState(({ variant, settings }) =>
    preset === 'paper'
      ? { settings: paperSettings(variant, settings.regulariser) }
      : { variant: 'se+ad', settings: ADAPTATION },
  );
}

export function chooseSource(source: RatedFile | null): void {
  const { variant, settings } = useInputs.getState();
  useInputs.setState({ source });
  if (source) chooseVariant(variant, settings.regulariser);
  else applyPreset('adaptation');
}

/** A variant is a choice of losses. From scratch, it also brings the settings of `train`. */
export function chooseVariant(
  variant: Variant,
  regulariser: TrainingSettings['regulariser'],
): void {
  const preset = variantSettings(variant, regulariser);
  const { source, settings } = useInputs.getState();
  const { seed, referenceMean, referenceDeviation } = settings;
  const isOwnDeviation = referenceDeviation !== ADAPTATION.referenceDeviation;
  useInputs.setState({ variant });
  changeSettings(
    source
      ? { ...preset, seed, referenceMean, ...(isOwnDeviation && { referenceDeviation }) }
      : {
          regulariser,
          consistencyWeight: preset.consistencyWeight && ADAPTATION.consistencyWeight,
          distributionWeight: preset.distributionWeight && ADAPTATION.distributionWeight,
        },
  );
}

/** The ratings of a file and those given in the app, from 0 to 1. The app's win a tie. */
export function mergeRatings(file: RatedFile | null, own: ReadonlyMap<string, number>): Rated[] {
  return [...(file?.rated ?? []).filter(({ text }) => !own.has(text)), ...ratedSentences(own)];
}
