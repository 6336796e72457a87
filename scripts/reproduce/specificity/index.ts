import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import type { Model } from '../../../src/specificity/model';
import { decodeModel } from '../../../src/specificity/model-file';
import type { Rated } from '../../../src/specificity/ratings';
import { bundleModel } from '../../data/bundle';
import type { DataFolder } from '../../data/folder';
import { DOMAINS, measure, overSeeds, SEEDS, type Domain, type Measurement } from '../measuring';
import { decimal, markdownTable, writeResults } from '../page';
import { distributionChart, type DistributionRow } from './distributions';
import { PUBLISHED } from './published';
import { HEADLINE, runOf, SYSTEMS, type System } from './runs';
import { trainAll } from './train-all';

const PICTURED: System[] = ['SE', 'SE+A', HEADLINE];

/** For each system, its result with each seed. */
type Measurements = Record<System, Measurement[]>;

/** Reruns the table of Ko, Durrett and Li (2019), writes it into the docs, and bundles `news`. */
export async function reproduceSpecificity(data: DataFolder): Promise<void> {
  await trainAll(data, availableParallelism());
  const tables: Record<string, string> = {};
  const pictures: DistributionRow[] = [];
  for (const domain of DOMAINS) {
    const rated = await data.rated(domain.test);
    const results = await measureAll(domain, rated);
    tables[domain.name] = tableOf(domain, results);
    const predicted = PICTURED.map((title) => ({ title, scores: results[title][0].scores }));
    const truth = { title: 'Ratings', scores: rated.map(({ rating }) => rating) };
    pictures.push({ domain: domain.name, panels: [truth, ...predicted] });
  }
  const charts = { distributions: distributionChart(pictures) };
  await writeResults('docs/results.md', { tables, charts });
  await bundleModel('news', await modelOf(HEADLINE, DOMAINS[0], SEEDS[0]));
}

async function modelOf(system: System, domain: Domain, seed: number): Promise<Model> {
  const { file } = runOf(system, domain, seed);
  return decodeModel(await readFile(file), file);
}

async function measureAll(domain: Domain, rated: Rated[]): Promise<Measurements> {
  const entries = Object.keys(SYSTEMS).map(async (system) => {
    const runs = SEEDS.map(async (seed) =>
      measure(await modelOf(system as System, domain, seed), rated),
    );
    return [system, await Promise.all(runs)];
  });
  return Object.fromEntries(await Promise.all(entries)) as Measurements;
}

function tableOf(domain: Domain, results: Measurements): string {
  const { length } = results[HEADLINE][0];
  const ours: Record<string, string[]> = {
    Length: [decimal(length.spearman), decimal(length.kendall), '–'],
    Speciteller: ['–', '–', '–'],
  };
  for (const [system, runs] of Object.entries(results)) {
    ours[system] = (['spearman', 'kendall', 'mae'] as const).map((key) => overSeeds(runs, key));
  }
  const rows = Object.entries(PUBLISHED).map(([system, cells]) => {
    const published = cells[DOMAINS.indexOf(domain)].split(' ');
    return [system, ...ours[system].flatMap((cell, index) => [cell, published[index]])];
  });
  const header = ['System', 'Spearman', 'Paper', 'Kendall', 'Paper', 'MAE', 'Paper'];
  return markdownTable(header, rows);
}
