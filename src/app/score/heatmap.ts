import { RangeSetBuilder, StateEffect, StateField, type EditorState } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { binOf } from '../../stats/histogram';
import { inRange, type BinRange } from '../charts/bin-picker';
import { formatScore } from '../ui/format';
import { leaning, SCALE_STEPS, scaleStep } from '../ui/scale';
import { chosenIndex, sentencesField, specificityOf, type Sentence } from './sentences';

export const setBins = StateEffect.define<BinRange | null>();

/** The bars chosen in the histogram. An edit lets them go, so that new words are not muffled. */
export const binsField = StateField.define<BinRange | null>({
  create: () => null,
  update(bins, { effects, docChanged }) {
    for (const effect of effects) if (effect.is(setBins)) return effect.value;
    return docChanged ? null : bins;
  },
});

export function isInBins(sentence: Sentence, bins: BinRange): boolean {
  const specificity = specificityOf(sentence);
  return sentence.kind === 'prose' && specificity !== null && inRange(binOf(specificity), bins);
}

function markOf(sentence: Sentence, isChosen: boolean, bins: BinRange | null): Decoration {
  const specificity = specificityOf(sentence);
  const classes = ['heat', `is-${sentence.kind}`];
  if (isChosen) classes.push('chosen');
  if (bins) classes.push(isInBins(sentence, bins) ? 'highlighted' : 'muffled');
  if (specificity === null || sentence.kind !== 'prose') {
    return Decoration.mark({ class: classes.join(' ') });
  }
  classes.push(`step-${scaleStep(specificity)}`, leaning(specificity));
  return Decoration.mark({
    class: classes.join(' '),
    attributes: {
      title: `Specificity ${formatScore(specificity)}`,
      'data-specificity': specificity.toFixed(4),
    },
  });
}

/** Only what is on screen is marked, so a keystroke costs the same in any length of text. */
function marks(state: EditorState, viewport: { from: number; to: number }): DecorationSet {
  const chosen = chosenIndex(state);
  const bins = state.field(binsField);
  const builder = new RangeSetBuilder<Decoration>();
  state.field(sentencesField).forEach((sentence, index) => {
    const { from, to } = sentence;
    if (from === to || to < viewport.from || from > viewport.to) return;
    builder.add(from, to, markOf(sentence, index === chosen, bins));
  });
  return builder.finish();
}

const stepColours = Array.from(
  { length: SCALE_STEPS },
  (_, step) => [`.step-${step}`, { background: `var(--scale-${step})` }] as const,
);

export const heatmap = [
  sentencesField,
  binsField,
  EditorView.decorations.of(({ state, viewport }) => marks(state, viewport)),
  EditorView.theme(Object.fromEntries(stepColours)),
];
