import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { projectOf, REVIEWS } from '../../test/project';
import { initialSettings } from '../analysis/settings';
import { keys, write } from './database';
import { deleteProject, keyOf, listProjects } from './project-list';
import { ConflictError } from './record';
import { SavedProject } from './saved-project';

const TOPICS = { name: 'topic', labels: ['one'], topicOf: new Int32Array(5), method: '' };

async function saveReviews(id: string) {
  const open = {
    project: await projectOf({ 'reviews.csv': REVIEWS }),
    settings: initialSettings('stars', false),
  };
  const saved = new SavedProject(id);
  await saved.saveResults(open);
  return { open, saved };
}

test('the corpus, the latest results and the latest settings come back', async () => {
  const { open, saved } = await saveReviews('a');
  open.project.update({ topics: TOPICS });
  await saved.saveResults(open);
  await saved.saveSettings({ ...open, settings: { ...open.settings, tab: 'filter' } });
  const { project, settings } = await new SavedProject('a').load();
  expect(project.corpus).toEqual(open.project.corpus);
  expect([project.results.topics, settings.tab]).toEqual([TOPICS, 'filter']);
  expect(await listProjects()).toMatchObject([{ id: 'a', name: 'reviews.csv', rows: 5 }]);
});

test('a tab does not replace results that it has not seen, unless told to', async () => {
  const { open, saved } = await saveReviews('b');
  const otherTab = new SavedProject('b');
  const other = await otherTab.load();
  other.project.update({ topics: TOPICS });
  await otherTab.saveResults(other);
  await expect(saved.saveResults(open)).rejects.toThrow(ConflictError);
  await saved.saveResults(open, { overwrite: true });
  expect((await otherTab.load()).project.results.topics).toBeNull();
});

test('a deleted project leaves nothing behind, even if a tab then changes a setting', async () => {
  const { open, saved } = await saveReviews('c');
  await deleteProject('c');
  await saved.saveSettings(open);
  expect((await keys('projects')).filter((key) => key.startsWith('c/'))).toEqual([]);
  await expect(saved.load()).rejects.toThrow(/no longer saved/);
});

test('a newer or damaged record is refused', async () => {
  const { saved } = await saveReviews('d');
  await write('projects', keyOf('d', 'corpus'), { version: 2, value: {} });
  await expect(saved.load()).rejects.toThrow(/newer Particulars/);
  await write('projects', keyOf('d', 'corpus'), { version: 1, value: { name: 'x' } });
  await expect(saved.load()).rejects.toThrow(/damaged/);
});
