import { exportTable } from '../../corpus/write';
import { download } from '../ui/download';
import { ratedSentences, useRatings } from './store';

/** In the form that `particulars evaluate` and `adapt --ratings` read. */
export async function exportRatings(): Promise<void> {
  const rated = ratedSentences(useRatings.getState().ratings);
  const rows = rated.map(({ text, rating }) => [text, rating]);
  download('ratings.csv', await exportTable('csv', { columns: ['text', 'rating'], rows }));
}
