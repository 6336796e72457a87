import { create } from 'zustand';
import type { CurvePoint } from '../../../storage/paraphrases';
import { METHOD_NAMES, type Method, type TopicSettings } from '../../../topics/settings';
import { notify, notifyError } from '../../ui/notices';
import { keepFits, readModelFile, useFits, type Fit } from '../models';
import { changeNotes } from '../notes';
import { openInWorker, worker } from '../worker';
import { runStep } from './activity';
import { judgeBy, useCorpus } from './store';

export type Curves = Partial<Record<Method, CurvePoint[]>>;

/** The likelihood curves of the fit that is running. */
export const useLiveCurves = create<Curves>(() => ({}));

const REDRAW_MS = 400;

/** The earlier models stay until all of the new ones are fitted. */
export function fitModels(settings: Partial<TopicSettings>[], documentRows?: number): void {
  const { dataset } = useCorpus.getState();
  if (!dataset) return;
  useLiveCurves.setState({}, true);
  runStep('fit', 'Counting words', async ({ signal, onProgress }) => {
    const fits: Fit[] = [];
    for (const each of settings) {
      await openInWorker({ ...dataset, documentRows });
      const method = each.method ?? 'lda';
      const curve: CurvePoint[] = [];
      let drawn = 0;
      const model = await worker.call('fit', each, {
        signal,
        onProgress({ done, total, ...point }) {
          curve.push(point);
          if (performance.now() - drawn < REDRAW_MS && done < total) return;
          drawn = performance.now();
          useLiveCurves.setState({ [method]: [...curve] });
          onProgress({ done, total }, `Fitting ${METHOD_NAMES[method]}`);
        },
      });
      fits.push({ model, curve });
    }
    keepFits(fits);
    judgeBy('own', { documentRows });
  });
}

/** A model from a file takes the place of the user's model of the same method. */
export function importModel(file: Blob, name: string): void {
  const { fits: earlier } = useFits.getState();
  const adopt = (fits: Fit[]): void => {
    keepFits(fits);
    judgeBy('own');
  };
  readModelFile(file, name).then((model) => {
    const { method } = model.settings;
    const others = earlier.filter((fit) => fit.model.settings.method !== method);
    changeNotes({ method });
    adopt([...others, { model, curve: [] }]);
    const undo =
      others.length < earlier.length ? [{ label: 'Undo', run: () => adopt(earlier) }] : [];
    notify(`${name} is now your ${METHOD_NAMES[method]} model.`, { actions: undo });
  }, notifyError);
}
