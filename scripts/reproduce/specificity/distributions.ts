import { histogram } from '../../../src/stats/histogram';
import { mean, standardDeviation } from '../../../src/stats/moments';
import { decimal } from '../page';

const PANEL = { width: 170, height: 110, gap: 22, top: 44, left: 72 };
const BINS = 10;

export interface DistributionRow {
  domain: string;
  panels: { title: string; scores: number[] }[];
}

/** A grid of histograms as SVG, with a row for each domain. All share both scales. */
export function distributionChart(rows: DistributionRow[]): string {
  const sharesOf = (scores: number[]): number[] =>
    histogram(scores, BINS).map((count) => count / scores.length);
  const tallest = Math.max(
    ...rows.flatMap(({ panels }) => panels.flatMap(({ scores }) => sharesOf(scores))),
  );
  const barWidth = PANEL.width / BINS;
  const rowHeight = PANEL.height + PANEL.top + PANEL.gap;

  function panel({ title, scores }: DistributionRow['panels'][number], column: number): string[] {
    const bars = sharesOf(scores).map((share, bin) => {
      const height = ((share / tallest) * PANEL.height).toFixed(1);
      return `M${bin * barWidth + 1} 0v-${height}h${barWidth - 2}V0z`;
    });
    const moments = `μ ${decimal(mean(scores))}, σ ${decimal(standardDeviation(scores))}`;
    return [
      `<g transform="translate(${PANEL.left + column * (PANEL.width + PANEL.gap)})">`,
      `<text y="${-PANEL.height - 22}" font-weight="bold">${title}</text>`,
      `<text y="${-PANEL.height - 7}">${moments}</text>`,
      `<path d="${bars.join('')}" fill="${column === 0 ? '#6b6f76' : '#2f6aa8'}"/>`,
      `<path d="M0 0H${PANEL.width}" stroke="#22252b"/>`,
      ...[0, 0.5, 1].map(
        (tick) => `<text x="${tick * PANEL.width}" y="15" text-anchor="middle">${tick}</text>`,
      ),
      '</g>',
    ];
  }

  const width = PANEL.left + rows[0].panels.length * (PANEL.width + PANEL.gap);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${rows.length * rowHeight}" font-family="sans-serif" font-size="12" fill="#22252b">`,
    '<title>How the ratings and the predicted scores are distributed</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...rows.flatMap(({ domain, panels }, row) => [
      `<g transform="translate(0 ${(row + 1) * rowHeight - PANEL.gap})">`,
      `<text x="8" y="${-PANEL.height / 2}" font-weight="bold">${domain}</text>`,
      ...panels.flatMap(panel),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}
