/** Fits the bundled topic models to services.tsv: `npm run train:topics -- [--data FOLDER]`. */
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { nodeAssets } from '../src/platform/node';
import { bundledTopicModelPath } from '../src/topics/bundled';
import { fitTopics } from '../src/topics/fit';
import { describeTopics } from '../src/topics/model';
import { encodeTopicModel } from '../src/topics/model-file';
import { METHODS } from '../src/topics/settings';
import { ENGLISH_STOP_WORDS, parseStopWords } from '../src/topics/stop-words';
import { topicTasks } from '../src/topics/tasks';
import { DataFolder } from './data/folder';
import { readTopicDocuments } from './data/topic-data';

const CREDIT =
  'Fitted to 3,251 dialogues of the Schema-Guided Dialogue dataset (Rastogi, Zang, Sunkara, ' +
  'Gupta and Khaitan, AAAI 2020; CC BY-SA 4.0).';
/** With more, one subject such as hotels is split in two, and its halves look unlike. */
const TOPICS = 14;
/** Leaves out most names of people and places, which would only add to the download. */
const MINIMUM_COUNT = 3;

/** The dialogues are set in one March and a few cities, which says nothing about other text. */
const LOCAL_WORDS = 'march pm san francisco fran jose diego los angeles california ca vs';
const stopWords = [...ENGLISH_STOP_WORDS, ...parseStopWords(LOCAL_WORDS)];

const { values } = parseArgs({ options: { data: { type: 'string' } } });
const documents = await readTopicDocuments(DataFolder.require(values.data).path, 'services.tsv');

for (const method of METHODS) {
  const settings = { method, topics: TOPICS, minimumCount: MINIMUM_COUNT, stopWords };
  const model = await fitTopics(topicTasks(nodeAssets), documents, settings);
  const bytes = encodeTopicModel({ ...model, credit: CREDIT });
  const path = bundledTopicModelPath(method);
  await writeFile(nodeAssets.locate(path), bytes);
  console.log(`${path}: ${model.id}, ${Math.round(bytes.length / 1000)} kB`);
  for (const { words } of describeTopics(model)) console.log(`  ${words.join(' ')}`);
}
