import { exportTable } from '../../corpus/write';
import type { Model } from '../../specificity/model';
import { download } from '../ui/download';
import type { Sentence } from './sentences';

/** The columns that `particulars score` writes. Code blocks give no record there either. */
export async function exportScores(model: Model, sentences: Sentence[]): Promise<void> {
  const rows = sentences.flatMap(({ text, score }) => {
    if (!score) return [];
    const specificity = score.specificity === null ? null : Number(score.specificity.toFixed(6));
    return [[text, score.words, specificity, score.note, model.id]];
  });
  const columns = ['sentence', 'words', 'specificity', 'note', 'model'];
  download('specificity.csv', await exportTable('csv', { columns, rows }));
}
