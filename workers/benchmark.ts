import { runBenchmark, type BenchmarkRequest } from '../src/benchmark/run';
import type { Job } from '../src/jobs/job';
import { browserAssets } from '../src/platform/browser';
import { exposeTasks } from '../src/platform/expose';

const tasks = {
  measure: (request: BenchmarkRequest, job: Job) => runBenchmark(browserAssets, request, job),
};

export type BenchmarkTasks = typeof tasks;
exposeTasks(tasks);
