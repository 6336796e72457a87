/** One training run, in a process of its own: `train-run.ts DATA_FOLDER RUN_AS_JSON`. */
import { nodeAssets } from '../../../src/platform/node';
import { startEngine } from '../../../src/specificity/engine';
import { encodeModel } from '../../../src/specificity/model-file';
import { DataFolder } from '../../data/folder';
import { saveFile } from '../../data/save';
import type { Run } from './runs';

const data = new DataFolder(process.argv[2]);
const run = JSON.parse(process.argv[3]) as Run;
const source = await data.rated('news-labelled');
const target = run.target ? await data.target(run.target) : undefined;
const model = await (await startEngine(nodeAssets)).train({ source, target }, run.settings);
await saveFile(run.file, encodeModel(model));
