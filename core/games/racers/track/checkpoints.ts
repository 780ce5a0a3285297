// Checkpoints decide the order of the race. The CPB has their planes and links; their gates are triangles of a BVB.
import type { FilesEdit, Part } from '../../../formats/loader';
import { Surface, type Triangle, triangleOf } from '../../../geometry/surface';
import { dot, ORIGIN, add, scaleAndAdd, rotateZ, type Vector, vectorOf } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { memoize } from '../../../memoize';
import { type CollisionFile, writeBvb } from '../collision/bvb';
import { type Entry, type EntryFile, readEntries, spliced } from '../tokens/entries';
import { mapped, type Placement, toLocal, toWorld } from './wdb';

const KEY = { list: 0x27, plane: 0x28, next: 0x29, position: 0x2a };
export const NO_LINK = 255;

export interface Checkpoint {
  readonly entry: Entry;
  /** It points against the direction of travel. */
  readonly normal: Vector;
  readonly offset: number;
  readonly position: Vector;
  /** Four, of which the first is the main route and the others start branches. */
  readonly next: readonly number[];
}

export interface Checkpoints extends EntryFile {
  readonly all: readonly Checkpoint[];
  /** The share of a lap at each, if the links lead to it. */
  readonly fractions: readonly (number | undefined)[];
  /** From checkpoint 0 until the first links come round, or break off. */
  readonly mainRoute: readonly number[];
}

export const linksOf = ({ next }: Checkpoint): number[] => next.filter((link) => link !== NO_LINK);

/** Follows first links until they come to a checkpoint that `isKnown`, and gives that too if they do. */
export function follow(
  all: readonly Checkpoint[],
  first: number,
  isKnown: (index: number) => boolean,
): { own: number[]; end?: number } {
  const own: number[] = [];
  for (let index = first; index in all && !own.includes(index); index = all[index]?.next[0] ?? NO_LINK) {
    if (isKnown(index)) return { own, end: index };
    own.push(index);
  }
  return { own };
}

function fractionsOf(all: readonly Checkpoint[], mainRoute: readonly number[]): (number | undefined)[] {
  const fractions = new Map(mainRoute.map((index, step) => [index, step / mainRoute.length]));
  // A branch that is added here is visited in its turn, for branches of its own.
  for (const [index, leaves] of fractions) {
    for (const link of itemAt(all, index).next.slice(1)) {
      const { own, end = 0 } = follow(all, link, (other) => fractions.has(other));
      const rejoins = end === 0 ? 1 : (fractions.get(end) ?? 1);
      own.forEach((each, step) =>
        fractions.set(each, leaves + ((rejoins - leaves) * (step + 1)) / (own.length + 1)),
      );
    }
  }
  return all.map((_, index) => fractions.get(index));
}

export function readCpb(name: string, bytes: Uint8Array): Checkpoints {
  const { file, top, faults } = readEntries(name, bytes);
  const all = top.records(KEY.list).map((entry): Checkpoint => {
    const plane = entry.child(KEY.plane)?.numbers ?? [];
    const next =
      entry.child(KEY.next)?.numbers.map((link) => link & 0xff) ?? new Array<number>(4).fill(NO_LINK);
    return {
      entry,
      normal: vectorOf(plane),
      offset: plane[3] ?? 0,
      position: entry.vector(KEY.position) ?? ORIGIN,
      next,
    };
  });
  const mainRoute = follow(all, 0, () => false).own;
  return { file, top, faults, all, mainRoute, fractions: fractionsOf(all, mainRoute) };
}

/** Positive before the gate, and negative once through it. */
export const heightOver = ({ normal, offset }: Checkpoint, point: Vector): number =>
  dot(normal, point) + offset;

export interface Gates {
  readonly mesh: Part<CollisionFile>;
  readonly placement: Placement;
  /** Each checkpoint's material: the k-th whose name starts with a digit. */
  readonly materials: readonly number[];
  /** In the world, with the number of its checkpoint as each triangle's material. */
  readonly surface: Surface;
}

export const gatesOf = memoize((mesh: Part<CollisionFile>, placement: Placement): Gates => {
  const materials = mesh.value.materials.flatMap((name, material) => (/^\d/.test(name) ? material : []));
  const triangles = mesh.value.triangles
    .map((triangle) =>
      mapped({ ...triangle, material: materials.indexOf(triangle.material) }, (corner) =>
        toWorld(placement, corner),
      ),
    )
    .filter(({ material }) => material >= 0);
  return { mesh, placement, materials, surface: new Surface(triangles) };
});

export const gateOf = (gates: Gates | undefined, index: number): Triangle[] =>
  gates?.surface.triangles.filter(({ material }) => material === index) ?? [];

export function withPlane(
  { file, all }: Checkpoints,
  index: number,
  normal: Vector,
  through: Vector,
  position: Vector,
): Uint8Array {
  const { entry } = itemAt(all, index);
  const plane = [...normal, -dot(normal, through)].map((part) => part + 0);
  return spliced(file, [
    ...entry.setting(KEY.plane, 'float', plane),
    ...entry.setting(KEY.position, 'float', position),
  ]);
}

export function withLinks({ file, all }: Checkpoints, index: number, next: readonly number[]): Uint8Array {
  return spliced(file, itemAt(all, index).entry.setting(KEY.next, 'int', next));
}

/** The gate mesh with one gate's triangles, given in the world, in place of those that it had. */
export function withGate(
  { mesh, placement, materials }: Gates,
  index: number,
  gate: readonly Triangle[],
): Uint8Array {
  const material = itemAt(materials, index);
  const others = mesh.value.triangles.filter((triangle) => triangle.material !== material);
  const own = gate.map((triangle) =>
    mapped({ ...triangle, material }, (corner) => toLocal(placement, corner)),
  );
  return writeBvb(mesh.path, mesh.value.materials, [...others, ...own], mesh.value);
}

export const reversed = ({ corners: [a, b, c], material }: Triangle): Triangle =>
  triangleOf([a, c, b], material);

/** Turns a checkpoint and its gate about its position, and takes them to another. */
export function moveCheckpoint(
  checkpoints: Part<Checkpoints>,
  gates: Gates | undefined,
  index: number,
  to: Vector,
  angle: number,
): FilesEdit {
  const checkpoint = itemAt(checkpoints.value.all, index);
  const { position, normal } = checkpoint;
  const move = (point: Vector): Vector => add(rotateZ(scaleAndAdd(point, position, -1), angle), to);
  const onPlane = scaleAndAdd(
    position,
    normal,
    -heightOver(checkpoint, position) / (dot(normal, normal) || 1),
  );
  const files = new Map([
    [checkpoints.path, withPlane(checkpoints.value, index, rotateZ(normal, angle), move(onPlane), to)],
  ]);
  const gate = gateOf(gates, index).map((triangle) => mapped(triangle, move));
  if (gates && gate.length > 0) files.set(gates.mesh.path, withGate(gates, index, gate));
  return { label: `Move checkpoint ${index}`, files };
}
