import { corpusPath, hasCorpus } from '../support/corpus';
import { reportBundled } from './bundled';

export async function benchMerge(folder: string): Promise<void> {
  if (hasCorpus) await reportBundled('merge-child.ts', folder, [corpusPath('rock-raiders/game/LegoRR1.wad')]);
  else console.log('Merging configs is not measured: the corpus is not at hand.');
}
