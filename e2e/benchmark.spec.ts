import { expect, expectAccessible, openView, test } from './fixtures';

test('the benchmark is reached from the settings, measures, and can be cancelled', async ({
  page,
}) => {
  test.slow(); // The baseline alone needs most of a minute.
  await openView(page, 'score');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Benchmark this device' }).click();
  const start = page.getByRole('button', { name: 'Benchmark this device' });
  await start.click();
  await expect(page.getByRole('row', { name: /Scoring/ })).toContainText(
    /[\d.]+ times as fast, on WebAssembly.*sentences a second/,
    { timeout: 300_000 },
  );
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(start).toBeEnabled();
  await expect(page.getByRole('row', { name: /100 topics/ })).toContainText('Not measured yet');
  await expectAccessible(page);
});
