// Tells whether two sets of parts would look the same, whatever the order of their triangles.
import { bitsOfFloat } from '../../tokens/tokens';
import { type Geometry, triangleCountOf } from '../../../../scene/scene';
import { formatNumber, plural } from '../../../../units';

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

function fingerprintOf(parts: readonly NamedGeometry[]): number {
  let sum = 0;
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
  }
  return sum;
}

export const looksTheSame = (a: readonly NamedGeometry[], b: readonly NamedGeometry[]): boolean =>
  triangleCountOf(a) === triangleCountOf(b) && fingerprintOf(a) === fingerprintOf(b);

/** What is compared in turn, for a model whose number of triangles is the same. */
const ASPECTS = { UVs: 'uvs', 'vertex colours': 'colours', normals: 'normals', bones: 'bones' } as const;

/** Says how two models differ, for the list of what an import changes. */
export function describeChange(before: readonly NamedGeometry[], after: readonly NamedGeometry[]): string {
  const [was, count] = [triangleCountOf(before), triangleCountOf(after)];
  if (was !== count) return `${plural(count, 'triangle')}, was ${formatNumber(was)}`;
  function differsIn(key?: keyof Geometry): boolean {
    const only = ({ geometry }: NamedGeometry): NamedGeometry => ({
      material: '',
      geometry: {
        positions: geometry.positions,
        indices: geometry.indices,
        ...(key && { [key]: geometry[key] }),
      },
    });
    return !looksTheSame(before.map(only), after.map(only));
  }
  if (looksTheSame(before, after)) return plural(count, 'triangle');
  if (differsIn()) return `${plural(count, 'triangle')}, in another shape`;
  const changed = Object.entries(ASPECTS).flatMap(([title, key]) => (differsIn(key) ? title : []));
  return `${plural(count, 'triangle')}, with other ${changed.join(' and ') || 'materials'}`;
}
