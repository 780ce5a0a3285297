// Checkpoints decide the order of the race. The CPB has their planes and links; their gates are triangles of a BVB.
import type { FilesEdit, Part } from '../../../formats/loader';
import { Surface, type Triangle, triangleOf } from '../../../geometry/surface';
import { dot, ORIGIN, add, scaleAndAdd, rotateZ, type Vector, vectorOf } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { memoize } from '../../../memoize';
import { type CollisionFile, writeBvb } from '../collision/bvb';
import { type Entry, type EntryFile, readEntries, applySplices } from '../tokens/entries';
import { mapCorners, type Placement, toLocal, toWorld } from './wdb';

export const CPB = { list: 0x27, plane: 0x28, next: 0x29, position: 0x2a };
export const NO_LINK = 255;
/** Links are bytes, and one value means none. */
export const MAX_CHECKPOINTS = NO_LINK - 1;
/** How far a new gate or lap sheet goes beyond the road. See section 6 of docs/formats/racers-new-track.md. */
export const OVERHANG = { side: 8, below: 6, above: 40 };

export interface Checkpoint {
  readonly entry: Entry;
  /** The normal points against the direction of travel. */
  readonly normal: Vector;
  readonly offset: number;
  readonly position: Vector;
  /** Four links. The first continues the route, and the others start branches. */
  readonly next: readonly number[];
}

export interface Checkpoints extends EntryFile {
  readonly all: readonly Checkpoint[];
  /** The fraction of a lap at each checkpoint, or undefined if no link leads to it. */
  readonly fractions: readonly (number | undefined)[];
  /** The checkpoints along the first links, from 0 until the links come round or break off. */
  readonly mainRoute: readonly number[];
}

export const linksOf = ({ next }: Checkpoint): number[] => next.filter((link) => link !== NO_LINK);

/** Follows first links from `first`. `own` are the checkpoints passed, and `end` is the known one reached, if any. */
export function follow(all: readonly Checkpoint[], first: number, isKnown: (index: number) => boolean) {
  const own: number[] = [];
  for (let index = first; index in all && !own.includes(index); index = all[index]?.next[0] ?? NO_LINK) {
    if (isKnown(index)) return { own, end: index };
    own.push(index);
  }
  return { own, end: undefined };
}

function fractionsOf(all: readonly Checkpoint[], mainRoute: readonly number[]): (number | undefined)[] {
  const fractions = new Map(mainRoute.map((index, step) => [index, step / mainRoute.length]));
  // The loop also visits the branches that it adds, so branches of branches are covered.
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
  const entries = readEntries(name, bytes);
  const all = entries.top.records(CPB.list).map((entry): Checkpoint => {
    const plane = entry.child(CPB.plane)?.numbers ?? [];
    const links = entry.child(CPB.next)?.numbers ?? new Array<number>(4).fill(NO_LINK);
    const next = links.map((link) => link & 0xff);
    const position = entry.vector(CPB.position) ?? ORIGIN;
    return { entry, normal: vectorOf(plane), offset: plane[3] ?? 0, position, next };
  });
  const mainRoute = follow(all, 0, () => false).own;
  return { ...entries, all, mainRoute, fractions: fractionsOf(all, mainRoute) };
}

/** The signed distance from a checkpoint's plane: positive before the gate, and negative after it. */
export const signedDistanceTo = ({ normal, offset }: Checkpoint, point: Vector): number =>
  dot(normal, point) + offset;

export interface Gates {
  readonly mesh: Part<CollisionFile>;
  readonly placement: Placement;
  /** The material of each checkpoint. Checkpoint k has the k-th material whose name starts with a digit. */
  readonly materials: readonly number[];
  /** The gates in world space. Each triangle's `material` is the number of its checkpoint. */
  readonly surface: Surface;
}

export const gatesOf = memoize((mesh: Part<CollisionFile>, placement: Placement): Gates => {
  const materials = mesh.value.materials.flatMap((name, material) => (/^\d/.test(name) ? material : []));
  const triangles = mesh.value.triangles
    .map((triangle) => ({ ...triangle, material: materials.indexOf(triangle.material) }))
    .filter(({ material }) => material >= 0)
    .map((triangle) => mapCorners(triangle, (corner) => toWorld(placement, corner)));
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
  return applySplices(file, [
    ...entry.setValues(CPB.plane, 'float', plane),
    ...entry.setValues(CPB.position, 'float', position),
  ]);
}

export function withLinks({ file, all }: Checkpoints, index: number, next: readonly number[]): Uint8Array {
  return applySplices(file, itemAt(all, index).entry.setValues(CPB.next, 'int', next));
}

/** Writes the gate mesh with one gate's triangles replaced. `gate` is in world space. */
export function withGate({ mesh, placement, materials }: Gates, index: number, gate: Triangle[]): Uint8Array {
  const material = itemAt(materials, index);
  const others = mesh.value.triangles.filter((triangle) => triangle.material !== material);
  const own = gate.map((each) => mapCorners({ ...each, material }, (corner) => toLocal(placement, corner)));
  return writeBvb(mesh.path, mesh.value.materials, [...others, ...own], mesh.value);
}

export const flipTriangle = ({ corners: [a, b, c], material }: Triangle): Triangle =>
  triangleOf([a, c, b], material);

/** Turns a checkpoint and its gate about its position, and moves both to `to`. */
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
  const offPlane = signedDistanceTo(checkpoint, position) / (dot(normal, normal) || 1);
  const through = move(scaleAndAdd(position, normal, -offPlane));
  const bytes = withPlane(checkpoints.value, index, rotateZ(normal, angle), through, to);
  const files = new Map([[checkpoints.path, bytes]]);
  const gate = gateOf(gates, index).map((triangle) => mapCorners(triangle, move));
  if (gates && gate.length > 0) files.set(gates.mesh.path, withGate(gates, index, gate));
  return { label: `Move checkpoint ${index}`, files };
}
