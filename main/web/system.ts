import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import open from 'open';

/** An opener that finds no program exits within this time. Otherwise it may run as long as the program. */
const TIMEOUT_MS = 1500;

/** Opens a file or URL with the default program, and returns whether that seems to have worked. */
export async function openWithSystem(target: string): Promise<boolean> {
  try {
    const opener = await open(target);
    const exit = opener.exitCode === null ? once(opener, 'exit') : [opener.exitCode];
    const [code] = (await Promise.race([exit, delay(TIMEOUT_MS, [0])])) as unknown[];
    return code === 0;
  } catch {
    return false;
  }
}
