import { writeResults } from '../page';
import { boundaryResults } from './boundaries';
import { directionResults, judgementResults } from './judgements';
import { kappaResults } from './kappa';

/** Runs the experiments of Ohtake (2005) and writes their tables and charts into the docs. */
export async function reproduceTopics(dataFolder: string): Promise<void> {
  for (const run of [kappaResults, boundaryResults, judgementResults, directionResults]) {
    await writeResults('docs/topic-results.md', await run(dataFolder));
  }
}
