import { boundaryResults } from './topics/boundaries';
import { directionResults, judgementResults } from './topics/judgements';
import { kappaResults } from './topics/kappa';
import { writeResults } from './topics/page';

/** Runs the experiments of Ohtake (2005) and writes their tables and charts into the docs. */
export async function reproduceTopics(dataFolder: string): Promise<void> {
  for (const run of [kappaResults, boundaryResults, judgementResults, directionResults]) {
    await writeResults(await run(dataFolder));
  }
}
