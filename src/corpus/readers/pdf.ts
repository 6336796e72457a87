// PDF.js uses iterator helpers, which Node 20 and older browsers lack.
import 'core-js/actual/iterator/index.js';
import { getDocumentProxy } from 'unpdf';
import { InputError } from '../../errors';
import { checkpoints } from '../../jobs/job';
import { paragraphsOfPages, type PdfLine } from './pdf-layout';
import type { Input, Reading } from './reader';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A row for each paragraph of the text layer, with the page on which it starts. */
export async function readPdf({ name, options, warn }: Input, bytes: Uint8Array): Promise<Reading> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((error: Error) => {
    if (error.name !== 'PasswordException') throw error;
    throw new InputError(`${name} has a password. Save a copy without one.`);
  });
  const pages: PdfLine[][] = [];
  const checkpoint = checkpoints(options.signal);
  try {
    for (let page = 1; page <= pdf.numPages; page++) {
      await checkpoint();
      pages.push(await linesOfPage(pdf, page));
    }
  } finally {
    await pdf.loadingTask.destroy();
  }

  const blank = [...pages.keys()].filter((index) => pages[index].length === 0);
  if (blank.length === pages.length) {
    throw new InputError(`${name} has no text layer. If it is a scan, run it through OCR first.`);
  }
  if (blank.length) warn(`no text on page ${blank.map((index) => index + 1).join(', ')}.`);
  const rows = paragraphsOfPages(pages).map(({ page, text }) => [String(page), text]);
  return { columns: ['page', 'text'], jsonColumns: ['page'], rows };
}

async function linesOfPage(pdf: Pdf, page: number): Promise<PdfLine[]> {
  const { items } = await (await pdf.getPage(page)).getTextContent();
  const lines: PdfLine[] = [];
  let line: PdfLine | undefined;
  for (const item of items) {
    if (!('str' in item)) continue;
    const [a, b, , , x, y] = item.transform as number[];
    // Positions along and across the writing, so that a rotated page reads like any other.
    const scale = Math.hypot(a, b) || 1;
    const [left, baseline] = [(x * a + y * b) / scale, (y * a - x * b) / scale];
    if (item.str.trim()) {
      // A raised footnote mark stays on its line.
      if (!line || Math.abs(baseline - line.baseline) > 0.7 * Math.max(line.size, item.height)) {
        line = { text: '', page, left, right: left, baseline, size: item.height };
        lines.push(line);
      }
      if (item.str.length > line.text.length) Object.assign(line, { baseline, size: item.height });
      if (Math.abs(left - line.right) > 0.2 * line.size) line.text += ' ';
      line.right = left + item.width;
    }
    if (line) line.text += item.str;
  }
  return lines.map((each) => ({ ...each, text: each.text.replace(/\s+/g, ' ').trim() }));
}
