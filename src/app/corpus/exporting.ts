import { version } from '../../../package.json';
import { pairOf } from '../../analysis/groups';
import type { Overview } from '../../analysis/overview';
import type { ColourScale } from '../../analysis/report/canvas';
import type { Findings } from '../../analysis/report/findings';
import type { ComparisonSettings } from '../../analysis/settings';
import type { Job } from '../../jobs/job';
import { download } from '../ui/download';
import { specificityColour } from '../ui/scale';
import { PROJECT_EXTENSION } from './opening';
import { corpusWorker, type OpenCorpus } from './store';

/** "reviews.csv" and "means by stars" give "reviews-means-by-stars". */
export function fileName({ name }: Overview, part = ''): string {
  const stem = name.replace(/^.*\//, '').replace(/\.\w+$/, '');
  return `${stem} ${part}`
    .trim()
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .slice(0, 120);
}

export async function downloadProject({ overview }: OpenCorpus, job: Job): Promise<void> {
  download(
    fileName(overview) + PROJECT_EXTENSION,
    await corpusWorker.call('exportProject', undefined, job),
  );
}

export async function downloadReport(open: OpenCorpus, job: Job): Promise<void> {
  const { renderReport } = await import('../../analysis/report/report');
  const report = renderReport(await gatherFindings(open, job), printedColour);
  download(`${fileName(open.overview, 'report')}.html`, report, 'text/html');
}

async function gatherFindings({ overview, settings }: OpenCorpus, job: Job): Promise<Findings> {
  const { comparison, filter, dialogue } = settings;
  return {
    version,
    overview,
    groups: await gatherGroups(comparison, job),
    filter:
      filter && overview.pending === 0
        ? { ...filter, ...(await corpusWorker.call('previewFilter', filter, job)) }
        : null,
    dialogue: await corpusWorker.call('dialogueFindings', dialogue, job),
  };
}

async function gatherGroups(
  { column, ...settings }: ComparisonSettings,
  job: Job,
): Promise<Findings['groups']> {
  if (column === null) return null;
  const choice = { ...settings, column };
  const comparison = await corpusWorker.call('compare', choice, job);
  if (comparison.groups.length === 0) return null;
  const pair = pairOf(comparison, settings.pair);
  const difference = pair && (await corpusWorker.call('comparePair', { ...choice, pair }, job));
  return { ...choice, comparison, difference };
}

/** The scale's colour in the light theme, written out, since a report has no theme. */
const printedColour: ColourScale = (specificity) => {
  const probe = document.body.appendChild(document.createElement('span'));
  Object.assign(probe.style, { colorScheme: 'light', color: specificityColour(specificity) });
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
};
