// Tells whether two sets of parts would look the same, whatever the order of their triangles.
import { bitsOfFloat } from '../../tokens/tokens';
import type { Geometry } from '../../../../scene/scene';

/** Values are compared on a grid of about a thousandth, which is shifted so that round numbers are not on its lines. */
const cellOf = (value: number): number => bitsOfFloat(Math.floor(value * 1024 + 0.37));

function mixIn(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ (mixed >>> 13);
}

export interface NamedGeometry {
  readonly material: string;
  readonly geometry: Geometry;
}

export function fingerprintOf(parts: readonly NamedGeometry[]): string {
  let [count, sum] = [0, 0];
  for (const { material, geometry } of parts) {
    const { positions, indices, uvs, colours, normals, bones } = geometry;
    const seed = Array.from(material, (letter) => letter.charCodeAt(0)).reduce(mixIn, 1);
    const hashes = new Int32Array(positions.length / 3).fill(seed);
    for (const values of [positions, uvs, colours, normals, bones]) {
      const size = (values?.length ?? 0) / hashes.length;
      for (let at = 0; values && at < values.length; at++) {
        const vertex = Math.floor(at / size);
        hashes[vertex] = mixIn(hashes[vertex] ?? 0, cellOf(values[at] ?? 0));
      }
    }
    // Summing the directed edges ignores which corner comes first, but not which way the triangle faces.
    for (let at = 0; at < indices.length; at++) {
      const next = at % 3 === 2 ? at - 2 : at + 1;
      sum += mixIn(mixIn(7, hashes[indices[at] ?? 0] ?? 0), hashes[indices[next] ?? 0] ?? 0) >>> 0;
    }
    count += indices.length;
  }
  return `${count} ${sum}`;
}
