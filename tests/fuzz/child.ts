// Runs the cases of one format in a thread, and shows the watcher which it is at.
import { parentPort, workerData } from 'node:worker_threads';
import { allTargets, runCase } from './cases';

const { row, seed, from, count, reached } = workerData;
const target = allTargets()[row];

for (let index = from; index < count; index++) {
  Atomics.store(reached, 0, index);
  try {
    runCase(target, seed, index);
  } catch (bug) {
    parentPort.postMessage({ index, why: String(bug.stack).split('\n').slice(0, 4).join('\n') });
  }
}
