import * as v from 'valibot';
import { SavedRecord, type RecordFormat } from './record';

export const DRAFT_FORMAT: RecordFormat<{ text: string }> = {
  label: 'The saved draft',
  version: 1,
  schema: v.object({ text: v.string() }),
};

export const savedDraft = new SavedRecord('drafts', 'score', DRAFT_FORMAT);
