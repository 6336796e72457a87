import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { exportTable } from '../src/corpus/write';
import { expect, openView, test } from './fixtures';

const ROWS = 5000;
const sentences = Array.from(
  { length: ROWS },
  (_, index) => `Bus ${index} left the depot at noon, in heavy rain.`,
);
const table = { columns: ['text'], rows: sentences.map((sentence) => [sentence]) };
const exported = async (format: 'csv' | 'tsv' | 'jsonl' | 'xlsx') =>
  Buffer.from(await (await exportTable(format, table)).arrayBuffer());
const cues = (mark: string) =>
  sentences.map((text) => `00:00:01${mark}000 --> 00:00:02${mark}000\n${text}`).join('\n\n');

function docx() {
  const parts = unzipSync(readFileSync('src/corpus/fixtures/soft-break.docx'));
  const body = sentences.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join('');
  const xml = strFromU8(parts['word/document.xml']).replace(
    /(?<=<w:body>)[^]*(?=<\/w:body>)/,
    body,
  );
  return zipSync({ ...parts, 'word/document.xml': strToU8(xml) });
}

test('large files of every format load in a worker that is under the strict policy', async ({
  page,
  context,
}) => {
  await page.setContent(sentences.map((text) => `<p>${text}</p>`).join(''));
  const files = {
    txt: sentences.join('\n'),
    md: sentences.join('\n\n'),
    json: JSON.stringify(sentences),
    srt: cues(','),
    vtt: `WEBVTT\n\n${cues('.')}`,
    csv: await exported('csv'),
    tsv: await exported('tsv'),
    jsonl: await exported('jsonl'),
    xlsx: await exported('xlsx'),
    docx: docx(),
    pdf: await page.pdf(),
  };
  // A worker takes its policy from the headers of its script. This one allows no eval and no blob:.
  await context.route('**/*.js', async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy': policy },
    });
  });
  await openView(page, 'corpus');
  await page.getByLabel('Files', { exact: true }).setInputFiles(
    Object.entries(files).map(([extension, contents]) => ({
      name: `buses.${extension}`,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(contents),
    })),
  );
  await page.getByRole('button', { name: 'Score this corpus' }).click();
  const total = (ROWS * Object.keys(files).length).toLocaleString('en');
  await expect(page.getByText(`${total} sentences`).first()).toBeVisible({ timeout: 90_000 });
});
