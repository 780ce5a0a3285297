import fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './folders';
import { scratch } from './scratch';

/** The environment in which a process meets one fault: see faults.cjs. */
export function faultAt(call: number, fault: string, game: string) {
  const mark = join(scratch(), 'struck');
  const env = {
    NODE_OPTIONS: `--import ${pathToFileURL(join(ROOT, 'tests/support/faults.cjs'))}`,
    FAULT: fault,
    FAULT_AT: String(call),
    FAULT_FOLDER: game,
    FAULT_FILE: join(game, 'LEGO.JAM'),
    FAULT_MARK: mark,
  };
  return { env, didStrike: () => fs.existsSync(mark) };
}
