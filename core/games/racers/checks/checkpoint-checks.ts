// Checkpoint errors that hang the game or make it rank cars wrongly. See section 3 of docs/formats/racers-track.md.
import type { Part } from '../../../formats/loader';
import { dot, scale, scaleAndAdd, subtract, type Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { memoize } from '../../../memoize';
import { plural } from '../../../units';
import {
  type Checkpoints,
  follow,
  gateOf,
  type Gates,
  signedDistanceTo,
  NO_LINK,
  flipTriangle,
  withGate,
  withLinks,
  withPlane,
} from '../track/checkpoints';
import { editFile } from '../track/edits';
import { type TrackProblem, trackProblem, type TrackProblemDetails } from '../track/track-problem';

/** How far a gate may stand from its checkpoint's plane. */
const OFF_PLANE = 5;

/** The fix gives new bytes for `fixedFile`. */
function problemAt(
  { path, value }: Part<Checkpoints>,
  index: number,
  { fix, ...details }: TrackProblemDetails<Uint8Array>,
  fixedFile = path,
): TrackProblem {
  const { entry, position } = itemAt(value.all, index);
  const place = { file: path, token: entry.start, offset: entry.tokens.place(entry.start) };
  const edit = fix && { ...fix, apply: () => editFile(`Repair checkpoint ${index}`, fixedFile, fix.apply()) };
  return trackProblem({ ...details, ...place, fix: edit }, { at: position, index });
}

function* checkLinks(part: Part<Checkpoints>): Generator<TrackProblem> {
  const { all, mainRoute, fractions } = part.value;
  function badLink(code: string, message: string, index: number, slot: number, to: number): TrackProblem {
    const label = slot === 0 ? `Link to ${to}` : 'Remove the branch';
    const fix = { label, apply: () => withLinks(part.value, index, itemAt(all, index).next.with(slot, to)) };
    return problemAt(part, index, { severity: 'error', code, message, remedy: 'Correct the link.', fix });
  }

  for (const [index, { next }] of all.entries()) {
    for (const [slot, link] of next.entries()) {
      if (link !== NO_LINK && !(link in all)) {
        const message = `Checkpoint ${index} leads to ${link}, and there are only ${plural(all.length, 'checkpoint')}.`;
        yield badLink('bad-link', message, index, slot, slot === 0 ? (index + 1) % all.length : NO_LINK);
      } else if (slot > 0 && link !== NO_LINK) {
        const { own, end } = follow(all, link, (other) => mainRoute.includes(other));
        if (own.length === 0) {
          const message = `The branch from checkpoint ${index} has no checkpoint of its own.`;
          yield badLink('empty-branch', message, index, slot, NO_LINK);
        } else if (!end) {
          const message = `The branch from checkpoint ${index} does not rejoin the main route before checkpoint 0.`;
          yield badLink('lost-branch', message, index, slot, NO_LINK);
        }
      }
    }
    if (fractions[index] === undefined) {
      const message = `No link leads to checkpoint ${index}, so it has no place in the lap.`;
      yield problemAt(part, index, { code: 'unreached-checkpoint', message, remedy: 'Add a link to it.' });
    }
  }
  const last = mainRoute.at(-1);
  const [link] = all[last ?? -1]?.next ?? [];
  if (last !== undefined && link !== 0 && (link === NO_LINK || mainRoute.includes(link ?? -1))) {
    const message = `After checkpoint ${last}, the main route never comes back to 0, so the game hangs.`;
    yield badLink('open-route', message, last, 0, 0);
  }
}

function* checkFacing(part: Part<Checkpoints>, index: number): Generator<TrackProblem> {
  const { all } = part.value;
  const checkpoint = itemAt(all, index);
  const { position, normal } = checkpoint;
  const [before, after] = [all.find(({ next }) => next.includes(index)), all[checkpoint.next[0] ?? NO_LINK]];
  const opposesStep = (from: Vector, to: Vector): boolean => dot(normal, subtract(to, from)) <= 0;
  if (!before || !after) return;
  if (opposesStep(before.position, position) || opposesStep(position, after.position)) return;
  const message = `The plane of checkpoint ${index} faces in the direction of the race, and must face against it.`;
  const through = scaleAndAdd(position, normal, -signedDistanceTo(checkpoint, position));
  const apply = () => withPlane(part.value, index, scale(normal, -1), through, position);
  const fix = { label: 'Turn it round', apply };
  yield problemAt(part, index, { code: 'reversed-checkpoint', message, remedy: 'Turn it round.', fix });
}

function* checkGate(part: Part<Checkpoints>, gates: Gates, index: number): Generator<TrackProblem> {
  const checkpoint = itemAt(part.value.all, index);
  const gate = gateOf(gates, index);
  const [first] = gate;
  if (!first) {
    const message = `Checkpoint ${index} has no gate: no triangles of a surface whose name starts with a digit. No car can pass it.`;
    yield problemAt(part, index, { code: 'no-gate', message, remedy: 'Add them to the gate mesh.' });
    return;
  }
  if (gate.every(({ normal }) => dot(normal, first.normal) > 0)) {
    const message = `The gate of checkpoint ${index} is one-sided, so it does not detect a car going the other way.`;
    const apply = () => withGate(gates, index, [...gate, ...gate.map(flipTriangle)]);
    const details = { code: 'one-sided-gate', message, remedy: 'Give it both sides.' };
    yield problemAt(
      part,
      index,
      { ...details, fix: { label: 'Add its other side', apply } },
      gates.mesh.path,
    );
  }
  const isOffPlane = (corner: Vector): boolean => Math.abs(signedDistanceTo(checkpoint, corner)) > OFF_PLANE;
  if (gate.every(({ corners }) => corners.every(isOffPlane))) {
    const message = `The gate of checkpoint ${index} is not in its plane, so close races are ranked wrongly.`;
    const normal = scale(first.normal, Math.sign(dot(first.normal, checkpoint.normal)) || 1);
    const apply = () => withPlane(part.value, index, normal, first.corners[0], checkpoint.position);
    const details = { code: 'gate-off-plane', message, remedy: 'Fit the plane to the gate.' };
    yield problemAt(part, index, { ...details, fix: { label: 'Fit the plane', apply } });
  }
}

export const checkCheckpoints = memoize((part: Part<Checkpoints>, gates: Gates | undefined) => [
  ...checkLinks(part),
  ...part.value.all.flatMap((_, index) => [
    ...checkFacing(part, index),
    ...(gates ? checkGate(part, gates, index) : []),
  ]),
]);
