// Writes checkpoints in a new order. A checkpoint's number is its place both in the CPB and among the gate mesh's materials.
import type { Part } from '../../../formats/loader';
import type { Triangle } from '../../../geometry/surface';
import { dot, scale, type Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { writeBvb } from '../collision/bvb';
import { applySplices, formatFloats, type Splice } from '../tokens/entries';
import { formatKeyword } from '../tokens/notation';
import { type Checkpoint, type Checkpoints, CPB, type Gates, NO_LINK } from '../track/checkpoints';
import type { Course } from '../track/track';
import { mapCorners, toLocal } from '../track/wdb';

/** A checkpoint as it is to be. Its links are the ids of others. */
export interface ListedCheckpoint extends Omit<Checkpoint, 'entry'> {
  /** Its number so far. A new checkpoint has the next free one. */
  readonly id: number;
  /** In world space. Without this, it keeps the gate that it has. */
  readonly gate?: readonly Triangle[];
}

const TMB_LIST = 0x27;

export const listOf = ({ all }: Checkpoints): ListedCheckpoint[] => all.map((each, id) => ({ ...each, id }));

export const planeAt = (position: Vector, forward: Vector) => ({
  position,
  normal: scale(forward, -1),
  offset: dot(forward, position),
});

/** The records stay where they are, and take each other's values. */
function writeRecords({ file, top, all }: Checkpoints, list: readonly ListedCheckpoint[]): Uint8Array {
  const section = top.child(CPB.list) ?? top;
  const numbers = new Map(list.map(({ id }, index) => [id, index]));
  const records = list.flatMap(({ normal, offset, position, next }, index): Splice[] => {
    const [plane, links] = [[...normal, offset], next.map((id) => numbers.get(id) ?? NO_LINK)];
    const entry = all[index]?.entry;
    if (entry)
      return [
        ...entry.setValues(CPB.plane, 'float', plane),
        ...entry.setValues(CPB.next, 'int', links),
        ...entry.setValues(CPB.position, 'float', position),
      ];
    const keys = [
      `${formatKeyword(CPB.plane)} ${formatFloats(plane)}`,
      `${formatKeyword(CPB.next)} ${links.join(' ')}`,
      `${formatKeyword(CPB.position)} ${formatFloats(position)}`,
    ];
    return [section.append(`${formatKeyword(CPB.list)} { ${keys.join(' ')} }`)];
  });
  const removals = all.slice(list.length).map(({ entry }) => entry.removal);
  return applySplices(file, [...section.setCount(list.length), ...records, ...removals]);
}

/**
 * The game does not read the number in a gate's name. Gates that are named by their numbers stay so; any others
 * keep their names, by which the TMB may know them.
 */
function gateNames({ lapFiles }: Course, { mesh, materials }: Gates, ids: readonly number[]): string[] {
  const old = materials.map((material) => itemAt(mesh.value.materials, material));
  const surfaces = lapFiles.surfaces?.top.records(TMB_LIST).map(({ name }) => name) ?? [];
  if (old.every((name, index) => name === String(index)) && !surfaces.some((name) => /^\d+$/.test(name)))
    return ids.map((_, index) => String(index));
  let unused = old.length;
  function newName(): string {
    while ([...old, ...surfaces].includes(String(unused))) unused++;
    return String(unused++);
  }
  return ids.map((id) => old[id] ?? newName());
}

function writeGates(
  course: Course,
  gates: Gates,
  list: readonly ListedCheckpoint[],
  oldCount: number,
): Uint8Array {
  const { mesh, placement, materials } = gates;
  // A gate beyond the last checkpoint stays beyond it, and does not become the gate of a new one.
  const spare = [...materials.keys()].slice(oldCount);
  const ids = [...list.map(({ id }) => (id < oldCount ? id : -1)), ...spare];
  const others = [...mesh.value.materials.keys()].filter((material) => !materials.includes(material));
  const names = [
    ...gateNames(course, gates, ids),
    ...others.map((each) => itemAt(mesh.value.materials, each)),
  ];
  const byMaterial = Map.groupBy(mesh.value.triangles, ({ material }) => material);
  const triangles = [...ids.map((id) => materials[id] ?? -1), ...others].flatMap((old, material) => {
    const given = list[material]?.gate?.map((each) =>
      mapCorners(each, (corner) => toLocal(placement, corner)),
    );
    return (given ?? byMaterial.get(old) ?? []).map((triangle) => ({ ...triangle, material }));
  });
  return writeBvb(mesh.path, names, triangles, mesh.value, true);
}

/** The CPB and the gate mesh for a list of checkpoints. A link to one that is left out is removed. */
export function writeCheckpoints(
  course: Course,
  { path, value }: Part<Checkpoints>,
  list: readonly ListedCheckpoint[],
): Map<string, Uint8Array> {
  const files = new Map([[path, writeRecords(value, list)]]);
  const { gates } = course;
  return gates ? files.set(gates.mesh.path, writeGates(course, gates, list, value.all.length)) : files;
}
