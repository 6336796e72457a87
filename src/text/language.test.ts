import { expect, test } from 'vitest';
import { nodeAssets } from '../platform/node';
import { Evidence, evidenceOf, looksEnglish } from './language';
import { loadLexicon } from './lexicon';
import { tokenise } from './tokens';

const lexicon = await loadLexicon(nodeAssets);
const isEnglish = (text) => looksEnglish(lexicon.read(tokenise(text)));

test.each([
  ['the', true, 1, 'englishGrammar'],
  ['in', true, 5, 'neutral'],
  ['window', false, 4000, 'english'],
  ['ist', false, 100, 'foreign'],
  ['größe', false, undefined, 'foreign'],
  ['Zoë', false, undefined, 'neutral'],
  ['zorbly', false, undefined, 'unfamiliar'],
  ['да', false, undefined, 'otherScript'],
  ['茶', false, undefined, 'otherScript'],
  ['μ', false, undefined, 'neutral'],
  ['42', false, undefined, 'neutral'],
])('%s (stop word: %s, rank %s) is %s', (token, isStopWord, rank, evidence) => {
  const key = token.toLowerCase();
  expect(evidenceOf(key, key !== token, isStopWord, rank)).toBe(Evidence[evidence]);
});

test.each([
  'Thanks.',
  'omg dat gig was sooo lit lol',
  'José Núñez met Søren Ødegård in São Paulo.',
  'The menu just said "je ne sais quoi" under the soup.',
  'We ordered the 小笼包 and a pot of tea.',
  'Let μ = 0.4 and σ = 0.2.',
])('%s counts as English', (text) => {
  expect(isEnglish(text)).toBe(true);
});

test.each([
  'Nous avons attendu le train pendant une heure sous la pluie.',
  'Le train pour Lyon est parti avec dix minutes de retard.',
  'Der Zug nach Köln ist heute nicht pünktlich.',
  'El tren sale de la estación a las ocho.',
  'Juna lähtee huomenna aamulla asemalta.',
  'Поезд отправляется в восемь часов.',
  '我们明天早上坐火车去上海开会 OK',
  'القطار يغادر في الثامنة',
])('%s does not', (text) => {
  expect(isEnglish(text)).toBe(false);
});
