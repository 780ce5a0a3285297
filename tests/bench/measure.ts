import { spawnSync } from 'node:child_process';

export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** The most that it should be. */
  readonly target?: number;
  /** Or the least. */
  readonly min?: number;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function run(program: string, args: string[], cwd: string): string {
  const { status, stderr } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stderr}`);
  return stderr;
}

/** Says whether the target is met. */
export function report({ what, value, unit, target, min }: Figure): boolean {
  const shown = `${value.toFixed(unit === '×' ? 2 : Number(value < 30))} ${unit}`;
  const isMet = value <= (target ?? Infinity) && value >= (min ?? 0);
  const verdict =
    (target ?? min) !== undefined ? `target ${target ?? min} ${unit}: ${isMet ? 'met' : 'MISSED'}` : '';
  console.log(`${what.padEnd(52)}${shown.padStart(10)}   ${verdict}`);
  return isMet;
}
