import type { Measures } from '../../analysis/dialogue';
import type { Cut } from '../../analysis/filter';
import { summarise } from '../../analysis/summary';
import { collect } from '../../corpus/source';
import type { Row, TableStream } from '../../corpus/table';
import { sum } from '../../stats/moments';
import { sentencesOf } from '../../text/sentences';
import { countWords } from '../../text/tokens';
import type { FilterFlags } from '../commands/filter';
import { openInput, warnIfTextIsGuessed } from '../input';
import { resolveModel } from '../model';
import { writeTable } from '../output';
import { scoreBatches } from '../score/batches';
import { progressBar } from '../terminal';
import { adaptTo } from './adapting';
import { Selection } from './selection';

type MeasuredRow = Measures & { row: Row };

export async function filterRows(paths: string[], flags: FilterFlags, cut?: Cut): Promise<void> {
  const { unit, jobs } = flags;
  const table = await openInput(paths, { ...flags, keepLines: unit === 'row' });
  warnIfTextIsGuessed(table);
  const selection = new Selection(flags, cut);
  let model = flags.remove === 'general' ? await resolveModel(flags.model) : undefined;

  async function* measured(): AsyncGenerator<MeasuredRow[], void> {
    if (!model) return yield* lengths(table, flags);
    const { textColumn } = table;
    const held = flags.adapt && (await collect(table.batches));
    if (held) {
      const target = held.flat().flatMap((row) => piecesOf(row[textColumn], flags));
      model = await adaptTo(model, target, flags.seed);
    }
    const input = { textColumn, batches: held ?? table.batches };
    for await (const { rows, sentences } of scoreBatches(input, { model, unit }, jobs)) {
      yield sentences
        .map(summarise)
        .map(({ mean, words }, index) => ({ row: rows[index], specificity: mean, words }));
    }
  }

  async function* kept(): AsyncGenerator<Row[]> {
    const showProgress = progressBar('Filtering');
    const keptOf = (batch: MeasuredRow[]): Row[] => selection.select(batch).map(({ row }) => row);
    const waiting: MeasuredRow[][] = [];
    for await (const batch of measured()) {
      showProgress({ done: table.shareRead(), total: 1 });
      if (selection.canStream) yield keptOf(batch);
      else waiting.push(batch);
    }
    yield keptOf(waiting.flat());
  }
  await writeTable(flags, table, kept());
  selection.report('row', model?.id);
}

function piecesOf(text: string, { unit }: FilterFlags): string[] {
  return unit === 'row' ? [text] : sentencesOf(text);
}

/** Remove Short needs no model. */
async function* lengths(
  table: TableStream,
  flags: FilterFlags,
): AsyncGenerator<MeasuredRow[], void> {
  for await (const rows of table.batches) {
    yield rows.map((row) => ({
      row,
      specificity: null,
      words: sum(piecesOf(row[table.textColumn], flags).map(countWords)),
    }));
  }
}
