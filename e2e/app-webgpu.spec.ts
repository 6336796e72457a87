import { dropCorpus, keepAs, setAdvanced } from './adapt-page';
import { expect, openView, test } from './fixtures';
import { EXACT, openScore, paste, scoreOf, VAGUE } from './score-page';

test('WebGPU can be chosen, agrees with WebAssembly, and survives losing its device', async ({
  page,
}) => {
  await openScore(page);
  await test.step('a software adapter is not chosen unasked', async () => {
    await expect(page.getByText('Running on WebAssembly')).toBeVisible();
  });
  await paste(page, EXACT);
  const onWasm = await scoreOf(page, EXACT);

  await page.reload();
  await page.getByLabel('Backend').selectOption('webgpu');
  await expect(page.getByText('Running on WebGPU')).toBeVisible();
  await paste(page, `${EXACT} It rained.`);
  await scoreOf(page, 'It rained.');
  expect(Math.abs((await scoreOf(page, EXACT)) - onWasm)).toBeLessThan(1e-3);
  await expect(page.getByText('Running on WebGPU')).toBeVisible();

  await page.workers().at(-1)!.evaluate(`{
    const create = GPUDevice.prototype.createCommandEncoder;
    GPUDevice.prototype.createCommandEncoder = function (...rest) {
      this.destroy();
      return create.apply(this, rest);
    };
  }`);
  await paste(page, `${VAGUE} Brazil won 3-1 in Lyon.`);
  expect(await scoreOf(page, 'Brazil won 3-1 in Lyon.')).toBeGreaterThan(
    await scoreOf(page, VAGUE),
  );
  await expect(page.getByText('Running on WebAssembly')).toContainText('device was lost');
});

test('drop, adapt, keep, reload and score on WebGPU', async ({ page }) => {
  await openView(page, 'adapt', '?backend=webgpu');
  await setAdvanced(page, { 'Steps, at least': 2, 'Batch size': 4, 'Learning rate': 0.003 });
  await dropCorpus(page);
  await expect(page.getByText(/The scores changed by 0\.\d*[1-9]/)).toBeVisible({
    timeout: 100_000,
  });
  await expect(page.getByText(/WebGPU (failed|is not available)/)).toHaveCount(0);
  await keepAs(page, 'From the GPU');

  await page.getByRole('link', { name: 'Score some text' }).click();
  await page.reload();
  await expect(page.getByText('Scored on this device by From the GPU')).toContainText('on WebGPU');
});
