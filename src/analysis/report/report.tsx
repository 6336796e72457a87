import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describeFilter } from '../filter';
import { counted, decimal, describeDifference, describeTrend, percent } from '../wording';
import type { ColourScale } from './canvas';
import type { Findings } from './findings';
import { DistributionChart, MeansChart } from './group-charts';
import { HistogramChart } from './histogram-chart';
import { methodsParagraph, REFERENCES } from './methods';
import { STYLE } from './style';
import {
  DialogueExamples,
  DialogueTable,
  DifferenceTable,
  FilterTable,
  GroupTable,
  TrendTable,
} from './tables';
import { TrendChart } from './trend-chart';

const CHART_WIDTH = 680;

type ReportProps = Findings & { colourOf: ColourScale };

/**
 * One HTML file that needs nothing else. React escapes every piece of the user's text, and the
 * file's own policy forbids scripts and requests besides.
 */
export function renderReport(findings: Findings, colourOf: ColourScale): string {
  return `<!doctype html>\n${renderToStaticMarkup(<Report {...findings} colourOf={colourOf} />)}\n`;
}

function Report(props: ReportProps): ReactElement {
  const { overview, groups, filter, dialogue, colourOf } = props;
  const { summary, counts, model } = overview;
  const title = `Specificity in ${overview.name}`;
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta
          httpEquiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p>
            {counted(counts.sentence, 'sentence')} in {counted(counts.row, 'row')}, scored from 0
            (general) to 1 (specific) by the model “{model.name}” ({model.id}). The mean is{' '}
            {decimal(summary.mean)}, the standard deviation {decimal(summary.spread)}, and{' '}
            {percent(summary.generalShare)} of the scored sentences are general.
          </p>
          <HistogramChart
            counts={overview.histogram}
            noun="sentence"
            width={CHART_WIDTH}
            colourOf={colourOf}
          />
          {groups && <Groups {...groups} colourOf={colourOf} />}
          {filter && (
            <section>
              <h2>Filter</h2>
              <p>Here {describeFilter(filter, `${filter.level}s`)}.</p>
              <FilterTable result={filter} level={filter.level} />
            </section>
          )}
          {dialogue && (
            <section>
              <h2>Question-answer pairs</h2>
              <DialogueTable comparison={dialogue} />
              <DialogueExamples comparison={dialogue} />
            </section>
          )}
          <h2>Methods</h2>
          <p>{methodsParagraph(props)}</p>
          <h2>References</h2>
          {REFERENCES.map((reference) => (
            <p key={reference}>{reference}</p>
          ))}
        </main>
      </body>
    </html>
  );
}

function Groups(props: NonNullable<Findings['groups']> & { colourOf: ColourScale }): ReactElement {
  const { column, level, comparison, difference, colourOf } = props;
  const { groups, trend } = comparison;
  const chart = { groups, width: CHART_WIDTH };
  return (
    <section>
      <h2>By {column}</h2>
      {trend ? <TrendChart {...chart} column={column} /> : <MeansChart {...chart} />}
      <DistributionChart {...chart} colourOf={colourOf} />
      <GroupTable {...{ comparison, column, level }} />
      {trend && (
        <>
          <p>{describeTrend(trend, column)}</p>
          <TrendTable trend={trend} column={column} />
        </>
      )}
      {difference && (
        <>
          <p>{describeDifference(difference, column)}</p>
          <DifferenceTable difference={difference} level={level} />
        </>
      )}
    </section>
  );
}
