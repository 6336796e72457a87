// English in full, and the commonest negations of some other languages.
const WORDS =
  'not|no|never|none|nobody|nothing|nowhere|neither|nor|without|cannot|' +
  'inte|ikke|aldrig|ingen|inget|inga|nicht|nichts|kein\\p{L}*|niet|geen|pas|jamais|não|nunca|' +
  'не|нет|никогда';
const NEGATION = new RegExp(
  `(?<![\\p{L}\\p{N}])(?:${WORDS})(?![\\p{L}\\p{N}])|n ?['’] ?t\\b|ません|ない|なかっ|[不没沒]`,
  'giu',
);
/** The "no" of "No, I can't" answers a question; it does not negate the sentence again. */
const ANSWER = /\bno(?=\s*(?:[,.!]|$|thank))/giu;

/** Whether one sentence has a negation that the other lacks. */
export function negationChanged(a: string, b: string): boolean {
  const count = (text: string): number => text.match(NEGATION)?.length ?? 0;
  if (count(a) > 0 !== count(b) > 0) return true;
  return count(a.replace(ANSWER, '')) !== count(b.replace(ANSWER, ''));
}
