import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plantedDocuments } from '../../test/planted-topics';
import { Random } from '../stats/random';
import { topicSettings } from './settings';
import { parseStopWords } from './stop-words';
import { readTerms } from './terms';
import { encodeDocuments, knownWords } from './vocabulary';
import { findForms, findWords } from './words';

test.each([
  ['Don’t pay $4.50, Zoë!', ["don't", 'pay', '4.50', 'zoë']],
  ['東京のホテルを予約しました。', expect.arrayContaining(['東京', 'ホテル', '予約'])],
  ['我想预订房间', expect.arrayContaining(['预订', '房间'])],
  ['Привет, мир 😀 नमस्ते مرحبا', ['привет', 'мир', 'नमस्ते', 'مرحبا']],
  ['ＨＯＴＥＬ Zoe\u0308', ['hotel', 'zoë']],
])('finds the words of %s', (text, forms) => {
  expect(findWords(text).map((word) => word.form)).toEqual(forms);
  expect(findForms(text)).toEqual(forms);
});

test('the shortcut for ASCII finds the same forms', () => {
  const text = fc.string({ unit: fc.constantFrom(..."aZ19'.,: -_\n\t") });
  const property = fc.property(text, (text) => {
    expect(findForms(text)).toEqual(findWords(text).map(({ form }) => form));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a corpus is encoded the same in parts as whole', async () => {
  const texts = plantedDocuments();
  const parts = await Promise.all(
    [texts.slice(0, 7), [], texts.slice(7)].map((part) => readTerms(part)),
  );
  expect(await encodeDocuments(parts, topicSettings())).toEqual(
    await encodeDocuments([await readTerms(texts)], topicSettings()),
  );
});

test('offsets are those of the text', () => {
  const text = '😀 Hotel 東京のホテル';
  const slices = findWords(text).map(({ from, to }) => text.slice(from, to));
  expect(slices).toEqual(['Hotel', '東京', 'の', 'ホテル']);
});

test('a stop list of your own replaces the English one', async () => {
  const settings = topicSettings({ stopWords: parseStopWords('Hotel,\nROOM') });
  const { vocabulary } = await encodeDocuments(
    [await readTerms(["The hotel's room isn't on the 3rd"])],
    settings,
  );
  expect(vocabulary).toEqual(['the', 'on']);
  expect(knownWords(vocabulary, 'On and on THE road')).toEqual([1, 1, 0]);
});

test('with no list, function words go and topic words that are as common stay', async () => {
  const random = new Random(1);
  const filler = () => Array.from({ length: 8 }, () => `rare${random.below(600)}`).join(' ');
  const texts = plantedDocuments(400).map((text) => `${text} ${filler()}`);
  const { vocabulary } = await encodeDocuments(
    [await readTerms(texts)],
    topicSettings({ stopWords: [] }),
  );
  expect(vocabulary).not.toContain('the');
  expect(vocabulary).not.toContain('and');
  expect(vocabulary.filter((word) => !word.startsWith('rare'))).toHaveLength(32);
});
