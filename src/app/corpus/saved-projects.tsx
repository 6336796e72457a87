import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { onChangeInOtherTab } from '../../storage/database';
import { deleteProject, listProjects } from '../../storage/project-list';
import { Button } from '../ui/button';
import { Confirm } from '../ui/dialog';
import { plural } from '../ui/format';
import { notifyError } from '../ui/notices';
import { Section } from '../ui/page';
import { useAnswer } from '../ui/use-answer';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const useChanges = create(() => 0);
const noteChange = (): void => useChanges.setState((changes) => changes + 1);
onChangeInOtherTab('projects', noteChange);

export function SavedProjects({ onOpen }: { onOpen: (id: string) => void }): ReactNode {
  const { value: projects = [] } = useAnswer(useChanges(), listProjects);
  const [doomed, setDoomed] = useState<{ id: string; name: string }>();
  if (projects.length === 0) return null;
  return (
    <Section title="Saved in this browser">
      <ul className="plain-list saved-projects">
        {projects.map(({ id, name, rows, savedAt }) => (
          <li key={id}>
            <div>
              <p className="prose">{name}</p>
              <p className="small muted">
                {savedAt > 0 && `${plural(rows, 'row')} · ${WHEN.format(savedAt)}`}
              </p>
            </div>
            <Button aria-label={`Open ${name}`} onClick={() => onOpen(id)}>
              Open
            </Button>
            <Button
              variant="quiet"
              aria-label={`Delete ${name}`}
              onClick={() => setDoomed({ id, name })}
            >
              Delete
            </Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this project?"
          action="Delete"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => void deleteProject(doomed.id).then(noteChange, notifyError)}
        >
          The copy of {doomed.name} in this browser will go, with its scores. Your own files stay as
          they are.
        </Confirm>
      )}
    </Section>
  );
}
