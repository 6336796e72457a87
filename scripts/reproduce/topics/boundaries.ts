import { corpusColumns } from '../../../src/paraphrase/columns';
import { arrangeCorpus, segmentedDocuments } from '../../../src/paraphrase/corpus';
import { mean } from '../../../src/stats/moments';
import { evaluateBoundaries } from '../../../src/topics/segmentation';
import { METHOD_NAMES, METHODS } from '../../../src/topics/settings';
import { SEEDS } from '../measuring';
import { decimal, markdownTable, type Results } from '../page';
import { cached, fitTable } from './runs';

export async function boundaryResults(folder: string): Promise<Results> {
  const rows: string[][] = [];
  let noBoundaries = NaN;
  for (const method of METHODS) {
    const values: number[] = [];
    for (const seed of SEEDS) {
      const result = await cached(folder, ['segments.tsv'], { method, seed }, async (table) => {
        const column = table.columns.indexOf('segment');
        const segments = table.rows.map((row) => row[column]);
        const documents = segmentedDocuments(arrangeCorpus(corpusColumns(table)), segments);
        return evaluateBoundaries(await fitTable(table, { method, seed }), documents);
      });
      values.push(result.pk);
      noBoundaries = result.noBoundaries;
    }
    rows.push([METHOD_NAMES[method], ...[mean(values), ...values].map(decimal)]);
  }
  rows.push(['No boundaries', decimal(noBoundaries), ...SEEDS.map(() => '')]);
  const header = ['Boundaries from', 'Pk', ...SEEDS.map((seed) => `Seed ${seed}`)];
  return { tables: { boundaries: markdownTable(header, rows) } };
}
