import { endsWithStop, LIST_MARKER } from '../../text/wrapping';

/** A line of type. Positions are in points, and `baseline` grows up the page. */
export interface PdfLine {
  text: string;
  page: number;
  left: number;
  right: number;
  baseline: number;
  size: number;
}

const PAGE_NUMBER = /^(?:page )?[-–— ]*\d{1,4}[-–— ]*(?:(?:of|\/) ?\d+)?$/i;
const LOWER_CASE = /^\p{Ll}/u;

/** Joins lines into paragraphs, across columns and pages, without running heads or page numbers. */
export function paragraphsOfPages(pages: PdfLine[][]): { page: number; text: string }[] {
  const lines = withoutRunningHeads(pages);
  const leading = usualLeading(lines);
  const compounds = new Set(
    lines.flatMap(({ text }) =>
      text
        .toLowerCase()
        .split(/[^\p{L}-]+/u)
        .filter((word) => word.includes('-')),
    ),
  );
  const paragraphs: PdfLine[][] = [];
  for (const [index, line] of lines.entries()) {
    const paragraph = paragraphs.at(-1);
    if (paragraph && continues(lines[index - 1], line, leading)) paragraph.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs.map((paragraph) => ({
    page: paragraph[0].page,
    text: paragraph
      .map((line, index) => joinable(line.text, paragraph[index + 1]?.text, compounds))
      .join(''),
  }));
}

/** A line at the top or foot of most pages that differs only in its numbers. */
function withoutRunningHeads(pages: PdfLine[][]): PdfLine[] {
  const pattern = (line: PdfLine): string =>
    `${Math.round(line.baseline)} ${line.text.replace(/\d+/g, '#')}`;
  const margins = pages.flatMap((lines) => {
    const downward = lines.toSorted((first, second) => second.baseline - first.baseline);
    return [...new Set([...marginLines(downward), ...marginLines(downward.toReversed())])];
  });
  const counts = new Map<string, number>();
  for (const line of margins) counts.set(pattern(line), (counts.get(pattern(line)) ?? 0) + 1);
  const isRunning = (line: PdfLine): boolean =>
    PAGE_NUMBER.test(line.text) ||
    (!/\p{Ll}{3}[.!?]$/u.test(line.text) &&
      counts.get(pattern(line))! >= Math.max(2, 0.4 * pages.length));
  const heads = new Set(margins.filter(isRunning));
  return pages.flat().filter((line) => !heads.has(line));
}

/** Up to three lines at a page's edge, if a gap sets them off from the body. */
function marginLines(inward: PdfLine[]): PdfLine[] {
  const gap = inward
    .slice(1, 4)
    .findIndex((line, index) => Math.abs(line.baseline - inward[index].baseline) > 1.8 * line.size);
  return inward.slice(0, gap + 1);
}

/** The step from one line to the next inside a paragraph, in type sizes. */
function usualLeading(lines: PdfLine[]): number {
  const steps = lines
    .slice(1)
    .map((line, index) => (lines[index].baseline - line.baseline) / line.size)
    .filter((step) => step > 0.8 && step < 3)
    .sort((first, second) => first - second);
  return steps[Math.floor(steps.length / 4)] ?? 1.2;
}

function continues(above: PdfLine, line: PdfLine, leading: number): boolean {
  if (Math.abs(above.size - line.size) > 0.12 * line.size) return false;
  const isOpen = !endsWithStop(above.text);
  if (LIST_MARKER.test(line.text) && !(isOpen && /^\d{3}/.test(line.text))) return false;
  if (isOpen && LOWER_CASE.test(line.text)) return true;
  const width = above.right - above.left;
  const isShort = width < 0.7 * (line.right - line.left) || above.text.length < 25;
  const step = (above.baseline - line.baseline) / line.size;
  const isNewColumn = line.page !== above.page || step < 0;
  if (isNewColumn) return isOpen && !isShort;
  const isIndented = line.left - above.left > 0.8 * line.size;
  return step < 1.3 * leading && !isShort && (isOpen || !isIndented);
}

/** A line with what joins it to the next: a space, or nothing where a word was broken. */
function joinable(text: string, next: string | undefined, compounds: Set<string>): string {
  if (next === undefined) return text;
  if (/[\u3000-\u9fff\uff00-\uffef]$/.test(text)) return text;
  const start = /(\p{L}+)[-\u00ad\u2010]$/u.exec(text.slice(-40))?.[1];
  if (!start) return `${text} `;
  const end = /^\p{Ll}*/u.exec(next)![0];
  // "well-" and "known" keep their hyphen if the document has "well-known" elsewhere.
  const isCompound = end === '' || compounds.has(`${start}-${end}`.toLowerCase());
  return isCompound ? text : text.slice(0, -1);
}
