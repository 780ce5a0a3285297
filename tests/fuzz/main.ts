// `npm run fuzz -- [CASES] [FORMAT...]`: each format in a thread, with caps on time and memory.
import fs from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { bundle } from '../support/bundling';
import { ROOT } from '../support/folders';
import { allTargets, caseOf } from './cases';

const USUAL_CASES = 100_000;
const CAP = { ms: 3000, heapMb: 512, processMbEach: 1024 };
const LOOK_MS = 100;
const THREADS = Math.min(availableParallelism(), 4);
const FINDS = join(ROOT, 'test-results', 'fuzz');

/** Gives the case to go on from, if one has cost the thread its life. */
function runThread(
  child: string,
  job: object,
  found: (index: number, why: string) => void,
): Promise<number | undefined> {
  const reached = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
  const resourceLimits = { maxOldGenerationSizeMb: CAP.heapMb };
  const worker = new Worker(child, { workerData: { ...job, reached }, resourceLimits });
  let [seen, since] = [-1, Date.now()];
  let fatal: number | undefined;

  function stop(why: string) {
    if (fatal !== undefined) return;
    fatal = Atomics.load(reached, 0);
    if (fatal < 0) throw new Error(`The fuzzer did not start: ${why}`);
    found(fatal, why);
    void worker.terminate();
  }
  const watch = setInterval(() => {
    if (Atomics.load(reached, 0) !== seen) [seen, since] = [Atomics.load(reached, 0), Date.now()];
    if (seen >= 0 && Date.now() - since > CAP.ms) stop(`It took over ${CAP.ms} ms.`);
    if (process.memoryUsage.rss() > (THREADS + 1) * CAP.processMbEach * 2 ** 20)
      stop('It took too much memory.');
  }, LOOK_MS);
  worker.on('message', ({ index, why }) => found(index, why)).on('error', (error) => stop(String(error)));
  return new Promise((resolve) =>
    worker.on('exit', () => {
      clearInterval(watch);
      resolve(fatal === undefined ? undefined : fatal + 1);
    }),
  );
}

export async function main(args: string[]): Promise<void> {
  const count = Number(args.find((arg) => /^\d+$/.test(arg)) ?? USUAL_CASES);
  const only = args.filter((arg) => !/^\d+$/.test(arg));
  const seed = Number(process.env.BRICKYARD_SEED ?? 1999);
  // Two folders deep, as the source is, so that it finds the demo and the fixtures.
  const child = await bundle(join(import.meta.dirname, 'child.ts'), join(ROOT, 'node_modules', '.fuzz'));
  const waiting = allTargets().entries();

  async function work() {
    for (const [row, target] of waiting) {
      if (only.length > 0 && !only.includes(target.title)) continue;
      const [started, reasons] = [Date.now(), new Set()];
      const found = (index: number, why: string) => {
        if (reasons.has(why.replace(/\d+/g, ''))) return;
        reasons.add(why.replace(/\d+/g, ''));
        const { sample, bytes } = caseOf(target, seed, index);
        const file = join(FINDS, `${target.title}-${index}-${sample.name.replace(/.*\//, '')}`);
        fs.mkdirSync(FINDS, { recursive: true });
        fs.writeFileSync(file, bytes);
        console.log(`${file}\n${why}`);
        process.exitCode = 1;
      };
      for (let from = 0; from !== undefined;)
        from = await runThread(child, { row, seed, from, count }, found);
      console.log(
        `${target.title.padEnd(14)}${count} cases in ${Math.round((Date.now() - started) / 1000)} s: ${reasons.size} found`,
      );
    }
  }
  await Promise.all(Array.from({ length: THREADS }, work));
}
