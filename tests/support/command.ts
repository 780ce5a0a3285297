import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { quickFlags } from '../../scripts/quick-node.js';
import { nodeInWine } from '../../scripts/wine.js';
import { ROOT } from './folders';

export const BRICKYARD = join(ROOT, 'bin', 'brickyard.cjs');

/** Runs the built command in a folder. */
export function brickyard(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  // A test that caps the heap gets no more room than it asks for.
  const flags = env.NODE_OPTIONS?.includes('--max-old-space-size') ? [] : quickFlags();
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [...flags, BRICKYARD, ...args], {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return {
    status,
    signal,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** Whether the browser host runs under Wine, as it does for Playwright in `npm run test:windows`. */
export const IS_HOST_IN_WINE = process.platform !== 'win32' && process.env.BRICKYARD_IN_WINE !== undefined;

/** Starts the built browser host, and waits for its address. */
export async function startServer(
  home: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
  program = BRICKYARD,
) {
  const options = { env: { ...process.env, BRICKYARD_HOME: home, ...env } };
  const child = IS_HOST_IN_WINE
    ? spawn('wine', nodeInWine([program, ...args]), options)
    : spawn(process.execPath, [...quickFlags(), program, ...args], options);
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const exited = once(child, 'close');
  const failed = exited.then(() => [undefined]);
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), failed]);
  if (address === undefined) throw new Error(`The server did not start:\n${errors}`);
  return {
    address: address as string,
    exited,
    errors: () => errors,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
