import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { contentId, FormatError, pack, unpack } from './container';

const FORMAT = { kind: 'tea-list', version: 2 };
const CONTENTS = { header: { tea: 'é' }, arrays: { cups: Uint16Array.of(1, 0x0a02) } };
const BODY = Buffer.from(
  'particulars tea-list 2\n{"header":{"tea":"é"},"arrays":[["cups","uint16",2]]}\n\x01\x00\x02\x0a',
);

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const sealed = (body) => Uint8Array.from([...Buffer.from(body), ...sha256(body)]);
const open = (bytes) => unpack(FORMAT, bytes, 'mine.tea');

test('a file is its signature, a line of JSON, little-endian arrays and their SHA-256', () => {
  expect(pack(FORMAT, CONTENTS)).toEqual(sealed(BODY));
  expect(open(sealed(BODY))).toEqual({ version: 2, ...CONTENTS });
  expect(contentId(FORMAT, CONTENTS)).toBe(sha256(BODY).toString('hex').slice(0, 12));
});

test('every type of array comes back, however it is aligned', () => {
  const contents = {
    header: ['two\nlines', null],
    arrays: {
      odd: Uint8Array.of(10, 10, 255),
      doubles: Float64Array.of(Math.PI, NaN),
      none: new Uint16Array(),
      view: Int32Array.of(1, -2, 3, 4).subarray(1, 3),
      floats: Float32Array.of(-0, 1.5),
    },
  };
  const inLargerBuffer = Buffer.concat([Buffer.of(0), pack(FORMAT, contents)]).subarray(1);
  expect(open(inLargerBuffer)).toEqual({ version: 2, ...contents });
});

test('an older file opens, and says its version', () => {
  expect(open(pack({ ...FORMAT, version: 1 }, CONTENTS)).version).toBe(1);
});

test.each([
  [/^mine\.tea is empty, not a tea list file/, new Uint8Array()],
  [/^mine\.tea is not a Particulars tea list file/, Buffer.from('text,rating\n')],
  [/^mine\.tea is a cake list file, not a tea/, pack({ ...FORMAT, kind: 'cake-list' }, CONTENTS)],
  [/^mine\.tea comes from a newer .*format 10.*up to 2/, Buffer.from('particulars tea-list 10\n')],
  [/^mine\.tea is damaged: it was cut short/, sealed(BODY).subarray(0, -1)],
])('refuses with %s', (message, bytes) => {
  expect(() => open(bytes)).toThrow(message);
});

test('a cut or a flipped bit is noticed at every byte', () => {
  const bytes = sealed(BODY);
  bytes.forEach((byte, at) => {
    expect(() => open(bytes.subarray(0, at))).toThrow(FormatError);
    expect(() => open(bytes.with(at, byte ^ 1))).toThrow(FormatError);
  });
});

test.each([
  'not JSON',
  'null',
  '{"arrays":[["cups","uint16",3]]}',
  '{"arrays":[["cups","uint16",1e15]]}',
  '{"arrays":[["cups","uint16",-1]]}',
  '{"arrays":[["cups","int64",0]]}',
])('a right checksum does not excuse the table of contents %s', (index) => {
  expect(() => open(sealed(`particulars tea-list 2\n${index}\nabcd`))).toThrow(
    /^mine\.tea is damaged: its table of contents/,
  );
});
