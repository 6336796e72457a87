import { EditorView, type ViewUpdate } from '@codemirror/view';
import { create } from 'zustand';
import { messageOf } from '../../errors';
import type { Progress } from '../../jobs/job';
import type { Model } from '../../specificity/model';
import { useBackend } from '../bridge/backend';
import { scoreSentences } from '../bridge/specificity';
import type { BinRange } from '../charts/bin-picker';
import { currentModel, useModels } from '../models/store';
import { Draft } from './draft';
import { createEditor, replaceText } from './editor';
import { binsField, isInBins, setBins } from './heatmap';
import { withholdDoubtfulScores } from './language';
import { originalOfChosen } from './revision';
import { SAMPLE, SAMPLE_CARET } from './sample';
import { ScoreCache } from './score-cache';
import { chosenIndex, sentencesField, setSentences, type Sentence } from './sentences';

interface ScoreState {
  /** The latest scores, and the model that gave them. */
  scored: { model: Model; sentences: Sentence[] } | null;
  /** An index into those sentences. */
  chosen: number | null;
  /** The chosen sentence's text before it was edited. */
  original: string | null;
  bins: BinRange | null;
  progress: Progress | null;
  problem: string | null;
}

const TYPING_PAUSE_MS = 120;

export const useScore = create<ScoreState>(() => ({
  scored: null,
  chosen: null,
  original: null,
  bins: null,
  progress: null,
  problem: null,
}));

export const editor = createEditor(onEditorUpdate);
const { view } = editor;
const draft = new Draft(view);
let cache: { key: string; scores: ScoreCache } | undefined;
let scoring = new AbortController();
let pause: ReturnType<typeof setTimeout> | undefined;

function onEditorUpdate({ state, docChanged, transactions }: ViewUpdate): void {
  if (transactions.length === 0) return;
  if (docChanged) {
    scoring.abort();
    clearTimeout(pause);
    pause = setTimeout(() => void rescore(), TYPING_PAUSE_MS);
    void draft.save();
    // The card keeps its sentence until the new scores arrive.
    return;
  }
  useScore.setState({
    chosen: chosenIndex(state),
    original: originalOfChosen(state),
    bins: state.field(binsField),
  });
}

function cacheFor(model: Model): ScoreCache {
  const key = `${model.id} ${useBackend.getState().choice}`;
  if (cache?.key !== key) {
    cache = { key, scores: new ScoreCache((sentences) => scoreSentences(model, sentences)) };
  }
  return cache.scores;
}

export async function rescore(): Promise<void> {
  scoring.abort();
  const { signal } = (scoring = new AbortController());
  try {
    const model = await currentModel();
    const all = await cacheFor(model).scoreText(view.state.doc.toString(), {
      signal,
      onProgress: (progress) => useScore.setState({ progress }),
    });
    signal.throwIfAborted();
    const sentences = withholdDoubtfulScores(all);
    useScore.setState({
      scored: { model, sentences },
      chosen: null,
      progress: null,
      problem: null,
    });
    view.dispatch({ effects: setSentences.of(sentences) });
  } catch (error) {
    if (!signal.aborted) useScore.setState({ progress: null, problem: messageOf(error) });
  }
}

function reveal(position: number, y: 'center' | 'nearest'): void {
  view.dispatch({ effects: EditorView.scrollIntoView(position, { y }) });
}

/** Moves the caret to a sentence. With `focus`, the user can go on to edit it. */
export function chooseSentence(index: number, { focus = false } = {}): void {
  const { from } = view.state.field(sentencesField)[index];
  view.dispatch({ selection: { anchor: from } });
  if (focus) view.focus();
  reveal(from, focus ? 'center' : 'nearest');
}

export function chooseBins(bins: BinRange | null): void {
  view.dispatch({ effects: setBins.of(bins) });
  const first = bins && view.state.field(sentencesField).find((each) => isInBins(each, bins));
  if (first) reveal(first.from, 'nearest');
}

export function showSample(): void {
  replaceText(view, SAMPLE, { caret: SAMPLE_CARET });
}

export function clearText(): void {
  replaceText(view, '');
  view.focus();
}

for (const settings of [useModels, useBackend]) {
  settings.subscribe((now, before) => now.choice !== before.choice && void rescore());
}
void draft.open().then(rescore);
