import {
  exchangesOf,
  hasTimes,
  pairHeader,
  pairRows,
  scoredPair,
  type ScoredPair,
} from '../../analysis/conversation';
import { DOCUMENT_COLUMN_NAMES, inBatches } from '../../analysis/corpus';
import { compareFilters } from '../../analysis/dialogue';
import type { Exchange } from '../../analysis/exchanges';
import type { Cut } from '../../analysis/filter';
import { findFirstColumn, requireColumn } from '../../corpus/columns';
import type { Cell } from '../../corpus/write';
import { InputError } from '../../errors';
import type { FilterFlags } from '../commands/filter';
import { readInput, warnIfTextIsGuessed } from '../input';
import { resolveModel } from '../model';
import { withOutput, writeTable } from '../output';
import { scoreBatches } from '../score/batches';
import { progressBar } from '../terminal';
import { adaptTo } from './adapting';
import { Selection } from './selection';

export async function filterPairs(paths: string[], flags: FilterFlags, cut?: Cut): Promise<void> {
  const table = await readInput(paths, { ...flags, keepLines: true });
  warnIfTextIsGuessed(table);
  const column =
    flags.document === undefined
      ? findFirstColumn(table.columns, DOCUMENT_COLUMN_NAMES)
      : requireColumn(table, flags.document);
  const script = { ...table, documentColumn: column < 0 ? null : column };
  const exchanges = exchangesOf(script, flags.utterance ?? (hasTimes(script) ? 'sentence' : 'row'));
  if (exchanges.length === 0) {
    throw new InputError(
      `There are no question-answer pairs in ${table.name}: no line that ends in "?" is followed, in the same dialogue, by one that does not.`,
    );
  }

  if (flags.compare) {
    return withOutput(flags.output, async (write) => {
      const { pairs, modelId } = await scoreAnswers(exchanges, flags);
      const figures = { model: modelId, ...compareFilters(pairs, flags.shortBelow) };
      await write(`${JSON.stringify(figures, null, 2)}\n`);
    });
  }
  async function* kept(): AsyncGenerator<Cell[][]> {
    const { pairs, modelId } = await scoreAnswers(exchanges, flags);
    const selection = new Selection(flags, cut);
    yield pairRows(script, selection.select(pairs), modelId);
    selection.report('pair', modelId);
  }
  await writeTable(flags, pairHeader(script), kept());
}

async function scoreAnswers(
  exchanges: Exchange[],
  flags: FilterFlags,
): Promise<{ pairs: ScoredPair[]; modelId: string }> {
  const answers = exchanges.map(({ answer }) => answer.text);
  const start = await resolveModel(flags.model);
  const model = flags.adapt ? await adaptTo(start, answers, flags.seed) : start;
  const batches = inBatches(answers.map((answer) => [answer]));
  const showProgress = progressBar('Scoring');
  const pairs: ScoredPair[] = [];
  for await (const { sentences } of scoreBatches(
    { textColumn: 0, batches },
    { model, unit: 'row' },
    flags.jobs,
  )) {
    for (const [score] of sentences) pairs.push(scoredPair(exchanges[pairs.length], score));
    showProgress({ done: pairs.length, total: answers.length });
  }
  return { pairs, modelId: model.id };
}
