import { expect, test } from 'vitest';
import { plainWordTable } from '../../test/word-table';
import { nodeAssets } from '../platform/node';
import { FEATURE_NAMES, measureFeatures } from './features';
import { Lexicon, loadLexicon } from './lexicon';
import { tokenise } from './tokens';

const small = new Lexicon(
  plainWordTable(['but', 'it', 'really', 'won', 'nice', 'cups', 'leeds'], {
    won: { sentiment: 3 },
    nice: { sentiment: 2, familiarity: 255 },
    cups: { familiarity: 255, imageability: 204, concreteness: 204 },
    leeds: { properness: 153 },
  }),
);

function featuresOf(text, lexicon = small) {
  const values = measureFeatures(lexicon.read(tokenise(text)));
  expect(values).toHaveLength(FEATURE_NAMES.length);
  return Object.fromEntries(FEATURE_NAMES.map((name, index) => [name, values[index]]));
}

test('every feature of one sentence, worked out from its definition', () => {
  const surprisal = (rank) => Math.log(13.5 * rank);
  const idf = (rank) => -Math.log(1 - (1 - 1 / (13.5 * rank)) ** 20);
  const total = (ranks, measure) => ranks.reduce((sum, rank) => sum + measure(rank), 0);
  // "12" is not in the table. With the two marks, these eight words make ten tokens.
  const content = [4, 5, 6, 7, 100_000];
  const expected = {
    tokens: 10,
    numberShare: 1 / 10,
    capitalShare: 2 / 10,
    markShare: 2 / 10,
    wordLength: (3 + 2 + 6 + 3 + 2 + 4 + 4 + 5) / 8,
    stopShare: 3 / 8,
    connectives: 1,
    polarShare: 2 / 8,
    subjectiveShare: 1 / 8,
    familiarity: 2 / 8,
    imageability: 0.8 / 8,
    minimumIdf: idf(1),
    maximumIdf: idf(100_000),
    meanIdf: total([1, 2, 3, ...content], idf) / 8,
    logTokens: Math.log(11),
    logContentWords: Math.log(6),
    logSurprisal: Math.log(1 + total(content, surprisal)),
    logIdf: Math.log(1 + total(content, idf)),
    logNumbers: Math.log(2),
    logNames: Math.log(2),
    logRareWords: Math.log(2),
    logVaguePronouns: Math.log(2),
    logConcreteness: Math.log(1 + 0.8 ** 2),
    logProperness: Math.log(1 + 0.6 ** 2),
    logEmptyWords: Math.log(2),
    logPlainWords: Math.log(8),
  };
  const actual = featuresOf('But it really won 12 nice cups, Leeds!');
  for (const name of FEATURE_NAMES) expect(actual[name], name).toBeCloseTo(expected[name], 4);
});

test('saying a thing twice adds length and no content', () => {
  const [once, twice] = [featuresOf('nice cups'), featuresOf('nice cups Nice cups')];
  expect(twice.tokens).toBe(4);
  for (const name of ['logContentWords', 'logSurprisal', 'logIdf', 'logConcreteness']) {
    expect(twice[name], name).toBe(once[name]);
  }
});

test.each([
  ['Cups won', 0],
  ['it won. Cups won', 0],
  ['@ann Cups won', 0],
  ['it won Cups', 1],
  ['Leeds won', 1],
])('an opening capital makes a name only of a word that usually is one: %s', (text, names) => {
  expect(featuresOf(text).logNames).toBeCloseTo(Math.log(1 + names), 5);
});

test.each(['?!', '@ann'])('%s has no words, and still finite features', (text) => {
  expect(Object.values(featuresOf(text)).every(Number.isFinite)).toBe(true);
});

test("with the bundled word table, the paper's 14 features and the added ones all vary", async () => {
  const lexicon = await loadLexicon(nodeAssets);
  const rows = [
    'But it was really a wonderful idea, although nobody liked it.',
    'Acme paid $4.2 million for the kiln on 3 May.',
    'Red apples fell.',
  ].map((text) => featuresOf(text, lexicon));
  const constant = FEATURE_NAMES.filter((name) => rows.every((row) => row[name] === rows[0][name]));
  expect(constant).toEqual([]);

  const of = (text) => featuresOf(text, lexicon);
  expect(of('apple').imageability).toBeGreaterThan(of('notion').imageability);
  expect(of('water').familiarity).toBeGreaterThan(of('kiln').familiarity);
  expect(of('kiln').meanIdf).toBeGreaterThan(of('water').meanIdf);
});
