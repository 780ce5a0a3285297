import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { corpusPath, hasCorpus } from '../support/corpus';
import { report } from './measure';

/** The measuring is bundled and run in a process of its own, so that it is as fast and as small as the product. */
export async function benchScripts(folder: string): Promise<void> {
  if (!hasCorpus) {
    console.log('Scripts are not measured: the corpus is not at hand.');
    return;
  }
  const output = { entryFileNames: 'scripts.mjs' };
  const ssr = join(import.meta.dirname, 'scripts-child.ts');
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr, outDir: join(folder, 'bundle'), rolldownOptions: { output } },
  });
  const { stdout } = spawnSync(
    process.execPath,
    [join(folder, 'bundle', 'scripts.mjs'), corpusPath('rock-raiders/game')],
    { stdio: ['ignore', 'pipe', 'inherit'] },
  );
  for (const figure of JSON.parse(String(stdout))) report(figure);
}
