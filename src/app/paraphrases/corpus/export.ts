import { exportTable, type Cell } from '../../../corpus/write';
import { checkpoints, type Job } from '../../../jobs/job';
import { directionFinder } from '../../../paraphrase/direction';
import { FINDING_COLUMNS, findingCells, rounded } from '../../../paraphrase/report';
import { compareWording } from '../../../paraphrase/wording';
import { scoreSentences } from '../../bridge/specificity';
import { currentModel } from '../../models/store';
import { download } from '../../ui/download';
import { useNotes } from '../notes';
import type { Survey } from './store';

const COLUMNS = [
  ...['a', 'b', 'pairs', 'judged', 'same', 'different', 'unsure', 'shareSame', 'verdict'],
  ...FINDING_COLUMNS,
  ...['dependent', 'window', 'rule', 'topicModel', 'model'],
];

/** The whole list, whatever the search and the filter show, with directions and the user's marks. */
export async function exportPairs(survey: Survey, job: Job): Promise<void> {
  const model = await currentModel();
  const direct = await directionFinder(
    survey.rows.flatMap(({ a, b }) => [a, b]),
    (sentences) => scoreSentences(model, sentences, job),
  );
  const marks = new Map(useNotes.getState().marks);
  const settings = [survey.options.window, survey.options.rule, survey.model.id, model.id];
  const checkpoint = checkpoints(job.signal);
  const rows: Cell[][] = [];
  for (const { key, a, b, pairs, judged, verdicts, verdict, cosine } of survey.rows) {
    await checkpoint();
    const { same, different, unsure } = verdicts;
    rows.push([
      ...[a, b, pairs, judged, same, different, unsure, rounded(same / judged), verdict],
      ...findingCells(cosine, compareWording(a, b), direct(a, b)),
      ...[marks.get(key)?.toString() ?? null, ...settings],
    ]);
  }
  download('pairs.csv', await exportTable('csv', { columns: COLUMNS, rows }));
}
