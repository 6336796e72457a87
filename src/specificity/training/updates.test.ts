import * as tf from '@tensorflow/tfjs';
import { beforeAll, expect, test } from 'vitest';
import { adam, movingAverage, teacherDecayAt } from './updates';

beforeAll(() => tf.setBackend('cpu'));

const closeTo = (values) => values.map((value) => expect.closeTo(value, 6));

test('the average keeps α of itself', () => {
  const average = movingAverage(tf.tensor([1, 0]), tf.tensor([3, -10]), 0.9);
  expect(average.arraySync()).toEqual(closeTo([1.2, -1]));
});

test('the teacher starts as the plain mean of the students, and α takes over', () => {
  let teacher = tf.scalar(100);
  const history = [2, 4, 9, 1, 14].map((student, step) => {
    teacher = movingAverage(teacher, tf.scalar(student), teacherDecayAt(step, 0.75));
    return teacher.arraySync();
  });
  expect(history).toEqual(closeTo([2, 3, 5, 4, 6.5]));
});

test('Adam takes the steps that the stock optimiser takes', () => {
  const settings = { learningRate: 0.1, beta1: 0.8, beta2: 0.95 };
  const stock = tf.train.adam(0.1, 0.8, 0.95, 1e-8);
  const variable = tf.variable(tf.tensor([1, -2, 0.5]));
  let state = { weights: variable.clone(), momentum: tf.zeros([3]), velocity: tf.zeros([3]) };
  [
    [1, -3, 0],
    [0.5, 2, 0],
    [-4, 0.1, 1],
  ].forEach((gradient, step) => {
    state = adam(state, tf.tensor(gradient), step, settings);
    stock.applyGradients({ [variable.name]: tf.tensor(gradient) });
  });
  expect(state.weights.arraySync()).toEqual(closeTo(variable.arraySync()));
});
