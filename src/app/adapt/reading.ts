import { InputError } from '../../errors';
import { checkpoints, type Job } from '../../jobs/job';
import type { ImportPlan } from '../../platform/import-plan';
import { ratedRows, type RatingOptions } from '../../specificity/rated-table';
import { targetSentences, unitOf } from '../../specificity/target';
import { readImport, samplePlan } from '../import/reading';
import { notify } from '../ui/notices';
import { useInputs, type RatedFile } from './inputs';
import { useTraining } from './training';

export async function loadCorpus(plan: ImportPlan, job: Job): Promise<void> {
  const { name, rows, textColumn } = await readImport(plan, job);
  const texts = rows.map((row) => row[textColumn]);
  const unit = unitOf(texts);
  const checkpoint = checkpoints(job.signal);
  const sentences: string[] = [];
  for (const text of texts) {
    for (const sentence of targetSentences([text], unit)) sentences.push(sentence);
    await checkpoint();
  }
  if (sentences.length === 0) throw new InputError(`${name} holds no sentences to adapt to.`);
  useInputs.setState({ corpus: { name, sentences } });
  useTraining.setState({ problem: null });
}

export async function loadSampleCorpus(job: Job): Promise<void> {
  await loadCorpus(await samplePlan('state-of-the-union.csv', [], job), job);
}

export async function readRatedFile(
  plan: ImportPlan,
  scale: RatingOptions['scale'],
  job: Job,
): Promise<RatedFile> {
  const table = await readImport(plan, job);
  const rated = ratedRows(table, {
    scale,
    ratingColumn: plan.roles.rating,
    onWarning: (message) => notify(message, { tone: 'warning' }),
  });
  return { name: table.name, rated };
}
