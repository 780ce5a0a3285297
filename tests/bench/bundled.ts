import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { bundle } from '../support/bundling';
import { report } from './measure';

/** The measuring runs in a process of its own. */
export async function reportBundled(child: string, folder: string, args: string[]): Promise<void> {
  const bundled = await bundle(join(import.meta.dirname, child), join(folder, 'bundle'));
  const { stdout } = spawnSync(process.execPath, [bundled, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for (const figure of JSON.parse(String(stdout))) report(figure);
}
