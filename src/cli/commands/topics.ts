import type { Command } from 'commander';
import { findColumn } from '../../corpus/columns';
import type { Table } from '../../corpus/table';
import { corpusColumns } from '../../paraphrase/columns';
import {
  arrangeCorpus,
  documentTexts,
  segmentedDocuments,
  type Corpus,
} from '../../paraphrase/corpus';
import { describeTopics, NO_TOPIC_NOTE, topicMixture, type TopicModel } from '../../topics/model';
import { topTopic } from '../../topics/inference';
import { encodeTopicModel } from '../../topics/model-file';
import { evaluateBoundaries } from '../../topics/segmentation';
import { readInput, warnIfTextIsGuessed } from '../input';
import { addInputOptions, examples, type InputFlags } from '../options';
import { withOutput, writeTable } from '../output';
import { inform, warn } from '../terminal';
import {
  addFittingOptions,
  columnFinder,
  fitCorpus,
  withTopicPool,
  type FittingFlags,
} from '../topic-fitting';

interface Flags extends InputFlags, FittingFlags {
  output?: string;
  json?: boolean;
  documents?: string;
}

export function register(program: Command): void {
  const command = program
    .command('topics')
    .summary('fit a topic model')
    .description('Fits a topic model to a corpus, and prints its topics.')
    .argument('<file...>', 'files or folders, or - for standard input')
    .option('-o, --output <file>', 'save the model to this file')
    .option('--json', 'print a summary as JSON')
    .option('--documents <file>', 'write each document’s top topic to this table')
    .addHelpText('after', examples('particulars topics dialogues.tsv --topics 20 -o talk.topics'))
    .action(run);
  addInputOptions(addFittingOptions(command));
}

async function run(paths: string[], flags: Flags, command: Command): Promise<void> {
  if (flags.output === '-' && flags.json) {
    command.error('error: the model and the JSON summary cannot both go to standard output.');
  }
  const table = await readInput(paths, flags);
  warnIfTextIsGuessed(table);
  const columns = corpusColumns(table, columnFinder(table, { document: flags.documentColumn }));
  // Sentences aligned with their translations are a running text. Other rows stand alone.
  const rowsStandAlone = !columns.document && !columns.translation;
  const corpus = arrangeCorpus(columns, flags.documentRows ?? (rowsStandAlone ? 1 : undefined));

  const { model, seconds } = await withOutput(flags.output, async (write) => {
    const start = performance.now();
    const model = await withTopicPool(flags, (pool) => fitCorpus(pool, corpus, flags));
    const seconds = (performance.now() - start) / 1000;
    if (flags.output !== undefined) await write(encodeTopicModel(model));
    return { model, seconds };
  });
  const empty = corpus.documents.length - model.summary.documents;
  if (empty > 0) warn(`${empty} of ${corpus.documents.length} documents: ${NO_TOPIC_NOTE}.`);
  if (flags.documents) await writeDocuments(flags.documents, model, corpus);

  const { tokens, documents, perplexity, unigramPerplexity } = model.summary;
  const { method, sweeps, chains, seed } = model.settings;
  const topics = describeTopics(model).map(({ words, share }) => ({ words, share }));
  if (flags.json) {
    const fit = { model: model.id, method, seed, chains, documents, tokens, sweeps, seconds };
    const quality = { perplexity, unigramPerplexity, ...testBoundaries(model, corpus, table) };
    const summary = { ...fit, vocabulary: model.vocabulary.length, ...quality, topics };
    return withOutput('-', (write) => write(`${JSON.stringify(summary)}\n`));
  }
  inform(
    `Model ${model.id}: ${tokens} tokens in ${documents} documents, fitted in ` +
      `${seconds.toFixed(1)} s. Held-out perplexity ${perplexity.toFixed(0)} ` +
      `(${unigramPerplexity.toFixed(0)} without topics).`,
  );
  const lines = topics.map(
    ({ words, share }, index) => `${index + 1}\t${(100 * share).toFixed(1)}%\t${words.join(' ')}\n`,
  );
  if (flags.output !== '-') await withOutput('-', (write) => write(lines.join('')));
}

/** Where the file has a `segment` column, how well the model finds those segments. */
function testBoundaries(model: TopicModel, corpus: Corpus, table: Table): object {
  const column = findColumn(table.columns, 'segment');
  if (column < 0 || !corpus.document) return {};
  const segments = table.rows.map((row) => row[column]);
  const { pk, noBoundaries } = evaluateBoundaries(model, segmentedDocuments(corpus, segments));
  return { pk, pkWithNoBoundaries: noBoundaries };
}

async function writeDocuments(output: string, model: TopicModel, corpus: Corpus): Promise<void> {
  const topics = describeTopics(model);
  const records = documentTexts(corpus).map((text, index) => {
    const [row] = corpus.documents[index];
    const place = [corpus.document?.[row] ?? null, row + 1];
    const mixture = topicMixture(model, text);
    if (!mixture) return [...place, null, null, null, NO_TOPIC_NOTE, model.id];
    const top = topTopic(mixture);
    return [...place, top + 1, topics[top].name, Number(mixture[top].toFixed(4)), '', model.id];
  });
  const columns = ['document', 'row', 'topic', 'name', 'share', 'note', 'topicModel'];
  await writeTable({ output, header: true }, { columns, jsonColumns: [] }, [records]);
}
