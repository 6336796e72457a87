import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parseJsonLines, runCommand, scratchFolder } from '../../../test/command';
import { sharedPath, withoutSharedData } from '../../../test/shared-data';

const SAMPLE = fileURLToPath(
  new URL('../../../public/samples/travel-dialogues.tsv', import.meta.url),
);

async function summaryOf(...args: string[]) {
  return JSON.parse((await runCommand(['pairs', ...args, '--json'])).stdout);
}

test('extracts a corpus’s pairs, and judges them alike by a saved model', async () => {
  const cwd = scratchFolder();
  await runCommand(['topics', SAMPLE, '--topics', '6', '-o', 'travel.topics'], { cwd });
  const fitted = await runCommand(['pairs', SAMPLE, '--topics', '6', '--format', 'jsonl']);
  const saved = await runCommand(
    ['pairs', SAMPLE, '--topic-model', 'travel.topics', '--format', 'jsonl'],
    { cwd },
  );
  expect(saved.stdout).toBe(fitted.stdout);

  const records = parseJsonLines(fitted.stdout);
  const find = (a: string, b: string) =>
    records.filter((record) => record.a === a && record.b === b);
  expect(find("What's the nightly rate?", "What's the fare?")).toMatchObject([
    {
      translation: 'いくらですか。',
      topicA: 'hotel',
      topicB: 'train',
      verdict: 'different',
      overlap: 0.4,
    },
  ]);
  expect(
    find('I have a reservation.', "I've booked a room.").map(({ verdict }) => verdict),
  ).toEqual(['same', 'different']);
});

test('keeps a table’s rows and columns, and judges by the bundled model', async () => {
  const hotel = { before: ['I need a hotel room.'], after: ['A four star hotel with wifi.'] };
  const bank = 'Check my savings account. How much is it? Transfer the balance.';
  const rows = [
    {
      id: '007',
      a: 'How much is it?',
      b: 'How much is the suite?',
      contextA: bank,
      contextB: hotel,
      dependent: true,
      verdict: 'mine',
    },
    {
      id: '8',
      a: 'How much is the suite?',
      b: 'How much is it?',
      contextA: hotel,
      contextB: bank,
      dependent: false,
    },
    { id: '9', a: 'Two rooms.', b: 'Not three rooms.' },
  ];
  const cwd = scratchFolder({ 'pairs.jsonl': rows.map((row) => JSON.stringify(row)).join('\n') });
  const { stdout } = await runCommand(['pairs', 'pairs.jsonl', '--format', 'jsonl'], { cwd });
  const records = parseJsonLines(stdout);
  expect(records).toMatchObject([
    { id: '007', verdict_1: 'mine', verdict: 'different', moreSpecific: 'b', dependent: true },
    { id: '8', verdict: 'different', moreSpecific: 'a', cosine: records[0].cosine },
    { id: '9', verdict: 'unsure', note: 'no context', negationChanged: true, numberChanged: true },
  ]);
  expect(records[0].specificityA).toBe(records[1].specificityB);

  const summary = await summaryOf(`${cwd}/pairs.jsonl`);
  expect(summary).toMatchObject({ pairs: 3, errorRate: 0.5, dependentCaught: 1 });
  expect(summary).not.toHaveProperty('kappa');
});

test.each([
  [[], 1, /No pairs were found: there are no translations/],
  [['--window', '0'], 2, /"auto" or a whole number/],
])('%j fails with a message', async (flags, status, message) => {
  const result = await runCommand(['pairs', '-', ...flags], {
    input: 'One line.\nAnother line.\n',
  });
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
});

describe.skipIf(withoutSharedData)('on the public data', () => {
  const data = (name: string) => sharedPath(`data/topics/${name}`);

  test('auto windows agree with the topics of services.tsv', async () => {
    const summary = await summaryOf(data('services.tsv'), '--rule', 'top', '--max-pairs', '20000');
    expect(summary.kappa.topic).toBeGreaterThan(0.77);
  });

  test('the arrow beats the longer side, and is rare on two-way pairs', async () => {
    const { directionAccuracy, baselines } = await summaryOf(data('direction.tsv'));
    expect(directionAccuracy).toBeGreaterThan(baselines.longerSide.directionAccuracy);
    const { arrows, pairs } = await summaryOf(data('two-way.tsv'));
    expect(arrows / pairs).toBeLessThan(0.25);
  });
});
