// Deletes a checkpoint and its gate, and joins up the routes that went through it.
import type { FilesEdit, Part } from '../../../formats/loader';
import { distance } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { refuse } from '../../../problem';
import { type Checkpoints, follow, gateOf, linksOf, NO_LINK } from '../track/checkpoints';
import { countsLaps } from '../track/finish-line';
import type { Course } from '../track/track';
import { type ListedCheckpoint, listOf, writeCheckpoints } from './checkpoint-list';
import { widenedGate } from './gates';
import { MIN_CHECKPOINTS } from './lap';

function refuseToDelete(
  { path, value }: Part<Checkpoints>,
  index: number,
  why: string,
  remedy: string,
): never {
  const { entry } = itemAt(value.all, index);
  const place = { file: path, token: entry.start, offset: entry.tokens.place(entry.start) };
  refuse({
    code: 'checkpoint-needed',
    ...place,
    message: `Checkpoint ${index} cannot be deleted: ${why}.`,
    remedy,
  });
}

const branchesOf = ({ next }: Pick<ListedCheckpoint, 'next'>): number[] =>
  next.slice(1).filter((link) => link !== NO_LINK);

function reachedFrom(list: readonly ListedCheckpoint[], first: number): Set<number> {
  const reached = new Set([first]);
  for (const id of reached) for (const link of list[id]?.next ?? []) if (link in list) reached.add(link);
  return reached;
}

function assertDeletable(course: Course, part: Part<Checkpoints>, index: number): void {
  const { all, mainRoute } = part.value;
  const { gates, lapFiles } = course;
  const checkpoint = itemAt(all, index);
  const surface = gates?.mesh.value.materials[gates.materials[index] ?? -1];
  const addFirst = 'Add another checkpoint beside it first, or move this one.';
  if (surface !== undefined && countsLaps(lapFiles, surface))
    refuseToDelete(part, index, 'its gate also counts laps', 'Move it instead.');
  if (!mainRoute.includes(index)) return;
  if (mainRoute.length <= MIN_CHECKPOINTS)
    refuseToDelete(part, index, `a lap needs at least ${MIN_CHECKPOINTS} checkpoints`, addFirst);
  if (index === 0 && branchesOf(checkpoint).length > 0)
    refuseToDelete(part, index, 'a branch leaves from it, and would then go round checkpoint 0', addFirst);
  const isRejoined = all.some((other, id) => !mainRoute.includes(id) && linksOf(other).includes(index));
  if (isRejoined && checkpoint.next[0] === 0)
    refuseToDelete(part, index, 'a branch rejoins at it, and must do so before checkpoint 0', addFirst);
}

/** Where two routes are lanes of one road, the gates of the other lane must now catch the cars of both. */
function withLaneCovered(
  course: Course,
  { all, mainRoute }: Checkpoints,
  index: number,
  other: ListedCheckpoint,
): ListedCheckpoint {
  const { position, next } = itemAt(all, index);
  const reach = distance(position, all[next[0] ?? NO_LINK]?.position ?? position);
  const isBeside =
    mainRoute.includes(other.id) !== mainRoute.includes(index) && distance(other.position, position) < reach;
  return isBeside ? { ...other, gate: widenedGate(course, other, gateOf(course.gates, other.id)) } : other;
}

/** The branches that left from it leave from the checkpoint before. A branch with no checkpoint left goes away. */
export function deleteCheckpoint(course: Course, part: Part<Checkpoints>, index: number): FilesEdit {
  assertDeletable(course, part, index);
  const { all, mainRoute } = part.value;
  const [list, gone] = [listOf(part.value), itemAt(all, index)];
  const [after = NO_LINK] = gone.next;
  const leadsHere = (id: number): boolean => itemAt(all, id).next.includes(index);
  const before = mainRoute.find(leadsHere) ?? list.findIndex(({ id }) => leadsHere(id));
  // A branch of a branch ends on that branch, so what follows is its own only if nothing else leads there.
  const hasOwnAfter =
    follow(all, after, (id) => mainRoute.includes(id)).own.length > 0 &&
    !all.some((other, id) => id !== index && other.next.includes(after));

  const relinked = list.map((each): ListedCheckpoint => {
    const [first = NO_LINK] = each.next;
    const own = branchesOf(each).flatMap((link) => (link !== index ? link : hasOwnAfter ? after : []));
    const branches = [...own, ...(each.id === before ? branchesOf(gone) : [])];
    if (branches.length >= each.next.length)
      refuseToDelete(
        part,
        index,
        `checkpoint ${each.id} has no links to spare for its branches`,
        'Move it instead.',
      );
    const links = [first === index ? after : first, ...branches];
    return leadsHere(each.id) ? { ...each, next: each.next.map((_, link) => links[link] ?? NO_LINK) } : each;
  });
  const start = index === 0 ? after : 0;
  const [wasReached, isReached] = [reachedFrom(list, 0), reachedFrom(relinked, start)];
  const kept = relinked.filter(({ id }) => id !== index && (isReached.has(id) || !wasReached.has(id)));
  const ordered = kept
    .map((each) => withLaneCovered(course, part.value, index, each))
    .toSorted((a, b) => Number(b.id === start) - Number(a.id === start));
  const isLastOfBranch =
    !mainRoute.includes(index) && !hasOwnAfter && branchesOf(all[before] ?? { next: [] }).includes(index);
  const label = `Delete checkpoint ${index}${isLastOfBranch ? ' and its branch' : ''}`;
  return { label, files: writeCheckpoints(course, part, ordered) };
}
