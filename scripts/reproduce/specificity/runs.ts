import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  needsTarget,
  NO_NOISE,
  variantSettings,
  type TrainingSettings,
} from '../../../src/specificity/settings';
import { VECTOR_FILE } from '../../../src/text/vector-file';
import { DOMAINS, SEEDS, type Domain } from '../measuring';

const CACHE = '.cache/reproduce';

export const SYSTEMS = {
  SE: variantSettings('se'),
  'SE+D': variantSettings('se+d'),
  'SE+A': variantSettings('se+a'),
  'SE+AD, mean-std': variantSettings('se+ad'),
  'SE+AD, KL': variantSettings('se+ad', 'kl'),
  'SE+AD, no noise': { ...variantSettings('se+ad'), ...NO_NOISE },
};
export type System = keyof typeof SYSTEMS;
export const HEADLINE: System = 'SE+AD, mean-std';

export interface Run {
  settings: TrainingSettings;
  target?: string;
  /** Where the finished model is kept. Other settings or word vectors give another name. */
  file: string;
}

const vectorHash = createHash('sha256')
  .update(readFileSync(`public/${VECTOR_FILE}`))
  .digest('hex');

export function runOf(system: System, domain: Domain, seed: number): Run {
  const settings = { ...SYSTEMS[system], seed };
  const target = needsTarget(settings) ? domain.target : undefined;
  const hash = createHash('sha256').update(JSON.stringify([settings, target, vectorHash]));
  return { settings, target, file: `${CACHE}/${hash.digest('hex').slice(0, 16)}.model` };
}

/** The headline system comes first. SE has no target, so its three domains share their runs. */
export function allRuns(): Run[] {
  const systems = new Set([HEADLINE, ...Object.keys(SYSTEMS)] as System[]);
  const runs = [...systems].flatMap((system) =>
    SEEDS.flatMap((seed) => DOMAINS.map((domain) => runOf(system, domain, seed))),
  );
  return [...new Map(runs.map((run) => [run.file, run])).values()];
}
