import {
  ABBREVIATIONS,
  CAPITALISED_ABBREVIATIONS,
  LEADING_ABBREVIATIONS,
  NUMBERING_ABBREVIATIONS,
  opensSentence,
} from './abbreviations';

/** A run of stops (". . ." is one), then what closes with it: quotes, brackets, footnote marks. */
const STOP =
  /([.!?…](?:[.!?… ]*[.!?…](?![\p{L}\d]))?|[。！？｡؟۔।॥።]+)((?:["'”’»)\]」』）*_]|\[\d{1,3}\]| ''| [”»)]){0,6})/gu;
const WESTERN_STOPS = '.!?…';
/** Faces and pictures comment on the sentence before them. */
const EMOTICONS =
  /(?: {0,2}(?:[:;=]-?[)(DPp]{1,3}(?!\w)|<3|\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\u200d|\ufe0f){0,3})){1,20}/uy;
/** White space, opening marks, and the start of the next word. */
const FOLLOWING = /(\s*)(["'“‘«([¿¡*_`]{0,4})([\p{L}\d]{0,20})/uy;
const UPPER_CASE = /^\p{Lu}/u;
const LOWER_CASE = /^\p{Ll}/u;
const PLAIN_WORD = /^[A-Za-z]*$/;
const OPENING_MARKS = /^.*[^\p{L}\d.&'’-]|^['-]+/u;
const DIGIT = /^\d/;
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const DOTTED = /^(?:\p{L}{1,2}\.)+\p{L}$/u;
const EXTENSION_OR_CALL = /^[(@/=_`]|^\.\p{Ll}/u;
const FIRST_WORD = /^(?:\p{Lu}\p{Ll}+|I|A)$/u;
const LAST_WORD = /(?:^|\.)\p{Ll}{2,}$/u;
const ITEM_LABEL =
  /^(?:(?:item|part|section|chapter|step|note|table|figure|fig\.|article|appendix) )?(?:\d{1,2}(?:\.\d{1,2}){0,3}[a-z]?|[a-z]|[ivx]{2,4})$/i;
const LONGEST_LABEL = 20;
/** No look back goes further than this, which keeps the time linear. */
const LONGEST_WORD = 60;

interface Stop {
  marks: string;
  isClosed: boolean;
  /** What stands before the marks, back to the last space. */
  token: string;
  /** That without opening marks: "Fig" in "(Fig". */
  word: string;
  /** The first letters or digits of the next word, and whether a quote or bracket opens it. */
  next: string;
  nextIsOpened: boolean;
}

/** The offset after each sentence of one paragraph but the last. */
export function sentenceEnds(paragraph: string): number[] {
  const ends: number[] = [];
  let start = 0;
  STOP.lastIndex = 0;
  for (let match; (match = STOP.exec(paragraph));) {
    EMOTICONS.lastIndex = STOP.lastIndex;
    const hasEmoticon = STOP.lastIndex < paragraph.length && EMOTICONS.test(paragraph);
    const end = hasEmoticon ? EMOTICONS.lastIndex : STOP.lastIndex;
    FOLLOWING.lastIndex = end;
    const [, space, opener, next] = FOLLOWING.exec(paragraph)!;
    const following = end + space.length;
    if (following === paragraph.length) break;
    if (match.index === start || ',;'.includes(paragraph[following])) continue;
    if (match[1] === '.' && isItemLabel(paragraph, start, match.index)) continue;

    const token = tokenBefore(paragraph, match.index);
    const stop: Stop = {
      marks: match[1],
      isClosed: match[2] !== '',
      token,
      word: PLAIN_WORD.test(token) ? token : token.replace(OPENING_MARKS, ''),
      next,
      nextIsOpened: opener !== '',
    };
    const isEnd = !WESTERN_STOPS.includes(stop.marks[0])
      ? !(stop.isClosed && /^[とっ]/.test(next))
      : space || hasEmoticon
        ? endsBeforeSpace(stop)
        : endsWithoutSpace(stop, paragraph.slice(FOLLOWING.lastIndex, FOLLOWING.lastIndex + 2));
    if (!isEnd) continue;
    ends.push(end);
    start = following;
    STOP.lastIndex = end;
  }
  return ends;
}

/** "2." or "Item 1A." at the start of a sentence numbers it. */
function isItemLabel(paragraph: string, start: number, stop: number): boolean {
  return stop - start <= LONGEST_LABEL && ITEM_LABEL.test(paragraph.slice(start, stop));
}

function tokenBefore(paragraph: string, stop: number): string {
  // Text that was split for a parser has "Mr . Hale".
  const end = paragraph[stop - 1] === ' ' ? stop - 1 : stop;
  const limit = Math.max(0, end - LONGEST_WORD);
  let start = end;
  while (start > limit && paragraph.charCodeAt(start - 1) > 32) start--;
  return paragraph.slice(start, end);
}

function endsBeforeSpace(stop: Stop): boolean {
  const { marks, word, next } = stop;
  if (stop.isClosed && LOWER_CASE.test(next)) return false;
  if (marks === '.') return fullStopEnds(stop);
  if (/[!?]/.test(marks)) return !(word === 'Yahoo' && !opensSentence(next));
  return UPPER_CASE.test(next);
}

function fullStopEnds({ word, next, isClosed, nextIsOpened }: Stop): boolean {
  const lower = word.toLowerCase();
  const isCapitalised = UPPER_CASE.test(word);
  // "MS." and "DR." in capitals are more often initials of something else.
  if (LEADING_ABBREVIATIONS.has(lower) && !isClosed && !/^[A-Z]+$/.test(word)) return false;
  if (NUMBERING_ABBREVIATIONS.has(lower) && /^(?:\d|[A-Z]\d|[IVX]{2,}$)/.test(next)) return false;
  if (lower === 'etc') return UPPER_CASE.test(next) && !nextIsOpened;
  const isAbbreviation =
    ABBREVIATIONS.has(lower) ||
    LEADING_ABBREVIATIONS.has(lower) ||
    (isCapitalised && (word.length === 1 || CAPITALISED_ABBREVIATIONS.has(lower))) ||
    (word.includes('.') && DOTTED.test(word));
  if (!isAbbreviation) return !(DIGIT.test(word) && word.length <= 2 && LOWER_CASE.test(next));
  // A unit follows its number and starts no name: "for 2 hrs. Breakfast was late."
  const mayStartName = isCapitalised || word.includes('.') || lower === 'al' || lower === 'st';
  if (!mayStartName || isClosed) return UPPER_CASE.test(next);
  // In "J. A. Hale" the "A" is another initial.
  return opensSentence(next) && !(word.length === 1 && next === 'A');
}

/** "quiet.Breakfast" is two sentences; "example.Com", "list.Add(" and "Mr.Hale" are not. */
function endsWithoutSpace(stop: Stop, afterNext: string): boolean {
  const { marks, token, word, next } = stop;
  if (UNSPACED_SCRIPT.test(next)) return /[!?]/.test(marks);
  if (stop.nextIsOpened || /[/@\\=`]|^www\./.test(token) || EXTENSION_OR_CALL.test(afterNext)) {
    return false;
  }
  if (!FIRST_WORD.test(next) || /^(?:Com|Net|Org)$/.test(next)) return false;
  if (marks.length > 1 && !/[!?]/.test(marks)) return opensSentence(next) && next !== 'I';
  const endsInWord = LAST_WORD.test(word) || (word.length > 1 && opensSentence(next));
  return (endsInWord || marks !== '.') && endsBeforeSpace(stop);
}
