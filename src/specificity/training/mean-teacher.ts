// The whole package, because it registers the gradients of the stock ops and the core does not.
import '@tensorflow/tfjs';
import * as tf from '@tensorflow/tfjs-core';
import { runOn } from '../../kernels/device';
import type { Random } from '../../stats/random';
import type { Embedding } from '../batches';
import type { Example } from '../examples';
import { STATISTIC_COUNT, type Losses, type Parameters } from '../model';
import { fold, join, predict, splitStatistics, splitWeights } from '../network';
import { scoreExamples } from '../scorer';
import type { TrainingSettings } from '../settings';
import { consistencyLoss, crossEntropy, distributionLoss } from './losses';
import { Noise } from './noise';
import { adam, movingAverage, teacherDecayAt, type AdamState } from './updates';

export interface StepData {
  source: Example[];
  labels: number[];
  /** As many as the source, or none if neither the consistency nor the distribution loss is in use. */
  target: Example[];
  /** Until then only the labels count, so that the other terms have an order to build on. */
  isWarm: boolean;
}

/** All of it stays on the device. `weights` are the student's. */
type State = AdamState & Record<'teacher' | 'statistics' | 'lossSums', tf.Tensor>;

/** A student that learns by gradient descent, and a teacher that is its moving average. */
export class MeanTeacher {
  private state: State;
  private readonly noise: Noise;
  private steps = 0;
  private stepsSummed = 0;

  /** @param frozenStatistics Batch normalisation keeps the statistics of `start`. */
  constructor(
    private readonly embedding: Embedding,
    private readonly start: Parameters,
    private readonly settings: TrainingSettings,
    private readonly frozenStatistics: boolean,
    random: Random,
  ) {
    this.noise = new Noise(embedding, settings, random);
    this.state = runOn(embedding.device, () => ({
      weights: tf.tensor1d(start.weights),
      momentum: tf.zeros([start.weights.length]),
      velocity: tf.zeros([start.weights.length]),
      teacher: tf.tensor1d(start.weights),
      statistics: tf.tensor1d(start.statistics),
      lossSums: tf.zeros([3]),
    }));
  }

  /** Queues one step. Nothing is read back. */
  step(data: StepData): void {
    const next = runOn(this.embedding.device, () => this.nextState(data));
    tf.dispose(this.state);
    this.state = next;
    this.steps++;
    this.stepsSummed++;
  }

  /** The mean of each loss over the steps since the last call. */
  async takeLosses(): Promise<Losses> {
    const sums = await this.embedding.device.read(this.state.lossSums);
    const [supervised, consistency, distribution] = sums.map((sum) => sum / this.stepsSummed);
    this.state.lossSums.dispose();
    this.state.lossSums = runOn(this.embedding.device, () => tf.zeros([3]));
    this.stepsSummed = 0;
    return { supervised, consistency, distribution };
  }

  /** The teacher's scores, without noise. */
  async score(examples: Example[], parameters = this.start): Promise<Float32Array> {
    const { device } = this.embedding;
    const network = runOn(device, () => fold(device, this.state.teacher, this.state.statistics));
    try {
      return await scoreExamples(this.embedding, parameters, network, examples);
    } finally {
      tf.dispose(network);
    }
  }

  async readTeacher(): Promise<Pick<Parameters, 'weights' | 'statistics'>> {
    const { device } = this.embedding;
    return {
      weights: await device.read(this.state.teacher),
      statistics: await device.read(this.state.statistics),
    };
  }

  dispose(): void {
    tf.dispose(this.state);
    this.noise.dispose();
  }

  private nextState(data: StepData): State {
    const { state, settings } = this;
    const { gradient, losses, statistics } = this.differentiate(data);
    const student = adam(state, gradient, this.steps, settings);
    const decay = teacherDecayAt(this.steps, settings.teacherDecay);
    return {
      ...student,
      teacher: movingAverage(state.teacher, student.weights, decay),
      statistics: this.frozenStatistics
        ? tf.clone(state.statistics)
        : movingAverage(state.statistics, statistics, decay),
      lossSums: tf.add(state.lossSums, losses),
    };
  }

  /** The gradient of L = w·Lce + c1·Lu + c2·Ld, the three terms, and the batch's statistics. */
  private differentiate(data: StepData): Record<'gradient' | 'losses' | 'statistics', tf.Tensor> {
    const { noise, settings, start } = this;
    const examples = [...data.source, ...data.target];
    // Normalised together, the two domains are told apart, and the target's scores lose their order.
    const normalisation = this.frozenStatistics
      ? { statistics: splitStatistics(this.state.statistics) }
      : { parts: examples.length / data.source.length };
    const split = (weights: tf.Tensor): tf.Tensor[] => splitWeights(this.embedding.device, weights);
    const teacherScores =
      data.isWarm &&
      settings.consistencyWeight > 0 &&
      predict(noise.batch(examples, start), {
        weights: split(this.state.teacher),
        ...normalisation,
      }).scores;
    const batch = noise.batch(examples, start);
    const dropoutMasks = noise.dropoutMasks(examples.length);

    let kept: tf.Tensor[] = [];
    const gradients = tf.grads((...weights) => {
      const student = predict(batch, { weights, dropoutMasks, ...normalisation });
      const sourceScores = tf.slice(student.scores, 0, data.source.length);
      const losses = tf.stack([
        crossEntropy(sourceScores, tf.tensor1d(data.labels)),
        teacherScores ? consistencyLoss(student.scores, teacherScores) : tf.scalar(0),
        data.isWarm && settings.distributionWeight > 0
          ? distributionLoss(tf.slice(student.scores, data.source.length), settings)
          : tf.scalar(0),
      ]);
      kept = [losses, tf.concat(student.statistics, -1)].map((tensor) => tf.keep(tf.clone(tensor)));
      const { supervisedWeight, consistencyWeight, distributionWeight } = settings;
      return tf.sum(tf.mul(losses, [supervisedWeight, consistencyWeight, distributionWeight]));
    })(split(this.state.weights));

    // Clones belong to the surrounding scope, which frees them.
    const [losses, ofEachPart] = kept.map((tensor) => tf.clone(tensor));
    tf.dispose(kept);
    // The model keeps the statistics of the last part, which is the target if there is one.
    const statistics = tf.slice(join([ofEachPart]), ofEachPart.size - STATISTIC_COUNT);
    return { gradient: join(gradients), losses, statistics };
  }
}
