import { browserAssets } from '../src/platform/browser';
import { exposeTasks } from '../src/platform/expose';
import { offeredTasks } from '../src/topics/remote';

exposeTasks(offeredTasks(browserAssets));
