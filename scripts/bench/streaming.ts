import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { Random } from '../../src/stats/random';
import { compared, costOf } from './command';

const FEW_ROWS = 100_000;
const MANY_ROWS = 1_000_000;
const BATCH_ROWS = 10_000;

const FORMATS: Record<string, { header: string; line(id: number, text: string): string }> = {
  txt: { header: '', line: (_, text) => text },
  csv: { header: 'id,text\n', line: (id, text) => `${id},"${text}"` },
  jsonl: { header: '', line: (id, text) => JSON.stringify({ id, text }) },
};
const WORDS = `the a of and to in was we it for with staff room train market river coffee morning
  late good quiet paid opened left found near after before seven old small`.split(/\s+/);

/** Each has a number of its own, so that a cache of words or sentences would show as growth. */
function sentence(id: number, random: Random): string {
  const words = Array.from(
    { length: 4 + random.below(12) },
    () => WORDS[random.below(WORDS.length)],
  );
  return `The ${words.join(' ')}, on day ${id}.`;
}

export async function writeRows(path: string, format: string, count: number): Promise<void> {
  const random = new Random(1);
  const file = await open(path, 'w');
  await file.write(FORMATS[format].header);
  for (let start = 0; start < count; start += BATCH_ROWS) {
    const ids = Array.from({ length: BATCH_ROWS }, (_, index) => start + index);
    await file.write(
      ids.map((id) => `${FORMATS[format].line(id, sentence(id, random))}\n`).join(''),
    );
  }
  await file.close();
}

/** What ten times the rows cost `score`, in each format that streams. */
export async function measureStreaming(folder: string): Promise<void> {
  for (const format of Object.keys(FORMATS)) {
    const path = join(folder, `rows.${format}`);
    await writeRows(path, format, FEW_ROWS);
    const few = await costOf('score', path);
    await writeRows(path, format, MANY_ROWS);
    const many = await costOf('score', path);
    const memory = compared(few.megabytes, many.megabytes, 'MB');
    console.log(`${format}: ${memory}, ${compared(few.seconds, many.seconds, 's')}`);
  }
}
