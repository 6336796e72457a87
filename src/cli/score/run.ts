import { recordLayout, rowCounter } from '../../analysis/records';
import type { Cell } from '../../corpus/write';
import type { ScoreFlags } from '../commands/score';
import { openInput, warnIfTextIsGuessed } from '../input';
import { resolveModel } from '../model';
import { writeTable } from '../output';
import { progressBar, warn } from '../terminal';
import { scoreBatches } from './batches';

/** Rows of more words than this, on average, are several sentences long. */
const LONG_ROW_WORDS = 50;

export async function runScore(paths: string[], flags: ScoreFlags): Promise<void> {
  const { unit, jobs, summary = false } = flags;
  const model = await resolveModel(flags.model);
  const table = await openInput(paths, { ...flags, keepLines: unit === 'row' });
  warnIfTextIsGuessed(table);
  const layout = recordLayout(table, model.id, summary);
  const rowNumber = rowCounter(table);
  const showProgress = progressBar('Scoring');
  let rows = 0;
  let words = 0;

  async function* records(): AsyncGenerator<Iterable<Cell[]>> {
    for await (const batch of scoreBatches(table, { model, unit }, jobs)) {
      yield batch.rows.flatMap((row, index) =>
        layout.recordsOf(row, rowNumber(row), batch.sentences[index]),
      );
      rows += batch.rows.length;
      for (const sentence of batch.sentences.flat()) words += sentence.words;
      showProgress({ done: table.shareRead(), total: 1 }, `${rows.toLocaleString('en')} rows`);
    }
  }
  await writeTable(flags, layout, records());

  if (unit === 'row' && words / rows > LONG_ROW_WORDS) {
    warn(
      `the rows are far longer than sentences (${Math.round(words / rows)} words on average), and ` +
        'long text scores high. For the mean of the sentences of each row, use --summary alone.',
    );
  }
}
