import MarkdownIt from 'markdown-it';
import { InputError } from '../../errors';
import { LIMITS } from '../limits';
import { paragraphsOfHtml } from './html';
import { documentReading, type Input, type Reading } from './reader';

const FRONT_MATTER = /^\s*(---|\+\+\+) *\n(?=[\w#"'-]+ *[:=]|#)[^]*?\n(?:\1|\.\.\.) *(?:\n|$)/;
const FOOTNOTE_MARK = /\[\^[\w-]{1,40}\](?:: )?/g;

export function readMarkdown({ name }: Input, text: string): Reading {
  const body = text.replace(/\r\n?/g, '\n').replace(FRONT_MATTER, '').replace(FOOTNOTE_MARK, '');
  const parser = new MarkdownIt({ html: true, maxNesting: LIMITS.depth });
  const tokens = parser.parse(body, {});
  // The parser drops whatever lies deeper, without a word.
  if (tokens.some(({ level }) => level >= LIMITS.depth - 1)) {
    throw new InputError(`${name} is nested deeper than the limit of ${LIMITS.depth} levels.`);
  }
  return documentReading(paragraphsOfHtml(parser.renderer.render(tokens, parser.options, {})));
}
