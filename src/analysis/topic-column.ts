import { uniqueNames } from '../corpus/columns';
import { checkpoints, type Job } from '../jobs/job';
import { mean } from '../stats/moments';
import { fitTopics } from '../topics/fit';
import { describeTopics, dominantTopic } from '../topics/model';
import type { TopicTasks } from '../topics/tasks';
import type { Items } from './items';
import type { Project, TopicColumn } from './project';
import { counted } from './wording';

/** About 25 words. Shorter rows, such as the turns of a dialogue, say too little of their topic. */
const LEAST_CHARACTERS = 140;

/** Fits LDA to the rows, or to the documents if rows are short, and labels each row. */
export async function fitTopicColumn(
  project: Project,
  tasks: TopicTasks,
  topics: number,
  job: Job = {},
): Promise<TopicColumn> {
  const items = itemsToFit(project, topics);
  const texts = textsOf(items);
  const model = await fitTopics(tasks, texts, { topics, chains: 1 }, job);
  const topicOf = new Int32Array(project.corpus.rows.length);
  const checkpoint = checkpoints(job.signal);
  for (const [item, text] of texts.entries()) {
    const topic = dominantTopic(model, text) ?? -1;
    for (const row of items.rowsOf(item)) topicOf[row] = topic;
    await checkpoint();
  }
  const { sweeps, seed } = model.settings;
  return {
    name: uniqueNames(['dominant topic'], project.corpus.columns)[0],
    labels: describeTopics(model).map(({ name }, topic) => `${topic + 1}. ${name}`),
    topicOf,
    method:
      `Latent Dirichlet allocation with ${topics} topics was fitted to the ` +
      `${counted(items.count, items.level)} by collapsed Gibbs sampling (${sweeps} sweeps, seed ` +
      `${seed}, topic model ${model.id}), and each was given its most probable topic.`,
  };
}

function itemsToFit(project: Project, topics: number): Items {
  const [rows, documents] = [project.items('row'), project.items('document')];
  const areShort = mean(textsOf(rows).map(({ length }) => length)) < LEAST_CHARACTERS;
  return areShort && documents.count >= topics ? documents : rows;
}

function textsOf(items: Items): string[] {
  return Array.from({ length: items.count }, (_, item) => items.textOf(item));
}
