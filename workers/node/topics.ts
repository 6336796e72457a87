import { nodeAssets } from '../../src/platform/node';
import { exposeInThread } from '../../src/platform/node-worker';
import { topicTasks } from '../../src/topics/tasks';

exposeInThread(() => topicTasks(nodeAssets));
