// The tests start thousands of processes and threads, most of which live for less than a second.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './shell.js';

/** V8 starts with a tiny heap, and collects it again and again while the code loads. These set no limit. */
const ROOMY_HEAP = ['--min-semi-space-size=16', '--initial-old-space-size=128'];

/** A snapshot fits only the Node and the flags that it was made with. */
function snapshotFile() {
  const owner = JSON.stringify([process.execPath, process.versions, process.env.NODE_OPTIONS, ROOMY_HEAP]);
  const name = createHash('sha256').update(owner).digest('hex').slice(0, 16);
  return join(ROOT, 'node_modules', '.cache', 'node-snapshots', name);
}

/** Node's own builds start from a snapshot. Those of conda-forge for Linux have none, so the same is made here. */
function snapshotFlags() {
  if (Reflect.get(process.config.variables, 'node_use_node_snapshot')) return [];
  const file = snapshotFile();
  if (!fs.existsSync(file)) {
    const unfinished = `${file}.${process.pid}`;
    // The snapshot of an empty script would lack parts of Node, such as `console.Console`.
    const build = ['--snapshot-blob', unfinished, '--build-snapshot', 'node:generate_default_snapshot'];
    fs.mkdirSync(dirname(file), { recursive: true });
    execFileSync(process.execPath, [...ROOMY_HEAP, ...build]);
    fs.renameSync(unfinished, file);
  }
  return [`--snapshot-blob=${file}`];
}

/** Flags with which this Node, and each of its threads, starts sooner. */
export const quickFlags = () => [...ROOMY_HEAP, ...snapshotFlags()];
