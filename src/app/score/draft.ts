import { undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { messageOf } from '../../errors';
import { FormatError } from '../../formats/container';
import { onChangeInOtherTab } from '../../storage/database';
import { savedDraft } from '../../storage/draft';
import { tabMemory } from '../../storage/preferences';
import { ConflictError } from '../../storage/record';
import { dismiss, notify, notifyError } from '../ui/notices';
import { replaceText } from './editor';
import { SAMPLE, SAMPLE_CARET } from './sample';

/** Keeps the editor's text in storage, and in step with other tabs. */
export class Draft {
  /** The text that storage is known to hold. Undefined until the draft has been opened. */
  private savedText?: string;
  private isSaving = false;
  /** The failure last reported, so that every keystroke does not report it again. */
  private problem?: string;

  constructor(private readonly view: EditorView) {}

  private get text(): string {
    return this.view.state.doc.toString();
  }

  async open(): Promise<void> {
    const draft = await savedDraft.load().catch((error: unknown) => this.report(error));
    const caret = draft ? 0 : SAMPLE_CARET;
    replaceText(this.view, draft?.text ?? SAMPLE, { caret, undoable: false });
    this.savedText = this.text;

    // A reload can cut a save short. Session storage is written at once, and bridges that gap.
    const rescued = tabMemory.get('draft');
    if (rescued !== null && rescued !== this.text) replaceText(this.view, rescued);
    tabMemory.set('draft', null);
    addEventListener('pagehide', () =>
      tabMemory.set('draft', this.text === this.savedText ? null : this.text),
    );
    onChangeInOtherTab('drafts', () => {
      if (this.text === this.savedText) this.takeOtherVersion().catch(notifyError);
    });
  }

  /** Call after every edit. Edits made during a save go out together in the next. */
  async save(overwrite = false): Promise<void> {
    if (this.isSaving || this.savedText === undefined) return;
    this.isSaving = true;
    try {
      for (; overwrite || this.text !== this.savedText; overwrite = false) {
        const { text } = this;
        await savedDraft.save({ text }, { overwrite });
        this.savedText = text;
      }
      if (this.problem) dismiss(this.problem);
      this.problem = undefined;
    } catch (error) {
      this.report(error);
    } finally {
      this.isSaving = false;
    }
  }

  private async takeOtherVersion(): Promise<void> {
    const draft = await savedDraft.load();
    if (!draft) return;
    this.savedText = draft.text;
    if (draft.text === this.text) return;
    replaceText(this.view, draft.text);
    notify('The draft now shows your changes from another tab.', {
      actions: [{ label: 'Undo', run: () => undo(this.view) }],
    });
  }

  private report(error: unknown): undefined {
    if (messageOf(error) === this.problem) return;
    this.problem = messageOf(error);
    const keepThis = { label: 'Save this version', run: () => this.save(true) };
    const takeOther = {
      label: 'Load the other',
      run: () => this.takeOtherVersion().catch(notifyError),
    };
    if (error instanceof ConflictError) notifyError(error, keepThis, takeOther);
    else if (error instanceof FormatError) notifyError(error, keepThis);
    else notifyError(error);
  }
}
