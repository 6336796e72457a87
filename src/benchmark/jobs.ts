/** The benchmark's jobs, and what each is measured against. */
export const JOBS = {
  score: {
    label: 'Scoring raw text',
    baseline: 'stock TensorFlow.js layers, batches sorted by length',
  },
  train: { label: 'Adapting (SE+AD steps)', baseline: 'stock TensorFlow.js layers and Adam' },
  lda20: { label: 'Fitting 20 topics', baseline: 'the sampler of the npm package lda' },
  lda100: { label: 'Fitting 100 topics', baseline: 'the sampler of the npm package lda' },
};
export type JobName = keyof typeof JOBS;
export const JOB_NAMES = Object.keys(JOBS) as JobName[];

/** Three digits, which is as many as a timing can bear. */
export function formatRate(rate: number): string {
  return rate.toLocaleString('en', { maximumSignificantDigits: 3 });
}
