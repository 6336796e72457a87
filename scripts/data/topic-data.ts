import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readTable } from '../../src/corpus/read';
import { memorySource } from '../../src/corpus/source';
import type { Table } from '../../src/corpus/table';
import { corpusColumns } from '../../src/paraphrase/columns';
import { arrangeCorpus, documentTexts } from '../../src/paraphrase/corpus';

/** A file of the data folder's `topics/`, such as `services.tsv`. */
export async function readTopicTable(dataFolder: string, name: string): Promise<Table> {
  return readTable(memorySource(name, await readFile(join(dataFolder, 'topics', name))));
}

export async function readTopicDocuments(dataFolder: string, name: string): Promise<string[]> {
  return documentTexts(arrangeCorpus(corpusColumns(await readTopicTable(dataFolder, name))));
}
