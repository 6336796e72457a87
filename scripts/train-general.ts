/** Trains the bundled `general` model, as `particulars train tweets-train.csv` would. */
import { parseArgs } from 'node:util';
import { nodeAssets } from '../src/platform/node';
import { startEngine } from '../src/specificity/engine';
import { SUPERVISED } from '../src/specificity/settings';
import { bundleModel } from './data/bundle';
import { DataFolder } from './data/folder';

const { values } = parseArgs({ options: { data: { type: 'string' } } });
const source = await DataFolder.require(values.data).rated('tweets-train');
const engine = await startEngine(nodeAssets);
await bundleModel('general', await engine.train({ source }, SUPERVISED));
