import type { LabelLevel } from '../../../src/paraphrase/corpus';
import { TOPIC_TRIAL_WINDOW } from '../../../src/paraphrase/experiments';
import { mean } from '../../../src/stats/moments';
import { METHOD_NAMES, METHODS } from '../../../src/topics/settings';
import { PAPER_WINDOWS, type WindowSize } from '../../../src/topics/windows';
import { lineChart } from './chart';
import { SEEDS } from '../measuring';
import { decimal, markdownTable, type Results } from '../page';
import { runGrid, type GridTrial } from './runs';

const WINDOWS: WindowSize[] = [...PAPER_WINDOWS, 'auto'];
const TOPIC_COUNTS = [10, 20, 50, 100];

const SERIES = METHODS.flatMap((method) =>
  (['top', 'cosine'] as const).map((rule) => ({
    label: `${METHOD_NAMES[method]}, ${rule === 'top' ? 'top topic' : rule}`,
    has: (trial: GridTrial) => trial.method === method && trial.rule === rule,
  })),
);

type Axis = 'window' | 'topics';

/** For each model and rule, the mean kappa over the seeds at each step of an axis. */
function curves(
  trials: GridTrial[],
  axis: Axis,
  steps: WindowSize[],
  level: LabelLevel,
): { label: string; values: number[] }[] {
  return SERIES.map(({ label, has }) => ({
    label,
    values: steps.map((step) => {
      const runs = trials.filter((trial) => has(trial) && trial[axis] === step);
      return mean(runs.map(({ evaluation }) => evaluation.measures.topics.kappa[level] ?? NaN));
    }),
  }));
}

function kappaTable(trials: GridTrial[], axis: Axis, level: LabelLevel = 'topic'): string {
  const steps = axis === 'window' ? WINDOWS : TOPIC_COUNTS;
  const tried = steps.filter((step) => trials.some((trial) => trial[axis] === step));
  const { measures, pairs } = trials[0].evaluation;
  const table = markdownTable(
    [axis === 'window' ? 'Window' : 'Topics', ...tried],
    curves(trials, axis, tried, level).map(({ label, values }) => [
      label,
      ...values.map((value) => decimal(value)),
    ]),
  );
  const [allSame, overlap] = [measures.allSame, measures.overlap].map(({ kappa }) =>
    decimal(kappa[level]),
  );
  const count = pairs.toLocaleString('en');
  return `${table}\n\n${count} pairs. One answer for all: ${allSame}. Word overlap: ${overlap}.`;
}

function seedTable(trials: GridTrial[]): string {
  const rows = METHODS.flatMap((method) =>
    [TOPIC_TRIAL_WINDOW, 'auto'].map((size) => {
      const runs = trials
        .filter((trial) => trial.method === method && trial.window === size && trial.rule === 'top')
        .map(({ evaluation }) => evaluation);
      return [
        `${METHOD_NAMES[method]}, window ${size}`,
        ...runs.map(({ measures }) => decimal(measures.topics.kappa.topic)),
        decimal(mean(runs.map(({ verdicts, pairs }) => verdicts.unsure / pairs))),
      ];
    }),
  );
  return markdownTable(
    ['Top-topic rule', ...SEEDS.map((seed) => `Seed ${seed}`), 'Share unsure'],
    rows,
  );
}

export async function kappaResults(folder: string): Promise<Results> {
  const usual = { seeds: SEEDS, topicCounts: [20], windows: WINDOWS };
  const all = await runGrid(folder, { ...usual, file: 'services.tsv', across: PAPER_WINDOWS });
  const services = all.filter((trial) => !trial.across);
  const business = await runGrid(folder, { ...usual, file: 'business-ja-en.tsv' });
  const daily = await runGrid(folder, { ...usual, file: 'daily-en-zh.tsv' });
  const others = await runGrid(folder, {
    file: 'services.tsv',
    seeds: [SEEDS[0]],
    topicCounts: TOPIC_COUNTS.filter((topics) => topics !== 20),
    windows: [TOPIC_TRIAL_WINDOW],
  });
  const byTopics = [...others, ...services].filter(
    (trial) => trial.seed === SEEDS[0] && trial.window === TOPIC_TRIAL_WINDOW,
  );
  const across = all.filter((trial) => trial.across);

  return {
    tables: {
      services: kappaTable(services, 'window'),
      seeds: seedTable(services),
      subtopics: kappaTable(services, 'window', 'subtopic'),
      across: kappaTable(across, 'window'),
      topics: kappaTable(byTopics, 'topics'),
      'topics-subtopics': kappaTable(byTopics, 'topics', 'subtopic'),
      daily: kappaTable(daily, 'window'),
      business: kappaTable(business, 'window'),
    },
    charts: {
      'kappa-by-window': lineChart('window', WINDOWS, curves(services, 'window', WINDOWS, 'topic')),
      'kappa-by-topics': lineChart(
        'number of topics',
        TOPIC_COUNTS,
        curves(byTopics, 'topics', TOPIC_COUNTS, 'topic'),
      ),
    },
  };
}
