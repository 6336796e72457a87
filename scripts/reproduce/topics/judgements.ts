import { pairData } from '../../../src/paraphrase/columns';
import type { Side } from '../../../src/paraphrase/direction';
import { evaluatePairs, type Measures } from '../../../src/paraphrase/evaluation';
import { TOPIC_TRIAL_WINDOW } from '../../../src/paraphrase/experiments';
import { DEFAULT_JUDGING } from '../../../src/paraphrase/judging';
import { findPairs } from '../../../src/paraphrase/pair-set';
import { judgePairs, type PairRecord } from '../../../src/paraphrase/records';
import { nodeAssets } from '../../../src/platform/node';
import { loadBundledModel } from '../../../src/specificity/bundled';
import { mean } from '../../../src/stats/moments';
import { loadBundledTopicModel } from '../../../src/topics/bundled';
import { METHOD_NAMES, METHODS } from '../../../src/topics/settings';
import { readTopicTable } from '../../data/topic-data';
import { engine, SEEDS } from '../measuring';
import { decimal, markdownTable, type Results } from '../page';
import { runGrid, tasks } from './runs';

/** The verdicts against people's judgements of whether a pair holds in any context. */
export async function judgementResults(folder: string): Promise<Results> {
  const windows = [TOPIC_TRIAL_WINDOW, 'auto' as const];
  const files = { file: 'judged-pairs.jsonl', fitTo: 'judged-corpus.tsv' };
  const trials = await runGrid(folder, { ...files, seeds: SEEDS, topicCounts: [20], windows });
  const row = (label: string, runs: Measures[]): string[] => [
    label,
    decimal(mean(runs.map((run) => run.errorRate ?? NaN))),
    decimal(mean(runs.map((run) => run.dependentCaught ?? NaN))),
  ];
  const ours = METHODS.flatMap((method) =>
    trials
      .filter((trial) => trial.method === method && trial.seed === SEEDS[0])
      .map(({ window: size, rule }) =>
        row(
          `${METHOD_NAMES[method]}, window ${size}, ${rule === 'top' ? 'top topic' : rule}`,
          trials
            .filter((each) => each.method === method && each.window === size && each.rule === rule)
            .map(({ evaluation }) => evaluation.measures.topics),
        ),
      ),
  );
  const { allSame, allDifferent, overlap } = trials[0].evaluation.measures;
  const baselines = [
    row('Always independent', [allSame]),
    row('Always dependent', [allDifferent]),
    row('Word overlap', [overlap]),
  ];
  const header = ['Judge', 'Error rate', 'Dependent pairs caught'];
  return { tables: { judged: markdownTable(header, [...ours, ...baselines]) } };
}

/** Takes seconds, and follows the specificity model, so it is not cached. */
export async function directionResults(folder: string): Promise<Results> {
  const model = await loadBundledModel(nodeAssets, 'general');
  const topicModel = await loadBundledTopicModel(nodeAssets);
  const judge = async (file: string): Promise<PairRecord[]> => {
    const set = findPairs(pairData(await readTopicTable(folder, file)));
    const records = await judgePairs(tasks, topicModel, set, {
      ...DEFAULT_JUDGING,
      score: (sentences) => engine.score(model, sentences),
    });
    return [...records];
  };
  const [oneWay, twoWay] = [await judge('direction.tsv'), await judge('two-way.tsv')];

  const higherScore = ({ direction }: PairRecord): Side | null => {
    const lead = (direction?.specificityA ?? 0) - (direction?.specificityB ?? 0);
    return lead === 0 ? null : lead > 0 ? 'a' : 'b';
  };
  const rules: [string, (record: PairRecord) => Side | null | undefined][] = [
    ['The arrow', (record) => record.moreSpecific],
    ['The higher score alone', higherScore],
    ['The longer side', (record) => record.longer],
  ];
  const rows = rules.map(([label, choose]) => {
    const [one, two] = [oneWay, twoWay].map((records) =>
      evaluatePairs(records.map((record) => ({ ...record, moreSpecific: choose(record) }))),
    );
    const shares = [one, two].map(({ direction, pairs }) => direction.arrows / pairs);
    return [label, ...[one.direction.accuracy, ...shares].map(decimal)];
  });
  const header = ['Rule', 'Right', 'One-way pairs with an arrow', 'Two-way pairs with an arrow'];
  const table = `${markdownTable(header, rows)}\n\nSpecificity model \`${model.id}\`.`;
  return { tables: { direction: table } };
}
