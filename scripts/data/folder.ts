import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readTable } from '../../src/corpus/read';
import { memorySource } from '../../src/corpus/source';
import type { Table } from '../../src/corpus/table';
import { ratedRows } from '../../src/specificity/rated-table';
import type { Rated } from '../../src/specificity/ratings';
import { targetSentences } from '../../src/specificity/target';
import { sentencesOf } from '../../src/text/sentences';

export const FETCHED_DATA = '.cache/data';
const USUAL_FOLDERS = ['../shared/data', FETCHED_DATA];

/** The public data sets: a folder with `specificity/`, and perhaps `topics/`, in it. */
export class DataFolder {
  constructor(readonly path: string) {}

  /** The folder that was named, or else the first usual one that exists. */
  static find(named?: string): DataFolder | undefined {
    if (named && !existsSync(join(named, 'specificity'))) {
      throw new Error(`${named} is not a data folder: it has no specificity/ in it.`);
    }
    const path = named ?? USUAL_FOLDERS.find((folder) => existsSync(join(folder, 'specificity')));
    return path === undefined ? undefined : new DataFolder(path);
  }

  static require(named?: string): DataFolder {
    const folder = DataFolder.find(named);
    if (!folder) throw new Error('No data. Run `npm run fetch-data`, or pass --data FOLDER.');
    return folder;
  }

  has(name: string): boolean {
    return existsSync(this.fileOf(name));
  }

  async table(name: string): Promise<Table> {
    return readTable(memorySource(`${name}.csv`, await readFile(this.fileOf(name))));
  }

  async rated(name: string): Promise<Rated[]> {
    return ratedRows(await this.table(name));
  }

  /** Each row's text, whole. */
  async texts(name: string): Promise<string[]> {
    const { rows, textColumn } = await this.table(name);
    return rows.map((row) => row[textColumn]);
  }

  /** The rows as `train` and `adapt` take a target corpus. */
  async target(name: string): Promise<string[]> {
    return targetSentences(await this.texts(name));
  }

  async sentences(name: string): Promise<string[]> {
    return (await this.texts(name)).flatMap((text) => sentencesOf(text));
  }

  private fileOf(name: string): string {
    return join(this.path, 'specificity', `${name}.csv`);
  }
}
