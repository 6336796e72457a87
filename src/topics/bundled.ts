import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
import type { TopicModel } from './model';
import { decodeTopicModel, TOPIC_MODEL_EXTENSION } from './model-file';
import type { Method } from './settings';

export function bundledTopicModelPath(method: Method): string {
  return `models/services-${method}${TOPIC_MODEL_EXTENSION}`;
}

/** The topics of everyday service and travel talk. scripts/train-topics.ts fits them. */
export async function loadBundledTopicModel(
  assets: Assets,
  method: Method = 'lda',
  job?: Job,
): Promise<TopicModel> {
  const path = bundledTopicModelPath(method);
  return decodeTopicModel(await assets.read(path, job), path);
}
