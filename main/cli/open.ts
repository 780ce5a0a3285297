import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { inAnyCase, statOf } from '../disk/stat';
import { thisInstallation } from '../installation';
import { splitAddress } from '../operations/locate';
import type { Report } from './output';

/** An Electron that cannot start, because a library or the sandbox is missing, exits within this time. */
const START_UP_MS = 5000;

export function isMistypedCommand(path: string | undefined): path is string {
  return path !== undefined && /^[a-z-]+$/.test(path) && !statOf(inAnyCase(resolve(path)));
}

/** Finds the binary without importing the package, which would start a download. */
function electronBinary(root: string): string | undefined {
  try {
    const folder = dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'));
    const binary = join(folder, 'dist', fs.readFileSync(join(folder, 'path.txt'), 'utf8'));
    return statOf(binary) ? binary : undefined;
  } catch {
    return undefined;
  }
}

/** Returns the reason if the desktop app could not be opened. */
async function runDesktop(path: string | undefined): Promise<string | undefined> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'There is no display';
  const { root } = thisInstallation();
  const binary = electronBinary(root);
  if (binary === undefined) return 'Electron is not installed';

  const started = performance.now();
  // Editors built on Electron set this in their terminals, and it would turn the app into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary, path === undefined ? [root] : [root, resolve(path)], { stdio: 'inherit', env });
  const [code] = (await once(child, 'exit').catch(() => [1])) as unknown[];
  if (code !== 0 && performance.now() - started < START_UP_MS) return 'Electron did not start';
  process.exitCode = code === 0 ? 0 : 1;
  return undefined;
}

export async function open(path: string | undefined): Promise<Report | undefined> {
  if (path !== undefined) splitAddress(path);
  const obstacle = await runDesktop(path);
  if (obstacle === undefined) return undefined;
  console.error(`${obstacle}, so Brickyard serves the same workbench to your browser.`);
  return (await import('./serve')).serve(path, { open: true });
}
