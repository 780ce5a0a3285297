import { corpusPath, hasCorpus } from '../support/corpus';
import { reportBundled } from './bundled';

export async function benchSolver(folder: string): Promise<void> {
  if (hasCorpus) await reportBundled('solver-child.ts', folder, [corpusPath('rock-raiders')]);
  else console.log('The solver is not measured: the corpus is not at hand.');
}
