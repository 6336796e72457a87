import type * as tf from '@tensorflow/tfjs';
import { compute, runOn } from '../kernels/device';
import { readExample, scaleFeatures } from '../specificity/examples';
import { linearPart } from '../specificity/linear';
import type { Model } from '../specificity/model';
import type { Scorer } from '../specificity/scorer';
import { scoreSentences } from '../specificity/scoring';
import { sentencesOf } from '../text/sentences';
import { countWords } from '../text/tokens';
import { dequantise } from '../text/vector-file';
import type { Contest } from './contest';
import { stockInputs, stockNetwork, type Workplace } from './stock-network';

const SENTENCES_A_ROUND = 4096;
const ROUNDS = 8;
export const SCORED_SENTENCES = SENTENCES_A_ROUND * (ROUNDS + 1);
const SENTENCES_A_PARAGRAPH = 4;
const STOCK_BATCH = 256;

/** From raw text to scores. Every round has sentences of its own, the same for both sides. */
export function scoreContest(
  ours: Scorer,
  stock: Workplace,
  model: Model,
  sentences: string[],
): Contest {
  const textOf = (round: number): string =>
    sentences
      .slice(round * SENTENCES_A_ROUND, (round + 1) * SENTENCES_A_ROUND)
      .map((sentence, index) => sentence + ((index + 1) % SENTENCES_A_PARAGRAPH ? ' ' : '\n\n'))
      .join('');
  const texts = Array.from({ length: ROUNDS + 1 }, (_, round) => textOf(round));
  const baseline = new StockScorer(stock, model);
  return {
    job: 'score',
    unit: 'sentences',
    work: texts.slice(1).flatMap((text) => sentencesOf(text)).length / ROUNDS,
    rounds: ROUNDS,
    ours: (round) => scoreSentences(ours, model, sentencesOf(texts[round])),
    baseline: (round) => baseline.score(sentencesOf(texts[round])),
    dispose: () => baseline.dispose(),
  };
}

/** Stock layers, on batches of sentences sorted by length, with our own handling of text. */
export class StockScorer {
  private readonly network: tf.LayersModel;
  private readonly vectors: Float32Array;

  constructor(
    private readonly workplace: Workplace,
    private readonly model: Model,
  ) {
    let network!: tf.LayersModel;
    runOn(workplace.device, () => void (network = stockNetwork(model)));
    this.network = network;
    this.vectors = dequantise(workplace.lexicon.table);
  }

  async score(sentences: string[]): Promise<{ specificity: number | null; words: number }[]> {
    const { workplace, model } = this;
    const results = sentences.map((sentence) => ({
      specificity: null as number | null,
      words: countWords(sentence),
    }));
    const sorted = sentences
      .flatMap((sentence, index) => {
        const example = readExample(workplace.lexicon, sentence);
        return typeof example === 'string' ? [] : [{ example, index }];
      })
      .sort((a, b) => a.example.rows.length - b.example.rows.length);

    for (let from = 0; from < sorted.length; from += STOCK_BATCH) {
      const batch = sorted.slice(from, from + STOCK_BATCH);
      const examples = batch.map(({ example }) => example);
      const scores = await compute(
        workplace.device,
        () => this.network.predictOnBatch(stockInputs(examples, this.vectors, model)) as tf.Tensor,
      );
      batch.forEach(({ example, index }, place) => {
        const linear = linearPart(model.linear, scaleFeatures(example, model.scaling));
        results[index].specificity = (1 - model.linear.share) * scores[place] + linear;
      });
    }
    return results;
  }

  dispose(): void {
    this.network.dispose();
  }
}
