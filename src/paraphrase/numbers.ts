const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`;
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth';

const numbered = (words: string, value: (place: number) => number): [string, number][] =>
  words.split(/\s+/).map((word, place) => [word, value(place)]);

const VALUES = new Map([
  ...numbered(SMALL, (place) => place),
  ...numbered(TENS, (place) => 10 * (place + 2)),
  ...numbered(ORDINALS, (place) => place + 1),
  ...numbered('一 二 三 四 五 六 七 八 九', (place) => place + 1),
  ['两', 2],
]);
const MULTIPLIERS = new Map([
  ...numbered('十 百 千 万', (place) => 10 ** (place + 1)),
  ...numbered('thousand million billion', (place) => 1000 ** (place + 1)),
  ['hundred', 100],
]);
/** Often no number at all, as in "this one", so never a change by itself. */
const DOUBTFUL = new Set(['one', '一']);
const NOT_A_NUMBER = /\b(?:at first|first of all|(?:a|one|per) second)\b/g;

const TOKEN = /(?:(?<!\S)[-−])?\d+(?:[.,:]\d+)*|\p{sc=Latin}+|[^\s-]/gu;

interface Found {
  value: string;
  doubtful: boolean;
}

/** The numbers of a text, in one spelling: "twenty-five", "25" and "25.00" are all "25". */
function findNumbers(text: string): Found[] {
  const found: Found[] = [];
  let parts: number[] = [];
  let doubtful = false;
  const close = (): void => {
    if (parts.length > 0) found.push({ value: String(parts.reduce((a, b) => a + b)), doubtful });
    parts = [];
  };
  const plain = text.normalize('NFKC').toLowerCase().replace(NOT_A_NUMBER, '.');
  for (const token of plain.match(TOKEN) ?? []) {
    const multiplier = MULTIPLIERS.get(token);
    const value = VALUES.get(token);
    if (multiplier) {
      let times = 0;
      while (parts.length > 0 && parts[parts.length - 1] < multiplier) times += parts.pop() ?? 0;
      parts.push((times || 1) * multiplier);
    } else if (value !== undefined) {
      // "Twenty five" is one number; "five twenty" and "two three" are two.
      const last = parts.at(-1) ?? 0;
      if (last % 10 !== 0 || value >= last) close();
      parts.push(value);
    } else if (/\d/.test(token)) {
      close();
      const digits = token.replace('−', '-').replace(/,(?=\d{3}\b)|:00$/g, '');
      if (digits.length < 15 && Number.isFinite(Number(digits))) parts.push(Number(digits));
      else found.push({ value: digits, doubtful: false });
    } else if (!(token === 'and' && (parts.at(-1) ?? 0) >= 100)) {
      close();
    }
    doubtful = parts.length === 1 && DOUBTFUL.has(token);
  }
  close();
  return found;
}

/** Whether a number was added, dropped or replaced. */
export function numberChanged(a: string, b: string): boolean {
  const [inA, inB] = [a, b].map(findNumbers);
  const surplus = new Map<string, number>();
  for (const { value } of inA) surplus.set(value, (surplus.get(value) ?? 0) + 1);
  for (const { value } of inB) surplus.set(value, (surplus.get(value) ?? 0) - 1);
  return [...inA, ...inB].some(({ value, doubtful }) => !doubtful && surplus.get(value) !== 0);
}
