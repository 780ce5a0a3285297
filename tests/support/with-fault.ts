import fs from 'node:fs';
import { join } from 'node:path';
import { type Files, ROOT, writeFiles } from './folders';
import { scratch } from './scratch';

/** A process with this `env` meets the fault in each folder that `folderFor` gives: see faults.cjs. */
export function withFault(fault: string) {
  const top = scratch();
  return {
    env: {
      NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'tests/support/faults.cjs'))}`,
      FAULT: fault,
      FAULT_FOLDER: top,
    },
    folderFor: (call: number, files: Files) => writeFiles(join(top, String(call)), files),
    didStrike: (folder: string) => fs.existsSync(`${folder}.struck`),
  };
}
