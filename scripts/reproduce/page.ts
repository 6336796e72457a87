import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';

const CHARTS = 'docs/images';

export interface Results {
  /** Markdown, for the place between `<!-- NAME -->` and `<!-- /NAME -->`. */
  tables: Record<string, string>;
  /** SVG, by file name. */
  charts?: Record<string, string>;
}

/** As the papers print them: ".784". */
export function decimal(value: number | null): string {
  if (value === null || Number.isNaN(value)) return '–';
  return value
    .toFixed(3)
    .replace(/^(-?)0/, '$1')
    .replace('-.000', '.000');
}

export function markdownTable(header: unknown[], rows: unknown[][]): string {
  const alignment = header.map((_, column) => (column > 0 ? '--:' : '---'));
  return [header, alignment, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Replaces the page's tables and charts, and leaves its prose. */
export async function writeResults(
  filepath: string,
  { tables, charts = {} }: Results,
): Promise<void> {
  let page = await readFile(filepath, 'utf8');
  for (const [name, table] of Object.entries(tables)) {
    const place = new RegExp(`(<!-- ${name} -->).*?(<!-- /${name} -->)`, 's');
    if (!place.test(page)) throw new Error(`${filepath} has no place for the table "${name}".`);
    page = page.replace(place, `$1\n\n${table}\n\n$2`);
  }
  await writeFile(filepath, await format(page, { ...(await resolveConfig(filepath)), filepath }));
  await mkdir(CHARTS, { recursive: true });
  for (const [name, chart] of Object.entries(charts))
    await writeFile(`${CHARTS}/${name}.svg`, chart);
}
