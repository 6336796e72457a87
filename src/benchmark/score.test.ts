import { expect, test } from 'vitest';
import { Backends } from '../kernels/backends';
import { nodeAssets } from '../platform/node';
import { loadBundledModel } from '../specificity/bundled';
import { startEngine } from '../specificity/engine';
import { StockScorer } from './score';

test('the baseline is the same model: with no padding, it gives the same scores', async () => {
  const engine = await startEngine(nodeAssets);
  const model = await loadBundledModel(nodeAssets, 'general');
  const { wasm } = await Backends.start(nodeAssets, 'wasm');
  const sentences = ['Some things went rather well.', 'Acme hired 40 Danish welders.'];
  const stock = await new StockScorer({ lexicon: engine.lexicon, device: wasm }, model).score(
    sentences,
  );
  const ours = await engine.score(model, sentences);
  expect(stock).toEqual(
    ours.map(({ specificity, words }) => ({ specificity: expect.closeTo(specificity, 3), words })),
  );
});
