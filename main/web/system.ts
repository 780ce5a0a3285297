import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import open from 'open';

/** An opener that has no program to offer says so at once; one that has may stay as long as that runs. */
const PATIENCE_MS = 1500;

/** Hands a file or address to the system, and says whether that seems to have worked. */
export async function openWithSystem(target: string): Promise<boolean> {
  try {
    const opener = await open(target);
    const exit = opener.exitCode === null ? once(opener, 'exit') : [opener.exitCode];
    const [code] = (await Promise.race([exit, delay(PATIENCE_MS, [0])])) as unknown[];
    return code === 0;
  } catch {
    return false;
  }
}
