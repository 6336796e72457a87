/** Downloads the public data sets at their pinned commits, and converts them into tables. */
import { join } from 'node:path';
import { Command } from 'commander';
import { joinBytes } from '../src/corpus/source';
import { createWriter } from '../src/corpus/write';
import { InputError } from '../src/errors';
import { CONVERSIONS } from './data/convert';
import { obtain } from './data/download';
import { FETCHED_DATA } from './data/folder';
import { saveFile } from './data/save';
import type { UpstreamFile } from './data/upstream';

async function fetchData(mirror?: string): Promise<void> {
  // Every source is verified first, since other scripts take any specificity/ for a whole one.
  const contents = new Map<UpstreamFile, Uint8Array>();
  for (const file of Object.values(CONVERSIONS).flatMap(({ sources }) => sources)) {
    contents.set(file, await obtain(file, join(FETCHED_DATA, 'upstream'), mirror));
    console.log(`Verified ${file.repository}/${file.path}.`);
  }
  for (const [name, conversion] of Object.entries(CONVERSIONS)) {
    const rows = await conversion.rows(conversion.sources.map((file) => contents.get(file)!));
    const writer = await createWriter('csv', { columns: conversion.columns });
    const path = join(FETCHED_DATA, 'specificity', `${name}.csv`);
    await saveFile(path, joinBytes([writer.write(rows), writer.end()]));
    console.log(`Wrote ${path} (${rows.length} rows).`);
  }
  console.log('This script does not fetch reflections.csv, web-paragraphs.json or topics/.');
}

const { from } = new Command('npm run fetch-data --')
  .description(`Fetches the public data sets from GitHub into ${FETCHED_DATA}.`)
  .option('--from <folder-or-url>', 'a copy of the sources, laid out as OWNER/REPOSITORY/PATH')
  .parse()
  .opts<{ from?: string }>();

try {
  await fetchData(from);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
