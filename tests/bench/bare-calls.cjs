// The system calls that `pack` and `extract` cannot do without, and nothing else: no format, names or checks.
//
//   node bare-calls.cjs pack FOLDER FILE
//   node bare-calls.cjs extract FILE FOLDER LISTING
'use strict';

const fs = require('node:fs');

// As many as the product uses.
process.env.UV_THREADPOOL_SIZE = Math.max(1, Math.min(require('node:os').availableParallelism() - 1, 4));

const BATCH = 2 ** 20;
const CREATED_AT_ONCE = 64;
const buffer = Buffer.allocUnsafeSlow(2 * BATCH);

/** The tables come first in an archive, so every size is needed before any data. */
function filesUnder(folder) {
  return fs.readdirSync(folder).flatMap((name) => {
    const path = `${folder}/${name}`;
    return fs.statSync(path).isDirectory() ? filesUnder(path) : path;
  });
}

function pack(from, to) {
  const output = fs.openSync(to, 'wx');
  let filled = 0;
  for (const path of filesUnder(from)) {
    const input = fs.openSync(path, 'r');
    for (let count = BATCH; count === BATCH;) {
      count = fs.readSync(input, buffer, filled, BATCH);
      filled += count;
      if (filled >= BATCH) filled -= fs.writeSync(output, buffer, 0, filled);
    }
    fs.closeSync(input);
  }
  fs.writeSync(output, buffer, 0, filled);
}

/**
 * The listing has the folders, and each file's path and size. As many bytes are read and written as by the product,
 * though not the right ones, and as there Node's threads create the files.
 */
function extract(from, to, listing) {
  const { folders, files } = JSON.parse(fs.readFileSync(listing, 'utf8'));
  const input = fs.openSync(from, 'r');
  for (const folder of ['', ...folders]) fs.mkdirSync(`${to}/${folder}`);
  let next = 0;
  let used = BATCH;
  function createNext() {
    if (next === files.length) return;
    const { path, size } = files[next++];
    fs.open(`${to}/${path}`, 'wx', (error, output) => {
      if (error) throw error;
      if (used >= BATCH) {
        fs.readSync(input, buffer, 0, BATCH);
        used -= BATCH;
      }
      used += fs.writeSync(output, buffer, used, size);
      fs.closeSync(output);
      createNext();
    });
  }
  for (let lane = 0; lane < CREATED_AT_ONCE; lane++) createNext();
}

const [command, ...args] = process.argv.slice(2);
({ pack, extract })[command](...args);
