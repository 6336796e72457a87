// @ts-expect-error -- The package has no types.
import npmLda from 'lda';
import type { Assets } from '../jobs/assets';
import { bagCount, wordsOf } from '../topics/bags';
import { fitLda } from '../topics/lda';
import { topicSettings } from '../topics/settings';
import { readTerms } from '../topics/terms';
import { encodeDocuments } from '../topics/vocabulary';
import type { Contest } from './contest';

interface NpmSampler {
  configure(
    documents: number[][],
    vocabularySize: number,
    sweeps: number,
    burnIn: number,
    thinning: number,
    sampleLag: number,
  ): void;
  gibbs(topics: number, alpha: number, beta: number): void;
}

const SWEEPS = 100;
/** The baseline takes half a minute at 100 topics, and is warm long before that. */
const WARM_UP_SWEEPS = 3;

/** The package has only one, and it can be caught only before its first use. */
let npmSampler: NpmSampler | undefined;

/**
 * npm `lda` keeps its sampler private, behind a function that always runs 10,000 sweeps. To time
 * the sampler alone and unchanged, it is caught as that function assigns to its first field.
 */
function takeNpmSampler(): NpmSampler {
  const caught: NpmSampler[] = [];
  Object.defineProperty(Object.prototype, 'ITERATIONS', {
    configurable: true,
    set(this: NpmSampler) {
      caught.push(this);
      throw new Error('Stopped before the first sweep.');
    },
  });
  try {
    (npmLda as (...values: unknown[]) => unknown)(['sample'], 1, 1, []);
  } catch (error) {
    if (caught.length === 0) throw error;
  } finally {
    Reflect.deleteProperty(Object.prototype, 'ITERATIONS');
  }
  return caught[0];
}

/**
 * The first hundred Gibbs sweeps of one chain, on the same tokens and from the same priors. Our
 * side also computes the likelihood and optimises the priors, as every fit does.
 */
export async function ldaContests(assets: Assets, texts: readonly string[]): Promise<Contest[]> {
  const { vocabulary, documents } = await encodeDocuments(
    [await readTerms(texts)],
    topicSettings(),
  );
  const vocabularySize = vocabulary.length;
  const lists = Array.from({ length: bagCount(documents) }, (_, index) => [
    ...wordsOf(documents, index),
  ]);
  const sampler = (npmSampler ??= takeNpmSampler());

  return [20, 100].map((topics) => ({
    job: `lda${topics}`,
    unit: 'tokens',
    work: documents.words.length * SWEEPS,
    rounds: topics === 20 ? 3 : 1,
    ours: () =>
      fitLda(assets, {
        method: 'lda',
        documents,
        vocabularySize,
        topics,
        sweeps: SWEEPS,
        seed: 1,
      }),
    baseline(round) {
      // With no seed it uses Math.random, which is faster than its seeded generator.
      sampler.configure(
        lists,
        vocabularySize,
        round > 0 ? SWEEPS : WARM_UP_SWEEPS,
        SWEEPS,
        SWEEPS,
        0,
      );
      sampler.gibbs(topics, 0.1, 0.01);
    },
  }));
}
