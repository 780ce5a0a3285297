import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './folders';

export const BRICKYARD = join(ROOT, 'bin', 'brickyard.cjs');

/** Runs the built command in a folder. */
export function brickyard(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [BRICKYARD, ...args], {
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

/** Starts the built browser host, and waits for its address. */
export async function startServer(home: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [BRICKYARD, ...args], {
    env: { ...process.env, BRICKYARD_HOME: home, ...env },
  });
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
