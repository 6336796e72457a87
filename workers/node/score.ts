import { startScorer } from '../../src/cli/score/scorer';
import { exposeInThread } from '../../src/platform/node-worker';

exposeInThread(startScorer);
