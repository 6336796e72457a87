/**
 * Tokens for the specificity model. Its training data was split for a parser ("do n't", "-LRB-",
 * "<USER>") and users' text is not, so both spellings are brought to the same tokens here.
 */

export const USER = '<user>';
export const LINK = '<url>';
export const EMOJI = '<emoji>';

const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const APOSTROPHE = `['’ʼ]`;
const CLITIC = `(?:s|t|m|d|re|ve|ll)(?!${LETTER})`;

/** Tried in order. The capturing groups are the ones that `spell` rewrites. */
const TOKEN = new RegExp(
  [
    String.raw`(<url>|(?:https?:\/\/|www\.)\S*[\w/])`,
    String.raw`(<user>|@\w+|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)`,
    String.raw`(\p{L}(?:\.\p{L})+)(?!${LETTER})\.?`, // U.S., e.g.
    `${APOSTROPHE} ?(${CLITIC})`,
    String.raw`(\.(?: ?\.)+)`,
    String.raw`(\p{Extended_Pictographic}|\p{Regional_Indicator}|[:;]-?[DP](?!${LETTER}))`,
    String.raw`\d+(?:[.,:]\d+)+${LETTER}*`, // 1,400.50, 7:30pm
    String.raw`[\p{L}\p{N}]${LETTER}*(?:${APOSTROPHE}(?!${CLITIC})${LETTER}+)*`, // O'Brien
    String.raw`-[lr][rsc]b-|&(?:amp|lt|gt|quot);`,
    String.raw`[^]`,
  ].join('|'),
  'iuy',
);

/** Spaces, escapes, and the invisible parts of emoji. */
const IGNORED = /^[\s\\\p{M}\p{C}\p{Emoji_Modifier}]/u;
const HAS_LETTER = /[a-z\d]|[\p{L}\p{N}]/u;

const MARK_SPELLINGS = new Map(
  Object.entries({
    '"': "' ` ‘ ’ ʼ “ ” „ « » &quot;",
    '(': '[ { -LRB- -LSB- -LCB-',
    ')': '] } -RRB- -RSB- -RCB-',
    '-': '‐ ‑ – — ― −',
    '...': '…',
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
  }).flatMap(([mark, spellings]) => spellings.split(' ').map((spelling) => [spelling, mark])),
);
const PARSER_SPLITS = /^(?:gon na|wan na|got ta|can not|gim me|lem me)$/i;
const SECOND_HALVES = new Set(['na', 'ta', 'not', 'me', 'NA', 'TA', 'NOT', 'ME']);

/** Tokens, and where each lies in the text. */
export class Tokens {
  readonly texts: string[] = [];
  readonly starts: number[] = [];
  readonly ends: number[] = [];

  push(text: string, start: number, end: number): void {
    this.texts.push(text);
    this.starts.push(start);
    this.ends.push(end);
  }

  remove(index: number): void {
    for (const list of [this.texts, this.starts, this.ends]) list.splice(index, 1);
  }
}

export function tokenise(text: string): string[] {
  return findTokens(text).texts;
}

/** Stops after `limit` tokens, so that an endless sentence costs no more than a long one. */
export function findTokens(text: string, limit = Infinity): Tokens {
  const tokens = new Tokens();
  const mayHoldAddress = text.includes('@');
  let start = 0;
  while (start < text.length && tokens.texts.length <= limit) {
    let end = start;
    while (end < text.length && isAsciiLetter(text.charCodeAt(end))) end++;
    // Most tokens are plain letters before a space or a simple mark, and need no pattern.
    const next = end < text.length ? simpleTokenAt(text, end, mayHoldAddress) : ' ';
    if (next) {
      if (end > start) addWord(tokens, text.slice(start, end), start, end);
      start = end + next.length;
      if (next.length > 1) add(tokens, next, end, start);
      else if (next !== ' ') addMark(tokens, next, end, start);
    } else {
      TOKEN.lastIndex = start;
      const match = TOKEN.exec(text)!;
      add(tokens, spell(match), start, TOKEN.lastIndex);
      start += match[0].length;
    }
  }
  if (start >= text.length) dropFinalStop(tokens);
  return tokens;
}

const SPACE = 32;
const SIMPLE_CLITIC = /'(?:s|t|m|d|re|ve|ll)(?= )/y;

/** A space, or a token that `TOKEN` would take here whatever letters come before. Or nothing. */
function simpleTokenAt(text: string, at: number, mayHoldAddress: boolean): string | undefined {
  const mark = text[at];
  if (mark === ' ' || ',!?"()#$/'.includes(mark)) return mark;
  if (mark === '.') return at + 1 === text.length ? mark : undefined;
  if (mark === '-') return mayHoldAddress || text.startsWith('-', at + 4) ? undefined : mark;
  SIMPLE_CLITIC.lastIndex = at;
  return SIMPLE_CLITIC.exec(text)?.[0];
}

function isAsciiLetter(code: number): boolean {
  return ((code | 32) - 97) >>> 0 < 26;
}

function spell([whole, link, user, initials, clitic, dots, emoji]: RegExpExecArray): string {
  if (link) return LINK;
  if (user) return USER;
  if (initials) return `${initials}.`;
  if (clitic) return `'${clitic.toLowerCase()}`;
  // A parser's "Inc. ." is one full stop.
  if (dots) return dots.replaceAll(' ', '').length > 2 ? '...' : '.';
  if (emoji) return EMOJI;
  return MARK_SPELLINGS.get(whole[0] === '-' ? whole.toUpperCase() : whole) ?? whole;
}

function add(tokens: Tokens, token: string, start: number, end: number): void {
  const last = tokens.texts.length - 1;
  if (token === "'t" && /n$/i.test(tokens.texts[last] ?? '')) {
    addNegation(tokens, end);
  } else if (token !== EMOJI && HAS_LETTER.test(token)) {
    addWord(tokens, token.replace(/[’ʼ]/g, "'"), start, end);
  } else if (!IGNORED.test(token)) {
    addMark(tokens, token, start, end);
  }
}

/** "!!!", "--" and "''" are each one mark. */
function addMark(tokens: Tokens, mark: string, start: number, end: number): void {
  const last = tokens.texts.length - 1;
  if (last >= 0 && mark === tokens.texts[last]) tokens.ends[last] = end;
  else tokens.push(mark, start, end);
}

function addWord(tokens: Tokens, word: string, start: number, end: number): void {
  const last = tokens.texts.length - 1;
  const mayBeSplit =
    word.length <= 3 && last >= 0 && tokens.texts[last].length === 3 && SECOND_HALVES.has(word);
  if (mayBeSplit && PARSER_SPLITS.test(`${tokens.texts[last]} ${word}`)) {
    tokens.texts[last] += word;
    tokens.ends[last] = end;
  } else {
    tokens.push(word, start, end);
  }
}

/** "don" + "'t" and "do" + "n" + "'t" both become "do" + "n't". */
function addNegation(tokens: Tokens, end: number): void {
  const last = tokens.texts.length - 1;
  const start = --tokens.ends[last];
  tokens.texts[last] = tokens.texts[last].slice(0, -1);
  if (tokens.texts[last] === '') tokens.remove(last);
  tokens.push("n't", start, end);
}

/** Whether a sentence ends in a full stop says nothing about it, and data sets differ. */
function dropFinalStop(tokens: Tokens): void {
  let index = tokens.texts.length - 1;
  while (tokens.texts[index] === '"' || tokens.texts[index] === ')') index--;
  if (tokens.texts[index] === '.') tokens.remove(index);
}

/** What a parser split off, such as "n't" and "'s", is no word of its own. */
const WORD = /(?!n['’]t|['’](?:s|m|d|re|ve|ll)\b|-[lr][rsc]b-)[^\s\p{L}\p{N}]*[\p{L}\p{N}]/iuy;

/** Words as a person counts them: what stands between spaces and holds a letter or a digit. */
export function countWords(text: string): number {
  let count = 0;
  let afterSpace = true;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isSpace = code === SPACE || ((code < SPACE || code > 126) && /\s/.test(text[at]));
    if (afterSpace && !isSpace && startsWord(text, at)) count++;
    afterSpace = isSpace;
  }
  return count;
}

function startsWord(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  const next = at + 1 < text.length ? text.charCodeAt(at + 1) : SPACE;
  // The pattern is slow, and is not needed for a plain word or a lone mark.
  if (isAsciiLetter(code) && (next === SPACE || isAsciiLetter(next))) return true;
  if (code < 128 && next === SPACE) return code >= 48 && code <= 57;
  WORD.lastIndex = at;
  return WORD.test(text);
}
