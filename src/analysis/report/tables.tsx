import type { ReactElement, ReactNode } from 'react';
import { FEW_DOCUMENTS, type Comparison, type Difference, type Trend } from '../comparison';
import type { AnswerFigures, DialogueComparison } from '../dialogue';
import type { FilterResult } from '../filtering';
import type { Level } from '../observations';
import type { Regression } from '../regression';
import { counted, decimal, digitsFor, intervalOf, percent, trendStep, whole } from '../wording';

/* The tables that the Corpus view and the report share. Each row starts with its heading. */

interface FigureTableProps {
  caption: string;
  headings: string[];
  rows: string[][];
  notes?: ReactNode;
}

function FigureTable({ caption, headings, rows, notes }: FigureTableProps): ReactElement {
  return (
    <div className="figure-table">
      <div role="group" aria-label={caption} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {headings.map((heading, index) => (
                <th key={index} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([heading, ...cells]) => (
              <tr key={heading}>
                <th scope="row">{heading}</th>
                {cells.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {notes && <p>{notes}</p>}
    </div>
  );
}

interface GroupTableProps {
  comparison: Comparison;
  column: string;
  level: Level;
}

export function GroupTable({ comparison, column, level }: GroupTableProps): ReactElement {
  const { groups, labels, leftOut } = comparison;
  const notes = [
    labels.length > groups.length &&
      `These are the ${groups.length} largest of ${whole(labels.length)} groups.`,
    leftOut > 0 &&
      `Left out, for want of one usable value of ${column}: ${counted(leftOut, level)}.`,
    groups.some(({ documents }) => documents < FEW_DOCUMENTS) &&
      `With fewer than ${FEW_DOCUMENTS} documents, a group’s interval is too narrow to rely on.`,
  ];
  return (
    <FigureTable
      caption={`Specificity by ${column}`}
      headings={[
        column,
        'Mean',
        '95% interval',
        'Spread',
        'General',
        'Mean words',
        'n',
        'Documents',
      ]}
      rows={groups.map((group) => [
        group.label,
        decimal(group.mean.value),
        intervalOf(group.mean),
        decimal(group.spread),
        percent(group.generalShare),
        decimal(group.meanWords, 1),
        whole(group.count),
        whole(group.documents),
      ])}
      notes={[`n counts ${level}s.`, ...notes].filter(Boolean).join(' ')}
    />
  );
}

const models = ({ raw, adjusted }: Regression): [string, Regression['raw']][] => [
  ['Raw', raw],
  ['At equal length', adjusted],
];
const ADJUSTMENT = '“At equal length” is after regressing on log words.';

export function DifferenceTable(props: { difference: Difference; level: Level }): ReactElement {
  const { difference, level } = props;
  const [first, second] = difference.groups;
  const sizes = difference.groups.map(
    ({ label, count, documents }) =>
      `${counted(count, level)} from ${counted(documents, 'document')} for “${label}”`,
  );
  return (
    <FigureTable
      caption="The difference between two groups"
      headings={['Estimate', 'Difference', '95% interval', 'Cohen’s d', '95% interval of d']}
      rows={models(difference).map(([name, { slope, size }]) => [
        name,
        decimal(slope.value),
        intervalOf(slope),
        decimal(size.value, 2),
        intervalOf(size, 2),
      ])}
      notes={`“${first.label}” minus “${second.label}”. n = ${sizes.join(', and ')}. ${ADJUSTMENT}`}
    />
  );
}

export function TrendTable({ trend, column }: { trend: Trend; column: string }): ReactElement {
  const digits = digitsFor(trend.raw.slope);
  return (
    <FigureTable
      caption="The linear trend"
      headings={['Linear trend', `For each ${trendStep(trend, column)}`, '95% interval']}
      rows={models(trend).map(([name, { slope }]) => [
        name,
        decimal(slope.value, digits),
        intervalOf(slope, digits),
      ])}
      notes={`${ADJUSTMENT} ${trend.assumption ?? ''}`}
    />
  );
}

export function FilterTable({
  result,
  level,
}: {
  result: FilterResult;
  level: Level;
}): ReactElement {
  const sides = { Kept: result.kept, Removed: result.removed };
  const total = result.kept.count + result.removed.count;
  return (
    <FigureTable
      caption="What the filter keeps and removes"
      headings={[
        'Outcome',
        `Number of ${level}s`,
        'Share',
        'Mean specificity',
        'Mean words',
        'With no score',
      ]}
      rows={Object.entries(sides).map(([name, side]) => [
        name,
        whole(side.count),
        percent(side.count / total),
        decimal(side.meanSpecificity),
        decimal(side.meanWords, 1),
        whole(side.unscored),
      ])}
    />
  );
}

const ANSWER_FIGURES: [name: string, show: (figures: AnswerFigures) => string][] = [
  ['Pairs', ({ texts }) => whole(texts)],
  ['Mean words in an answer', ({ meanWords }) => decimal(meanWords, 1)],
  ['Mean specificity', ({ meanSpecificity }) => decimal(meanSpecificity)],
  ['Tokens', ({ tokens }) => whole(tokens)],
  ['Distinct unigrams', ({ unigrams }) => whole(unigrams.types)],
  ['Distinct unigrams per token', ({ unigrams }) => decimal(unigrams.perToken, 4)],
  ['Distinct bigrams', ({ bigrams }) => whole(bigrams.types)],
  ['Distinct bigrams per token', ({ bigrams }) => decimal(bigrams.perToken, 4)],
];

export function DialogueTable({ comparison }: { comparison: DialogueComparison }): ReactElement {
  const { all, short, general } = comparison;
  return (
    <FigureTable
      caption="The two filters at equal size"
      headings={['Answers', 'Unfiltered', 'Remove Short', 'Remove General']}
      rows={ANSWER_FIGURES.map(([name, show]) => [name, ...[all, short, general].map(show)])}
      notes={
        'This is the diversity of the data, not of a reply model trained on it. Types per ' +
        'token fall as tokens grow, so read each ratio beside its count.'
      }
    />
  );
}

export function DialogueExamples({ comparison }: { comparison: DialogueComparison }): ReactElement {
  const sides = { 'Remove Short': comparison.short, 'Remove General': comparison.general };
  return (
    <div className="side-by-side">
      {Object.entries(sides).map(([name, { onlyHere }]) => (
        <div key={name}>
          <h3>
            Only {name} keeps {counted(onlyHere.count, 'pair')}
          </h3>
          <ul className="exchanges">
            {onlyHere.examples.map(({ question, answer, specificity, words }, index) => (
              <li key={index}>
                <span className="question">{question}</span>
                <span className="answer">{answer}</span>
                <small>
                  Specificity {decimal(specificity, 2)}, {counted(words, 'word')}
                </small>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
