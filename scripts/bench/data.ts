import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BenchmarkData } from '../../src/benchmark/synthetic';
import { SCORED_SENTENCES } from '../../src/benchmark/score';
import { Random } from '../../src/stats/random';
import type { DataFolder } from '../data/folder';
import { readTopicDocuments } from '../data/topic-data';

const PROSE = ['news-labelled', 'movie-unlabelled', 'yelp-reviews', 'tweets-train'];

/** Real text, as far as the folder has it. */
export async function realData(folder?: DataFolder): Promise<Partial<BenchmarkData>> {
  if (!folder) return {};
  const all = (await Promise.all(PROSE.map((name) => folder.sentences(name)))).flat();
  const sentences = new Random(1).sample([...new Set(all)], SCORED_SENTENCES);
  if (!existsSync(join(folder.path, 'topics'))) return { sentences };
  return { sentences, documents: await readTopicDocuments(folder.path, 'services.tsv') };
}
