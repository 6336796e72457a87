import { bagCount, wordsOf, type Bags } from './bags';
import { perChain, topicTotals, wordProbabilities, type Chain } from './chain';

/** The share of a line's words that are taken to come from its topic and not from anywhere. */
const ON_TOPIC = 0.9;
/** The words of a line repeat one another's evidence, so each counts for less than its odds. */
const DAMPING = 0.5;
/** What a change of topic costs, in nats, beside the log of the number of topics to choose from. */
const CHANGE_COST = 2;
/** The most starts kept in play, which keeps the search linear in a long document. */
const BEAM = 16;

/** How much a word speaks for each topic:  0.5 · log((0.9 · P(w | k) + 0.1 · P(w)) / P(w)). */
const evidence = perChain((chain) => {
  const { topics } = chain;
  const totals = topicTotals(chain);
  const tokens = totals.reduce((sum, total) => sum + total);
  const table = wordProbabilities(chain).slice();
  for (let start = 0; start < table.length; start += topics) {
    const row = table.subarray(start, start + topics);
    const overall = row.reduce((sum, value, topic) => sum + (value * totals[topic]) / tokens, 0);
    row.set(row.map((value) => DAMPING * Math.log((ON_TOPIC * value) / overall + 1 - ON_TOPIC)));
  }
  return table;
});

/** A way to cut the lines so far, whose last segment begins at `start`. */
interface Path {
  start: number;
  previous: Path | null;
  /** The score of the earlier segments, less the costs of the changes. */
  base: number;
  score: number;
}

/**
 * The lines at which a document turns to another topic. A segment scores the evidence for its best
 * topic, averaged over the chains, and each change has a cost; this finds the best cuts. With one
 * chain it is the Viterbi path of a hidden Markov model that has a state for each topic. A line
 * with no known words ("Thanks, that's all") stays with the segment before it.
 */
export function findBoundaries(chains: readonly Chain[], lines: Bags): number[] {
  const { topics } = chains[0];
  const tables = chains.map(evidence);
  const cost = Math.log(topics) + CHANGE_COST;
  const ofLine = new Float32Array(chains.length * topics);
  const open = (start: number, previous: Path | null): { path: Path; sums: Float32Array } => ({
    path: { start, previous, base: previous ? previous.score - cost : 0, score: 0 },
    sums: new Float32Array(ofLine.length),
  });

  let beam: ReturnType<typeof open>[] = [];
  for (let line = 0; line < bagCount(lines); line++) {
    const words = wordsOf(lines, line);
    if (words.length === 0) continue;
    sumEvidence(tables, words, topics, ofLine);
    beam.push(open(line, beam[0]?.path ?? null));
    for (const { path, sums } of beam) {
      path.score = path.base + addAndMaximise(sums, ofLine, topics) / chains.length;
    }
    beam.sort((first, second) => second.path.score - first.path.score);
    // A path that trails by more than one change can never catch up.
    beam = beam.filter(({ path }, rank) => rank < BEAM && path.score >= beam[0].path.score - cost);
  }

  const boundaries: number[] = [];
  for (let path: Path | undefined = beam[0]?.path; path?.previous; path = path.previous) {
    boundaries.push(path.start);
  }
  return boundaries.reverse();
}

function sumEvidence(
  tables: Float32Array[],
  words: Int32Array,
  topics: number,
  sums: Float32Array,
): void {
  sums.fill(0);
  tables.forEach((table, chain) => {
    for (const word of words) {
      for (let topic = 0; topic < topics; topic++) {
        sums[chain * topics + topic] += table[word * topics + topic];
      }
    }
  });
}

/** Adds a line's evidence to a segment's, and returns the sum of each chain's largest. */
function addAndMaximise(sums: Float32Array, ofLine: Float32Array, topics: number): number {
  let total = 0;
  for (let first = 0; first < sums.length; first += topics) {
    let largest = -Infinity;
    for (let cell = first; cell < first + topics; cell++) {
      sums[cell] += ofLine[cell];
      if (sums[cell] > largest) largest = sums[cell];
    }
    total += largest;
  }
  return total;
}
