import { marked } from 'marked';
import { paragraphsOfHtml } from './html';
import { documentReading, type Reading } from './reader';

const FRONT_MATTER = /^\s*(---|\+\+\+) *\n(?=[\w#"'-]+ *[:=]|#)[^]*?\n(?:\1|\.\.\.) *(?:\n|$)/;
const FOOTNOTE_MARK = /\[\^[\w-]{1,40}\](?:: )?/g;

export function readMarkdown(text: string): Reading {
  const body = text.replace(/\r\n?/g, '\n').replace(FRONT_MATTER, '').replace(FOOTNOTE_MARK, '');
  return documentReading(paragraphsOfHtml(marked.parse(body, { async: false })));
}
