/** The bundled models against ratings, and what adapting `general` does. */
import { nodeAssets } from '../../src/platform/node';
import { BUNDLED_MODELS, loadBundledModel } from '../../src/specificity/bundled';
import type { Model } from '../../src/specificity/model';
import { heldOut } from '../../src/specificity/ratings';
import { ADAPTATION } from '../../src/specificity/settings';
import { areaUnderCurve } from '../../src/stats/correlation';
import { Random } from '../../src/stats/random';
import type { DataFolder } from '../data/folder';
import { DOMAINS, engine, measure, overSeeds, SEEDS, type Measurement } from './measuring';
import { decimal, markdownTable, writeResults } from './page';

const REFLECTIONS = { name: 'Reflections', target: 'reflections', test: 'reflections' };
const RATINGS = 100;

export async function measureGeneral(data: DataFolder): Promise<void> {
  const models = await Promise.all(
    BUNDLED_MODELS.map((name) => loadBundledModel(nodeAssets, name)),
  );
  const [general] = models;
  const accuracy = await accuracyTable(data, models);
  const formal = await formalProseTable(data, general);
  await writeResults('docs/model-card.md', { tables: { accuracy, formal } });
  const adaptation = await adaptationTable(data, general);
  await writeResults('docs/results.md', { tables: { adaptation } });
}

/** `npm run fetch-data` cannot fetch the reflections. */
function domainsIn(data: DataFolder): Record<'name' | 'target' | 'test', string>[] {
  return [...DOMAINS, REFLECTIONS].filter(({ test }) => data.has(test));
}

async function accuracyTable(data: DataFolder, models: Model[]): Promise<string> {
  const rows: string[][] = [];
  for (const { name, test } of domainsIn(data)) {
    const rated = await data.rated(test);
    const results = await Promise.all(models.map((model) => measure(model, rated)));
    const [{ n, length }] = results;
    const cells = [
      ...results.map(({ spearman, kendall, mae }) => [spearman, kendall, mae]),
      [length.spearman, length.kendall, null],
    ];
    rows.push([
      name,
      n.toLocaleString('en'),
      ...cells.map((cell) => cell.map(decimal).join(' / ')),
    ]);
  }
  const names = models.map(({ name, id }) => `\`${name}\` (${id})`);
  return markdownTable(['Rated text', 'n', ...names, 'Word count'], rows);
}

async function formalProseTable(data: DataFolder, general: Model): Promise<string> {
  const rated = await data.rated('news-labelled');
  const texts = rated.map(({ text }) => text);
  const results = await engine.score(general, texts, { anyLanguage: true });
  const isSpecific = rated.map(({ rating }) => rating === 1);
  const areas = (['specificity', 'words'] as const).map((key) =>
    decimal(
      areaUnderCurve(
        results.map((result) => result[key] ?? 0),
        isSpecific,
      ),
    ),
  );
  return markdownTable(['', '`general`', 'Word count'], [['Area under the ROC curve', ...areas]]);
}

async function adaptationTable(data: DataFolder, general: Model): Promise<string> {
  const rows: string[][] = [];
  for (const domain of domainsIn(data)) {
    const [target, rated] = [await data.target(domain.target), await data.rated(domain.test)];
    for (const count of domain === REFLECTIONS ? [0, RATINGS] : [0]) {
      const ratings = new Random(1).sample(rated, count);
      const after: Measurement[] = [];
      let rest = rated;
      for (const seed of SEEDS) {
        const model = await engine.adapt(general, { target, ratings }, { ...ADAPTATION, seed });
        if (count > 0) rest = heldOut(rated, [model]);
        after.push(await measure(model, rest));
      }
      const before = await measure(general, rest);
      rows.push([
        count > 0 ? `${domain.name}, with ${count} ratings` : domain.name,
        ...(['spearman', 'mae'] as const).flatMap((key) => [
          decimal(before[key]),
          overSeeds(after, key),
        ]),
      ]);
    }
  }
  return markdownTable(['Adapted to', 'Spearman before', 'After', 'MAE before', 'After'], rows);
}
