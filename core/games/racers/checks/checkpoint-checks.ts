// The rules without which the game hangs or ranks wrongly. See section 3 of docs/formats/racers-track.md.
import type { Part } from '../../../formats/loader';
import { dot, subtract, scaleAndAdd, scale } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { memoize } from '../../../memoize';
import { plural } from '../../../units';
import {
  type Checkpoints,
  follow,
  gateOf,
  type Gates,
  heightOver,
  NO_LINK,
  reversed,
  withGate,
  withLinks,
  withPlane,
} from '../track/checkpoints';
import type { TrackProblemDetails, TrackProblem } from '../track/track-problem';

/** How far a gate may stand from its checkpoint's plane. */
const OFF_PLANE = 5;

type Mend = readonly [label: string, path: string, mended: () => Uint8Array];

function finding(
  { path, value }: Part<Checkpoints>,
  index: number,
  fault: TrackProblemDetails,
  mend?: Mend,
): TrackProblem {
  const { entry, position } = itemAt(value.all, index);
  const [label, target = '', mended] = mend ?? [];
  return {
    problem: {
      severity: 'warning',
      ...fault,
      file: path,
      token: entry.start,
      offset: entry.tokens.place(entry.start),
      ...(label && { fix: { label } }),
    },
    at: position,
    index,
    mend: mended && (() => ({ label: `Mend checkpoint ${index}`, files: new Map([[target, mended()]]) })),
  };
}

function checkLinks(part: Part<Checkpoints>): TrackProblem[] {
  const { all, mainRoute, fractions } = part.value;
  const findings: TrackProblem[] = [];
  const relink = (label: string, index: number, slot: number, to: number): Mend => [
    label,
    part.path,
    () => withLinks(part.value, index, itemAt(all, index).next.with(slot, to)),
  ];
  const fail = (index: number, code: string, message: string, mend?: Mend): unknown =>
    findings.push(
      finding(part, index, { severity: 'error', code, message, remedy: 'Correct the link.' }, mend),
    );

  for (const [index, { next }] of all.entries()) {
    const following = (index + 1) % all.length;
    next.forEach((link, slot) => {
      const removal = relink('Remove the branch', index, slot, NO_LINK);
      if (link !== NO_LINK && !(link in all)) {
        const message = `Checkpoint ${index} leads to ${link}, and there are only ${plural(all.length, 'checkpoint')}.`;
        fail(
          index,
          'bad-link',
          message,
          slot === 0 ? relink(`Lead to ${following}`, index, 0, following) : removal,
        );
      } else if (slot > 0 && link !== NO_LINK) {
        const { own, end } = follow(all, link, (other) => mainRoute.includes(other));
        if (own.length === 0)
          fail(
            index,
            'empty-branch',
            `The branch from checkpoint ${index} has no checkpoint of its own.`,
            removal,
          );
        else if (!end)
          fail(
            index,
            'lost-branch',
            `The branch from checkpoint ${index} does not rejoin the main route before checkpoint 0.`,
            removal,
          );
      }
    });
    if (fractions[index] === undefined) {
      const message = `No link leads to checkpoint ${index}, so it has no place in the lap.`;
      findings.push(finding(part, index, { code: 'unreached-checkpoint', message, remedy: 'Link it in.' }));
    }
  }
  const last = mainRoute.at(-1);
  const [link] = all[last ?? -1]?.next ?? [];
  if (last !== undefined && link !== 0 && (link === NO_LINK || mainRoute.includes(link ?? -1))) {
    fail(
      last,
      'open-route',
      `After checkpoint ${last}, the main route never comes back to 0, so the game hangs.`,
      relink('Lead to 0', last, 0, 0),
    );
  }
  return findings;
}

function checkFacing(part: Part<Checkpoints>, index: number): TrackProblem[] {
  const { all } = part.value;
  const checkpoint = itemAt(all, index);
  const { position, normal } = checkpoint;
  const [before, after] = [all.find(({ next }) => next.includes(index)), all[checkpoint.next[0] ?? NO_LINK]];
  if (
    !before ||
    !after ||
    dot(normal, subtract(after.position, position)) <= 0 ||
    dot(normal, subtract(position, before.position)) <= 0
  )
    return [];
  const message = `The plane of checkpoint ${index} faces with the race, and must face against it.`;
  const through = scaleAndAdd(position, normal, -heightOver(checkpoint, position));
  const mend: Mend = [
    'Turn it round',
    part.path,
    () => withPlane(part.value, index, scale(normal, -1), through, position),
  ];
  return [finding(part, index, { code: 'reversed-checkpoint', message, remedy: 'Turn it round.' }, mend)];
}

function checkGate(part: Part<Checkpoints>, gates: Gates, index: number): TrackProblem[] {
  const checkpoint = itemAt(part.value.all, index);
  const gate = gateOf(gates, index);
  const [first] = gate;
  if (!first) {
    const message = `Checkpoint ${index} has no gate: no triangles of a surface whose name starts with a digit. No car can pass it.`;
    return [finding(part, index, { code: 'no-gate', message, remedy: 'Add them to the gate mesh.' })];
  }
  const findings: TrackProblem[] = [];
  if (gate.every(({ normal }) => dot(normal, first.normal) > 0)) {
    const message = `The gate of checkpoint ${index} faces only one way, so it does not notice a car that goes the other.`;
    const mend: Mend = [
      'Add its other side',
      gates.mesh.path,
      () => withGate(gates, index, [...gate, ...gate.map(reversed)]),
    ];
    findings.push(
      finding(part, index, { code: 'one-sided-gate', message, remedy: 'Give it both sides.' }, mend),
    );
  }
  if (
    gate.every(({ corners }) =>
      corners.every((corner) => Math.abs(heightOver(checkpoint, corner)) > OFF_PLANE),
    )
  ) {
    const message = `The gate of checkpoint ${index} is not in its plane, so close races are ranked wrongly.`;
    const normal = scale(first.normal, Math.sign(dot(first.normal, checkpoint.normal)) || 1);
    const mend: Mend = [
      'Fit the plane',
      part.path,
      () => withPlane(part.value, index, normal, first.corners[0], checkpoint.position),
    ];
    findings.push(
      finding(part, index, { code: 'gate-off-plane', message, remedy: 'Fit the plane to the gate.' }, mend),
    );
  }
  return findings;
}

export const checkCheckpoints = memoize(
  (part: Part<Checkpoints>, gates: Gates | undefined): TrackProblem[] => [
    ...checkLinks(part),
    ...part.value.all.flatMap((_, index) => [
      ...checkFacing(part, index),
      ...(gates ? checkGate(part, gates, index) : []),
    ]),
  ],
);
