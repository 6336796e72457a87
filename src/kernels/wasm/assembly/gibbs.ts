/*
 * One sweep of collapsed Gibbs sampling for LDA. src/topics/gibbs-reference.ts is the plain form.
 *
 *   P(topic k) ∝ (n_wk + β) · (n_dk + α) / (n_k + Vβ),  counted without the token itself
 *
 * Most tokens keep their topic. So the counts are left as they are, the token is discounted from
 * its own topic in a register, and that topic is tried first: a token that stays changes no count,
 * and the processor can start on the next one. Counts are floats, in rows of `width` (the number
 * of topics, padded to whole vectors); src/topics/gibbs-state.ts lays them out.
 */

const VECTOR: usize = 16;

function add(address: usize, change: f32): f32 {
  const value = load<f32>(address) + change;
  store<f32>(address, value);
  return value;
}

/** Each lane becomes the sum of the lanes before it. */
function sumsBefore(lanes: v128): v128 {
  const zero = f32x4.splat(0);
  const shifted = f32x4.shuffle(lanes, zero, 4, 0, 1, 2);
  const pairs = f32x4.add(shifted, f32x4.shuffle(shifted, zero, 4, 0, 1, 2));
  return f32x4.add(pairs, f32x4.shuffle(pairs, zero, 4, 4, 0, 1));
}

export function sweep(
  words: usize,
  starts: usize,
  documentCount: i32,
  assignments: usize,
  wordCounts: usize,
  documentCounts: usize,
  topicCounts: usize,
  scratch: usize,
  topics: i32,
  width: i32,
  alpha: f32,
  beta: f32,
  betaSum: f32,
  seed: u64,
): void {
  const rowBytes = usize(width) << 2;
  const weights = scratch; // (n_dk + α) / (n_k + Vβ)
  const running = scratch + rowBytes; // four running sums of the topics' masses, one per lane
  const betas = f32x4.splat(beta);
  let state = seed;

  for (let index = 0; index < documentCount; index++) {
    const inDocument = documentCounts + usize(index) * rowBytes;
    for (let at: usize = 0; at < rowBytes; at += VECTOR) {
      const above = f32x4.add(v128.load(inDocument + at), f32x4.splat(alpha));
      const below = f32x4.add(v128.load(topicCounts + at), f32x4.splat(betaSum));
      v128.store(weights + at, f32x4.div(above, below));
    }

    const end = usize(load<i32>(starts + (usize(index) << 2), 4)) << 2;
    for (let token = usize(load<i32>(starts + (usize(index) << 2))) << 2; token < end; token += 4) {
      const ofWord = wordCounts + usize(load<i32>(words + token)) * rowBytes;
      const old = usize(load<i32>(assignments + token)) << 2;

      let sums = f32x4.splat(0);
      for (let at: usize = 0; at < rowBytes; at += VECTOR) {
        const mass = f32x4.mul(f32x4.add(v128.load(ofWord + at), betas), v128.load(weights + at));
        sums = f32x4.add(sums, mass);
        v128.store(running + at, sums);
      }
      const before = sumsBefore(sums);
      const total = f32x4.extract_lane(f32x4.add(before, sums), 3);

      const count = load<f32>(ofWord + old);
      const counted = (count + beta) * load<f32>(weights + old);
      const weightWithout =
        (load<f32>(inDocument + old) - 1 + alpha) / (load<f32>(topicCounts + old) - 1 + betaSum);
      const own = (count - 1 + beta) * weightWithout;

      // Knuth's 64-bit congruential generator, of which only the best 24 bits are used.
      // eslint-disable-next-line no-loss-of-precision -- these are 64-bit integers
      state = state * 6364136223846793005 + 1442695040888963407;
      let draw = f32(i32(state >> 40)) * f32(1.0 / 16777216.0) * (total - counted + own) - own;
      if (draw < 0) continue;

      // The other topics lie end to end, lane after lane. Step over the old one, then count the
      // running sums that the draw has passed.
      v128.store(running + rowBytes, before);
      const oldEnd = load<f32>(running + rowBytes + (old & 12)) + load<f32>(running + old);
      draw += counted * f32(draw >= oldEnd - counted);
      const draws = f32x4.sub(f32x4.splat(draw), before);
      const lane = popcnt(i32x4.bitmask(f32x4.ge(draws, f32x4.splat(0)))) - 1;
      let passed = i32x4.splat(0);
      for (let at: usize = 0; at < rowBytes; at += VECTOR) {
        passed = i32x4.sub(passed, f32x4.le(v128.load(running + at), draws));
      }
      v128.store(running + rowBytes, passed);
      const topic = (load<i32>(running + rowBytes + (usize(lane) << 2)) << 2) + lane;
      // Rounding can carry a draw past the end of its lane.
      if (topic >= topics) continue;

      store<i32>(assignments + token, topic);
      add(ofWord + old, -1);
      add(inDocument + old, -1);
      add(topicCounts + old, -1);
      store<f32>(weights + old, weightWithout);
      const next = usize(topic) << 2;
      add(ofWord + next, 1);
      const above = add(inDocument + next, 1) + alpha;
      store<f32>(weights + next, above / (add(topicCounts + next, 1) + betaSum));
    }
  }
}
