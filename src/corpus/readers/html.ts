import { decodeHTML } from 'entities/decode';

const TAG = /<!--|<(\/?)([a-z][a-z\d]*)(?:\s[^<>]*)?\/?>/gi;
const BLOCKS =
  /^(?:p|h[1-6]|li|[uod]l|d[td]|t[dhr]|table|div|blockquote|hr|section|summary|figcaption)$/;
const NOT_PROSE = new Set(['pre', 'script', 'style']);

/** The paragraphs, headings, list items and table cells of converted Markdown or DOCX. */
export function paragraphsOfHtml(html: string): string[] {
  const paragraphs: string[] = [];
  let paragraph = '';
  const endParagraph = (): void => {
    const text = decodeHTML(paragraph)
      .replace(/[^\S\u00a0]+/g, ' ')
      .trim();
    if (text) paragraphs.push(text.replace(/ ?\0 ?/g, '\n').trim());
    paragraph = '';
  };

  let position = 0;
  TAG.lastIndex = 0;
  for (let match; (match = TAG.exec(html));) {
    paragraph += html.slice(position, match.index);
    const name = match[2]?.toLowerCase();
    const isSkipped = !name || (NOT_PROSE.has(name) && !match[1]);
    if (isSkipped) {
      const closer = new RegExp(name ? `</${name}>` : '-->', 'gi');
      closer.lastIndex = TAG.lastIndex;
      TAG.lastIndex = closer.test(html) ? closer.lastIndex : html.length;
    }
    // NUL stands for a line break until the white space around it has been collapsed.
    if (name === 'br') paragraph += '\0';
    else if (name && (isSkipped || BLOCKS.test(name))) endParagraph();
    position = TAG.lastIndex;
  }
  paragraph += html.slice(position);
  endParagraph();
  return paragraphs.filter(Boolean);
}
