import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { BRICKYARD } from '../../support/command';

const HEAP_MB = 256;
const PEAK_MB = 500;
/** Only a hang comes near it. Speed is the benchmarks' business. */
const KILL_MS = 90_000;

/** Buffers lie outside the heap, so the child also says how much it took in all. */
const REPORT_PEAK = `data:text/javascript,import fs from 'node:fs';
  process.on('exit', () => fs.writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs the built command under a cap on memory and time, and expects it to end by itself, without a stack trace. */
export async function capped(
  cwd: string,
  args: string[],
  { heap = HEAP_MB, read = (stream: Readable) => text(stream) } = {},
) {
  const flags = [`--max-old-space-size=${heap}`, '--import', REPORT_PEAK];
  const child = spawn(process.execPath, [...flags, BRICKYARD, ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    timeout: KILL_MS,
  });
  const [stdout, stderr, peak, [status, signal]] = await Promise.all([
    read(child.stdout),
    text(child.stderr),
    text(child.stdio[3] as Readable),
    once(child, 'close'),
  ]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(signal).toBeNull();
  expect(Number(peak) / 1024).toBeLessThan(PEAK_MB);
  return { status, stdout, stderr };
}

export async function problemsOf(cwd: string, ...args: string[]) {
  const { status, stdout } = await capped(cwd, [...args, '--json']);
  return { status, problems: JSON.parse(stdout).problems };
}

/** They take no room on the disk. */
export function addSparseFiles(folder: string, size: number, ...names: string[]): string {
  for (const name of names) {
    fs.appendFileSync(join(folder, name), '');
    fs.truncateSync(join(folder, name), size);
  }
  return folder;
}
