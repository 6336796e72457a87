import * as tf from '@tensorflow/tfjs';
import { compute, runOn } from '../kernels/device';
import type { Embedding } from '../specificity/batches';
import { readExample, type Example } from '../specificity/examples';
import type { Model } from '../specificity/model';
import { paperSettings } from '../specificity/settings';
import { consistencyLoss, crossEntropy, distributionLoss } from '../specificity/training/losses';
import { MeanTeacher, type StepData } from '../specificity/training/mean-teacher';
import { movingAverage } from '../specificity/training/updates';
import { Random } from '../stats/random';
import { dequantise } from '../text/vector-file';
import type { Contest } from './contest';
import { stockInputs, stockNetwork, type Workplace } from './stock-network';

const SETTINGS = paperSettings('se+ad');
const STEPS_A_ROUND = 8;
const ROUNDS = 5;

/** Steps of SE+AD, noise included, on 32 source and 32 target sentences. */
export function trainContest(
  ours: Embedding,
  stock: Workplace,
  model: Model,
  sentences: string[],
): Contest {
  const size = SETTINGS.batchSize;
  const examples = sentences
    .slice(0, 3 * size * STEPS_A_ROUND * (ROUNDS + 1))
    .map((sentence) => readExample(ours.lexicon, sentence))
    .filter((example) => typeof example !== 'string');
  const dataOf = (step: number): StepData => ({
    source: examples.slice(2 * step * size, (2 * step + 1) * size),
    labels: Array.from({ length: size }, (_, index) => index % 2),
    target: examples.slice((2 * step + 1) * size, (2 * step + 2) * size),
    isWarm: true,
  });
  const trainer = new MeanTeacher(ours, model, SETTINGS, false, new Random(1));
  const baseline = new StockTrainer(stock, model);
  const stepsOf = (round: number): StepData[] =>
    Array.from({ length: STEPS_A_ROUND }, (_, step) => dataOf(round * STEPS_A_ROUND + step));
  return {
    job: 'train',
    unit: 'steps',
    work: STEPS_A_ROUND,
    rounds: ROUNDS,
    ours(round) {
      for (const data of stepsOf(round)) trainer.step(data);
      return trainer.takeLosses();
    },
    async baseline(round) {
      for (const data of stepsOf(round)) await baseline.step(data);
    },
    dispose() {
      trainer.dispose();
      baseline.dispose();
    },
  };
}

/** The same step with stock layers and stock Adam, each batch padded to its longest sentence. */
export class StockTrainer {
  private readonly networks: tf.LayersModel[] = [];
  private readonly optimiser = tf.train.adam(SETTINGS.learningRate);
  private readonly random = new Random(1);
  private readonly vectors: Float32Array;

  constructor(
    private readonly workplace: Workplace,
    private readonly model: Model,
  ) {
    runOn(workplace.device, () => {
      this.networks.push(stockNetwork(model, SETTINGS.dropout), stockNetwork(model));
    });
    this.vectors = dequantise(workplace.lexicon.table);
  }

  /** Resolves to the loss. */
  step({ source, labels, target }: StepData): Promise<Float32Array> {
    const [student, teacher] = this.networks;
    const examples = [...source, ...target];
    return compute(this.workplace.device, () => {
      const teacherScores = tf.squeeze(teacher.apply(this.noisy(examples)) as tf.Tensor);
      const inputs = this.noisy(examples);
      const lossOf = (): tf.Scalar => {
        const scores = tf.squeeze(student.apply(inputs, { training: true }) as tf.Tensor);
        return tf.addN<tf.Scalar>([
          crossEntropy(scores.slice(0, source.length), tf.tensor1d(labels)).mul(
            SETTINGS.supervisedWeight,
          ),
          consistencyLoss(scores, teacherScores).mul(SETTINGS.consistencyWeight),
          distributionLoss(scores.slice(source.length), SETTINGS).mul(SETTINGS.distributionWeight),
        ]);
      };
      const variables = student.trainableWeights.map((weight) => weight.read() as tf.Variable);
      const loss = this.optimiser.minimize(lossOf, true, variables)!;
      const latest = student.getWeights();
      teacher.setWeights(
        teacher
          .getWeights()
          .map((weight, at) => movingAverage(weight, latest[at], SETTINGS.teacherDecay)),
      );
      return loss;
    });
  }

  dispose(): void {
    for (const owner of [...this.networks, this.optimiser]) owner.dispose();
  }

  private noisy(examples: Example[]): tf.Tensor[] {
    const { random } = this;
    const disturbed = examples.map(({ rows, features }) => ({
      features,
      rows: rows
        .filter((_, place) => place === 0 || random.uniform() >= SETTINGS.deletion)
        .map((row) =>
          random.uniform() < SETTINGS.substitution ? this.workplace.lexicon.blankRow : row,
        ),
    }));
    const deviations = [SETTINGS.vectorNoise, SETTINGS.featureNoise];
    return stockInputs(disturbed, this.vectors, this.model).map((input, at) =>
      input.add(tf.randomNormal(input.shape, 0, deviations[at], 'float32', random.uint32())),
    );
  }
}
