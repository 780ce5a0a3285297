import { readFileSync, writeFileSync } from 'node:fs';

const SQLITE = /("node_modules\/better-sqlite3": \{)(\r?\n *)(?=")(?!"gypfile")/;

/**
 * SQLite comes built, and says so with `gypfile: false`. npm drops that whenever it writes the lock file, and an
 * install from that file then starts node-gyp, which needs a compiler. Gives the file's text, with the field put back.
 * @param {string} file
 */
export function repairLockFile(file) {
  const text = readFileSync(file, 'utf8');
  const repaired = text.replace(SQLITE, '$1$2"gypfile": false,$2');
  if (repaired !== text) writeFileSync(file, repaired);
  return repaired;
}
