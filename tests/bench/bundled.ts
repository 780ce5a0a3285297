import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { report } from './measure';

/** The measuring is bundled and run in a process of its own, so that it is as fast and as small as the product. */
export async function reportBundled(child: string, folder: string, args: string[]): Promise<void> {
  const outDir = join(folder, 'bundle');
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, child),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'child.mjs' } },
    },
  });
  const { stdout } = spawnSync(process.execPath, [join(outDir, 'child.mjs'), ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for (const figure of JSON.parse(String(stdout))) report(figure);
}
