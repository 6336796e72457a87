import { browserAssets } from '../src/platform/browser';
import { exposeTasks } from '../src/platform/expose';
import { topicTasks } from '../src/topics/tasks';

exposeTasks(topicTasks(browserAssets));
