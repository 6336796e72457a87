import { useMemo, type ReactNode } from 'react';
import { evaluatePairs, JUDGES } from '../../../paraphrase/evaluation';
import type { Evaluation, Judge, Measures } from '../../../paraphrase/evaluation';
import { formatScore, plural } from '../../ui/format';
import { Section } from '../../ui/page';
import { useNotes } from '../notes';
import { percent } from '../words';
import type { Survey } from './store';

const JUDGE_NAMES: Record<Judge, string> = {
  topics: 'These verdicts',
  allSame: 'Always “similar”',
  allDifferent: 'Always “different”',
  overlap: 'Half of the words shared',
};

type Column = [heading: string, cell: (measures: Measures) => string];

const share = (value: number | null): string => (value === null ? '–' : percent(value));

function kappaColumns({ labelled }: Evaluation): Column[] {
  return (['topic', 'subtopic'] as const)
    .filter((level) => labelled[level] > 0)
    .map((level) => [`Kappa, ${level}`, ({ kappa }) => formatScore(kappa[level])]);
}

function errorColumns({ labelled }: Evaluation): Column[] {
  const corrected: Column = ['Corrected', (each) => share(each.correctedErrorRate)];
  return [
    ['Error rate', (each) => share(each.errorRate)],
    ...(labelled.topic > 0 ? [corrected] : []),
    ['Dependent caught', (each) => share(each.dependentCaught)],
  ];
}

export function Accuracy({ survey: { rows, evaluation } }: { survey: Survey }): ReactNode {
  const marks = useNotes((notes) => notes.marks);
  const marked = useMemo(() => {
    const byKey = new Map(marks);
    const cases = rows
      .filter(({ key }) => byKey.has(key))
      .map((row) => ({ ...row, labels: { ...row.sameLabel, dependent: byKey.get(row.key) } }));
    return evaluatePairs(cases);
  }, [rows, marks]);
  const labels = Math.max(evaluation.labelled.topic, evaluation.labelled.subtopic);

  return (
    <Section
      title="How good are the verdicts?"
      lead="Each figure stands beside three baselines that use no topics. An unsure verdict counts as its best guess."
    >
      <div className="sides accuracy">
        {labels > 0 && (
          <Measured title="Against the topic labels" of={evaluation} columns={kappaColumns}>
            On {plural(labels, 'pair')}. Kappa is 0 for chance, and 1 if “similar” always means the
            same label.
          </Measured>
        )}
        {evaluation.labelled.dependent > 0 && (
          <Measured title="Against the file’s judgements" of={evaluation} columns={errorColumns}>
            On {plural(evaluation.labelled.dependent, 'pair')}.
          </Measured>
        )}
        {marked.pairs > 0 ? (
          <Measured title="Against your marks" of={marked} columns={errorColumns}>
            On {plural(marked.pairs, 'marked pair')}
            {marked.pairs < 30 && ', too few to conclude much from'}. An error is a dependent pair
            judged similar, or an independent one judged different.
            {marked.labelled.topic > 0 &&
              ' “Corrected” sets aside the errors that the topic labels make too.'}
          </Measured>
        ) : (
          <div className="stack tight">
            <h3>Against your marks</h3>
            <p className="muted">
              Mark a pair <strong>independent</strong> if either sentence can replace the other
              anywhere, and <strong>dependent</strong> if not. The error rate on your own judgements
              then appears here.
            </p>
          </div>
        )}
      </div>
    </Section>
  );
}

interface MeasuredProps {
  title: string;
  of: Evaluation;
  columns: (evaluation: Evaluation) => Column[];
  children: ReactNode;
}

function Measured({ title, of, columns, children }: MeasuredProps): ReactNode {
  return (
    <div className="stack tight">
      <h3>{title}</h3>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">Judge</th>
            {columns(of).map(([heading]) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {JUDGES.map((judge) => (
            <tr key={judge}>
              <th scope="row">{JUDGE_NAMES[judge]}</th>
              {columns(of).map(([heading, cell]) => (
                <td key={heading}>{cell(of.measures[judge])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small muted">{children}</p>
    </div>
  );
}
