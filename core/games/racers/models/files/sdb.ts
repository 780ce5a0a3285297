// The SDB file: a skeleton.
import { normalizeQuaternion } from '../../../../geometry/matrix';
import { ORIGIN } from '../../../../geometry/vector';
import type { Bone } from '../../../../scene/scene';
import { type EntryFile, readEntries } from '../../tokens/entries';
import { errorAt } from '../../tokens/problems';
import { duplicateNames, LIST, withProblems } from './rules';

const SDB = { position: 0x28, rotation: 0x29, parent: 0x2a };

export interface Skeleton extends EntryFile {
  /** Not yet scaled by a model's scale. */
  readonly bones: readonly Bone[];
}

/** The game's rotations are the conjugates of standard quaternions. */
export const conjugate = ([x = 0, y = 0, z = 0, w = 1]: readonly number[]): number[] => [-x, -y, -z, w];

export function readSdb(name: string, bytes: Uint8Array): Skeleton {
  const entries = readEntries(name, bytes);
  const records = entries.top.records(LIST);
  const problems = duplicateNames(records);
  const earlier = new Map<string, number>();
  const bones = records.map((record, index): Bone => {
    const key = record.child(SDB.parent);
    const parent = key && earlier.get(key.name);
    if (key && parent === undefined) {
      const message = `The parent "${key.name}" is not among the bones before this one, and the game stops.`;
      problems.push(errorAt('unknown-bone', key.first, message, 'Correct the name, or move the parent up.'));
    }
    earlier.set(record.name, index);
    const rotation = normalizeQuaternion(conjugate(record.child(SDB.rotation)?.numbers ?? []));
    return { name: record.name, parent, position: record.vector(SDB.position) ?? ORIGIN, rotation };
  });
  return { ...entries, bones, problems: withProblems(name, entries, problems) };
}
