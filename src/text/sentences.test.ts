import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sharedPath, withoutSharedData } from '../../test/shared-data';
import cases from './fixtures/sentences.json';
import { sentencesOf, splitSentences } from './sentences';

const kinds = (text: string) =>
  splitSentences(text).map(({ from, to, kind }) => [kind, text.slice(from, to)]);

test.each(cases)('$name', ({ text, sentences }) => {
  expect(sentencesOf(text)).toEqual(sentences);
});

test.each([
  [['Great value! :)', 'We will be back.']],
  [['It was built in 1952.[3]', 'It still floats.']],
  [['Call list.Add(item) on ASP.Net or see example.Com first.']],
  [['We waited 2 hrs.', 'Breakfast never came.']],
  [['The mural is by J. A. Hale.', 'It has faded.']],
  [["`` Is it here ? '' asked Mr . Hale .", 'It was not .']],
  [['「行きますか？」と聞いた。', '返事はない。']],
])('%j', (sentences) => {
  expect(sentencesOf(sentences.join(' '))).toEqual(sentences);
});

describe('layout', () => {
  test('marks headings of each style', () => {
    expect(kinds('# One. Two\nText.\n\nResults\n=======\nMore.\n\nNext steps\n\nWe wait.')).toEqual(
      [
        ['heading', '# One. Two'],
        ['prose', 'Text.'],
        ['heading', 'Results\n======='],
        ['prose', 'More.'],
        ['heading', 'Next steps'],
        ['prose', 'We wait.'],
      ],
    );
  });

  test('a sentence that is still being typed is no heading', () => {
    expect(kinds('It rained.\n\nThings happen')[1][0]).toBe('prose');
  });

  test('marks fenced and indented code, but not an indented paragraph', () => {
    const fenced = '```js\nrun(); // Now. Twice.\n\nstop();\n```';
    expect(kinds(`Try it.\n${fenced}\nOr:\n\n    x = f(1)\n\n\tIt works. Mostly.`)).toEqual([
      ['prose', 'Try it.'],
      ['code', fenced],
      ['prose', 'Or:'],
      ['code', 'x = f(1)'],
      ['prose', 'It works.'],
      ['prose', 'Mostly.'],
    ]);
  });

  test.each([30, 45, 72, 110])('wrapping at %i characters moves no sentence end', (width) => {
    const sentences = [
      'On 3 May, Ana Welloby of Harlow Annex met the Norwick Ferry Company and Dr. Tamsett.',
      'They agreed.',
      'The new boat, which seats 140 people, will run from Easter Monday until late October.',
    ];
    const wrapped = sentences.join(' ').replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
    expect(sentencesOf(wrapped).map((sentence) => sentence.replaceAll('\n', ' '))).toEqual(
      sentences,
    );
  });

  test('keeps unpunctuated lines apart, however long', () => {
    const lines = [
      'the staff were friendly and the room was ready when we arrived at noon',
      'parking is behind the building and costs eight dollars for the whole day',
      'would stay again',
    ];
    expect(sentencesOf(lines.join('\n'))).toEqual(lines);
  });
});

test('spans tile any text', () => {
  const pieces = [
    ...'.!?…。"”)( \t\n\r\u00a0\u2028🎉\ud83d',
    '```',
    '# ',
    '1. ',
    'Dr',
    'The',
    '---',
  ];
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 4 }));
  const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (parts) => {
    const text = parts.join('');
    let end = 0;
    for (const { from, to } of splitSentences(text)) {
      expect(from).toBeGreaterThanOrEqual(end);
      expect(to).toBeGreaterThan(from);
      expect(text.slice(end, from).trim()).toBe('');
      expect(text.slice(from, to).trim()).toHaveLength(to - from);
      expect(text.codePointAt(to - 1)).toBeLessThanOrEqual(0xffff);
      end = to;
    }
    expect(text.slice(end).trim()).toBe('');
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

// Quadratic time on any of these would take hours.
test.each(['.', '. ', ' ', 'a.', 'a', '"', '`', '\n', '```\n', 'a\n', '🎉', '.a ', '~'])(
  'finishes on %j repeated',
  (piece) => {
    const text = `Start. ${piece.repeat(200_000)} end`;
    expect(splitSentences(text).at(-1)?.to).toBe(text.length);
  },
);

test.skipIf(withoutSharedData)('finds more web sentences exactly than Intl.Segmenter', () => {
  const paragraphs: { text: string; sentences: string[] }[] = JSON.parse(
    readFileSync(sharedPath('data/specificity/web-paragraphs.json'), 'utf8'),
  );
  const f1 = (split: (text: string) => string[]) => {
    let [exact, total] = [0, 0];
    for (const { text, sentences } of paragraphs) {
      const found = split(text);
      exact += found.filter((sentence) => sentences.includes(sentence)).length;
      total += found.length + sentences.length;
    }
    return (2 * exact) / total;
  };
  const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
  const baseline = f1((text) => [...segmenter.segment(text)].map(({ segment }) => segment.trim()));
  expect(f1(sentencesOf)).toBeGreaterThan(baseline + 0.02);
});
