import { history, historyKeymap, isolateHistory, standardKeymap } from '@codemirror/commands';
import { Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder, type ViewUpdate } from '@codemirror/view';
import scaleStyles from '../ui/scale.css?inline';
import editorStyles from './editor.css?inline';
import { heatmap } from './heatmap';
import { revisionField } from './revision';

export interface Editor {
  /** Outlives the view, so that the caret and the undo history survive a visit to another. */
  host: HTMLElement;
  view: EditorView;
}

/** Keeps the caret clear of the toolbar above, and of the window's edge below. */
const CARET_MARGIN = 56;

/** On a narrow screen the chosen sentence's card covers the foot of the window. */
function coveredHeight(): number {
  const card = document.querySelector('.sentence-card');
  return card && getComputedStyle(card).position === 'fixed' ? card.clientHeight : 0;
}

/** Left to itself, Chromium keeps the colour of replaced text in a style that the policy refuses. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
});

export function createEditor(onUpdate: (update: ViewUpdate) => void): Editor {
  const host = document.createElement('div');
  // Outside a shadow root CodeMirror adds a <style> tag, which the security policy refuses.
  const root = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(scaleStyles + editorStyles);
  root.adoptedStyleSheets = [sheet];

  const view = new EditorView({
    root,
    parent: root,
    extensions: [
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      placeholder('Paste or type some English, and each sentence takes the colour of its score.'),
      typeOverSelection,
      heatmap,
      revisionField,
      EditorView.lineWrapping,
      // Spell checking stays off: some browsers send the text to a server for it.
      EditorView.contentAttributes.of({ 'aria-label': 'Your text', autocapitalize: 'sentences' }),
      EditorView.scrollMargins.of(() => ({
        top: CARET_MARGIN,
        bottom: CARET_MARGIN + coveredHeight(),
      })),
      EditorView.updateListener.of(onUpdate),
    ],
  });
  return { host, view };
}

/** Replaces the whole text, as one step that can be undone unless `undoable` is false. */
export function replaceText(
  view: EditorView,
  text: string,
  { caret = 0, undoable = true } = {},
): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    selection: { anchor: caret },
    annotations: undoable ? isolateHistory.of('full') : Transaction.addToHistory.of(false),
  });
}
