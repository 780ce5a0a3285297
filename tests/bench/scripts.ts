import { corpusPath, hasCorpus } from '../support/corpus';
import { reportBundled } from './bundled';

export async function benchScripts(folder: string): Promise<void> {
  if (hasCorpus) await reportBundled('scripts-child.ts', folder, [corpusPath('rock-raiders/game')]);
  else console.log('Scripts are not measured: the corpus is not at hand.');
}
