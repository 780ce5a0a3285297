import { VERTICES } from '../../core/games/racers/models/files/gdb';
import { writeGdb } from '../../core/games/racers/models/files/gdb-write';
import type { ModelBuilder } from '../../core/scene/model-builder';

export type DemoFiles = Record<string, Uint8Array>;

export const modelFile = ({ parts }: ModelBuilder): Uint8Array =>
  writeGdb('', {
    materials: parts.map(({ material }) => material),
    scale: 1,
    vertexKind: VERTICES.coloured,
    parts,
  });

/** From 0 to 1, and always the same for the same place. */
export const noise = (x: number, y: number): number =>
  Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43_758.5453) % 1;
