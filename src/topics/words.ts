/** A word as it stands in a text (UTF-16 offsets), and its form for comparing. */
export interface Word {
  from: number;
  to: number;
  form: string;
}

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
// Letters and digits, joined by an apostrophe ("don't"), or by a mark between digits ("4.50").
const RUN =
  /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:['’](?=\p{L})|(?<=\d)[.,:](?=\d))[\p{L}\p{M}\p{N}]+)*/gu;
/** The same for ASCII in lower case, where it is several times faster. */
const ASCII_RUN = /[a-z\d]+(?:(?:'(?=[a-z])|(?<=\d)[.,:](?=\d))[a-z\d]+)*/g;
const NOT_ASCII = /[^\t-~]/;
/** The segmenter's time grows with the square of a run's length. */
const LONGEST_RUN = 1000;

let segmenter: Intl.Segmenter | undefined;

/** The words of a text in any script. Scripts written without spaces go to `Intl.Segmenter`. */
export function findWords(text: string): Word[] {
  const words: Word[] = [];
  const isPlain = !NOT_ASCII.test(text);
  const add = (from: number, word: string): void => {
    const form = isPlain ? word : word.normalize('NFKC').replaceAll('’', "'");
    words.push({ from, to: from + word.length, form: form.toLowerCase() });
  };
  for (const { 0: run, index: from } of text.matchAll(RUN)) {
    if (isPlain || !HAS_UNSPACED.test(run)) {
      add(from, run);
      continue;
    }
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    for (let start = 0; start < run.length; start += LONGEST_RUN) {
      for (const { segment, index } of segmenter.segment(run.slice(start, start + LONGEST_RUN))) {
        add(from + start + index, segment);
      }
    }
  }
  return words;
}

/** The forms alone. */
export function findForms(text: string): string[] {
  if (NOT_ASCII.test(text)) return findWords(text).map(({ form }) => form);
  return text.toLowerCase().match(ASCII_RUN) ?? [];
}
