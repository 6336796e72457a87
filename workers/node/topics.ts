import { nodeAssets } from '../../src/platform/node';
import { exposeInThread } from '../../src/platform/node-worker';
import { offeredTasks } from '../../src/topics/remote';

exposeInThread(() => offeredTasks(nodeAssets));
