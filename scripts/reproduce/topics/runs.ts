import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { readTable } from '../../../src/corpus/read';
import { memorySource } from '../../../src/corpus/source';
import type { Table } from '../../../src/corpus/table';
import { corpusColumns, pairData } from '../../../src/paraphrase/columns';
import { arrangeCorpus, documentTexts } from '../../../src/paraphrase/corpus';
import { runTrials, type Trial } from '../../../src/paraphrase/experiments';
import { findPairs } from '../../../src/paraphrase/pair-set';
import { nodeAssets } from '../../../src/platform/node';
import { fitTopics } from '../../../src/topics/fit';
import type { TopicModel } from '../../../src/topics/model';
import { METHODS, topicSettings, type TopicSettings } from '../../../src/topics/settings';
import { topicTasks } from '../../../src/topics/tasks';
import type { WindowSize } from '../../../src/topics/windows';
import { saveFile } from '../../data/save';
import { readTopicTable } from '../../data/topic-data';

const CACHE = '.cache/reproduce/topics';
export const tasks = topicTasks(nodeAssets);

export function fitTable(table: Table, settings: Partial<TopicSettings>): Promise<TopicModel> {
  return fitTopics(tasks, documentTexts(arrangeCorpus(corpusColumns(table))), settings);
}

/** What the engine makes of the small bundled sample. It changes when the engine's results do. */
async function engineFingerprint(): Promise<unknown> {
  const path = 'samples/travel-dialogues.tsv';
  const table = await readTable(memorySource(path, await nodeAssets.read(path)));
  const options = { window: 'auto', acrossDocuments: false } as const;
  const results = METHODS.map(async (method) => {
    const model = await fitTable(table, { method, topics: 12, sweeps: 60 });
    return [model.id, await runTrials(tasks, model, findPairs(pairData(table)), options)];
  });
  return [topicSettings(), await Promise.all(results)];
}

const fingerprint = await engineFingerprint();

/** Runs an experiment on some data files, unless it was run on the same data by the same engine. */
export async function cached<Result>(
  folder: string,
  files: string[],
  description: object,
  run: (...tables: Table[]) => Promise<Result>,
): Promise<Result> {
  const tables = await Promise.all(files.map((file) => readTopicTable(folder, file)));
  const key = JSON.stringify([fingerprint, description, tables.map(({ rows }) => rows)]);
  const path = `${CACHE}/${createHash('sha256').update(key).digest('hex').slice(0, 16)}.json`;
  if (!existsSync(path)) {
    console.error(`${files.join(', ')}: ${JSON.stringify(description)}`);
    await saveFile(path, Buffer.from(JSON.stringify(await run(...tables))));
  }
  return JSON.parse(await readFile(path, 'utf8')) as Result;
}

export interface Grid {
  /** The file whose pairs are judged, and the one that is fitted if that is another. */
  file: string;
  fitTo?: string;
  seeds: number[];
  topicCounts: number[];
  windows: WindowSize[];
  /** Also judges with windows that run across documents, at these sizes. */
  across?: WindowSize[];
}

export type GridTrial = Trial & { seed: number; across: boolean };

/** Both methods and both rules, at every point of the grid. */
export async function runGrid(folder: string, grid: Grid): Promise<GridTrial[]> {
  const { file, fitTo = file, windows, across = [] } = grid;
  const points = [
    ...windows.map((size) => ({ window: size, acrossDocuments: false })),
    ...across.map((size) => ({ window: size, acrossDocuments: true })),
  ];
  const fits = grid.seeds.flatMap((seed) =>
    grid.topicCounts.flatMap((topics) => METHODS.map((method) => ({ method, topics, seed }))),
  );
  const results: GridTrial[] = [];
  for (const settings of fits) {
    const description = { ...settings, windows, across };
    const trials = await cached(folder, [file, fitTo], description, async (judged, fitted) => {
      const model = await fitTable(fitted, settings);
      const set = findPairs(pairData(judged));
      const found: GridTrial[] = [];
      for (const options of points) {
        for (const trial of await runTrials(tasks, model, set, options)) {
          found.push({ ...trial, seed: settings.seed, across: options.acrossDocuments });
        }
      }
      return found;
    });
    results.push(...trials);
  }
  return results;
}
