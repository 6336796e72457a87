/** `npm run reproduce -- [specificity] [general] [topics] [--data FOLDER]` */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DataFolder } from '../data/folder';

const PARTS: Record<string, (data: DataFolder) => Promise<void>> = {
  specificity: async (data) => (await import('./specificity')).reproduceSpecificity(data),
  general: async (data) => (await import('./general')).measureGeneral(data),
  async topics({ path }) {
    if (existsSync(join(path, 'topics'))) await (await import('./topics')).reproduceTopics(path);
    else console.error(`${path} has no topics/, so the topic experiments were left out.`);
  },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: 'string' } },
});
const names = Object.keys(PARTS);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${names.join(', ')}.`);

const data = DataFolder.require(values.data);
for (const name of positionals.length > 0 ? positionals : names) await PARTS[name](data);
