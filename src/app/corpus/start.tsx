import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { ImportPanel } from '../import/import-panel';
import { samplePlan } from '../import/reading';
import { DOCUMENT_ROLE } from '../import/roles';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { useJob } from '../ui/use-job';
import { lastProject } from './last-project';
import { createProject, importProject, openProject, PROJECT_EXTENSION } from './opening';
import { SavedProjects } from './saved-projects';
import { changeSettings } from './saving';

const STEPS = {
  Read: 'Every sentence gets a score from 0 (general) to 1 (specific). Sort, search, and open any row as a heatmap.',
  Compare:
    'Group by a column, a date or a topic. Differences come with intervals, raw and at equal length.',
  Filter:
    'Keep the most specific rows or question-answer pairs, and see what that does to your data.',
  Export:
    'Take away your own columns with the scores, the charts, and a report with a methods paragraph.',
};

export function Start(): ReactNode {
  const opening = useJob();
  const open = (id: string): void =>
    opening.run('Opening the project', (job) => openProject(id, job));
  const reopenLast = useEffectEvent(() => {
    const id = lastProject();
    if (id) open(id);
  });
  useEffect(() => reopenLast(), []);

  function openSample(name: string, tab: 'read' | 'dialogue'): void {
    opening.run('Opening the sample', async (job) => {
      await createProject(await samplePlan(name, [DOCUMENT_ROLE.name], job), job);
      changeSettings({ tab });
    });
  }

  return (
    <Page
      title="How specific is your corpus?"
      lead="Score reviews, reports, survey answers or training data, a hundred thousand rows at a time."
    >
      {opening.status}
      {!opening.isRunning && (
        <>
          <div className="stack">
            <ImportPanel
              title="Drop files, a folder or a saved project here"
              action="Score this corpus"
              roles={[DOCUMENT_ROLE]}
              onImport={createProject}
              intercept={(file) => {
                if (!file.path.toLowerCase().endsWith(PROJECT_EXTENSION)) return false;
                opening.run(`Opening ${file.path}`, (job) => importProject(file, job));
                return true;
              }}
            />
            <div className="row samples">
              <Button
                variant="primary"
                onClick={() => openSample('state-of-the-union.csv', 'read')}
              >
                Try the sample
              </Button>
              <span className="small muted">
                900 passages from State of the Union addresses, 1934 to 2021. Public domain.
              </span>
              <Button onClick={() => openSample('questions-and-answers.tsv', 'dialogue')}>
                Try a dialogue
              </Button>
              <span className="small muted">Questions and answers to filter. Model-written.</span>
            </div>
          </div>
          <SavedProjects onOpen={open} />
          <dl className="columns steps-ahead">
            {Object.entries(STEPS).map(([step, explanation]) => (
              <div key={step}>
                <dt>{step}</dt>
                <dd className="muted">{explanation}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </Page>
  );
}
