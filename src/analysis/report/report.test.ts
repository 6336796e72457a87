import { expect, test } from 'vitest';
import { projectOf, REVIEWS } from '../../../test/project';
import type { Difference } from '../comparison';
import { previewFilter } from '../filtering';
import { compareByColumn, comparePair } from '../groups';
import { overviewOf } from '../overview';
import { describeDifference } from '../wording';
import { methodsParagraph } from './methods';
import { renderReport } from './report';

async function findingsOf(name: string, csv: string, column: string, pair: [string, string]) {
  const project = await projectOf({ [name]: csv });
  const choice = { level: 'sentence', column, byValue: false } as const;
  const filter = { level: 'row', remove: 'general', by: 'percentile', value: 40 } as const;
  return {
    version: '1.2.3',
    overview: overviewOf(project),
    groups: {
      ...choice,
      comparison: await compareByColumn(project, choice),
      difference: await comparePair(project, { ...choice, pair }),
    },
    filter: { ...filter, ...previewFilter(project, filter) },
    dialogue: null,
  };
}

test('the methods paragraph gives the model, the counts, the settings and the citation', async () => {
  const findings = await findingsOf('reviews.csv', REVIEWS, 'stars', ['1', '5']);
  const paragraph = methodsParagraph(findings);
  for (const fact of [
    `id ${findings.overview.model.id}`,
    'Particulars 1.2.3',
    'Ko, Durrett and Li (2019)',
    '5 rows',
    'no text: 1',
    '1,000 resamples of whole documents',
    '“1” (n = 2) and “5” (n = 4)',
    'the least specific 40% of rows were removed, which left 3 of 5',
  ]) {
    expect(paragraph).toContain(fact);
  }
  expect(paragraph).not.toMatch(/trend|question|Dirichlet/);
});

test('markup in names and cells stays text, and the file refers to nothing outside it', async () => {
  const markup = '<img src=x onerror=alert(1)></title></svg><script>';
  const csv = REVIEWS.replace('stars', markup).replaceAll(',5,', `,${markup},`);
  const findings = await findingsOf(`${markup}.csv`, csv, markup, ['1', markup]);
  const report = renderReport(findings, () => '#888');
  expect(report).toContain('&lt;img src=x onerror=alert(1)&gt;');
  expect(report).not.toMatch(/<img|<script|href=|url\(|NaN/);
  expect(report.match(/<svg/g)).toHaveLength(3);
});

test.each([
  [[0.01, 0.03], [0.001, 0.009], /“1” scores 0\.020 higher than “5”.* scores 0\.005 higher/],
  [[0.01, 0.03], [-0.01, 0.02], /0\.020 higher .* do not clearly differ\.$/],
  [[-0.01, 0.03], [-0.03, -0.01], /not clearly .* scores 0\.020 lower than “.*”\.$/],
  [null, null, /at least two documents/],
])('the finding claims what the intervals %j and %j support', (raw, adjusted, words) => {
  const effect = (interval: number[] | null) => ({
    slope: { value: interval && (interval[0] + interval[1]) / 2, interval },
  });
  const difference = {
    groups: [{ label: '1' }, { label: '5' }],
    raw: effect(raw),
    adjusted: effect(adjusted),
  };
  expect(describeDifference(difference as Difference, 'stars')).toMatch(words);
});
