// The warnings that a repair brings: one of each kind, however many game modes it concerns.
import type { Mesh } from '../../../geometry/mesh';
import type { Vector } from '../../../geometry/vector';
import { distinct, itemAt } from '../../../lists';
import { type Problem, warning } from '../../../problem';
import { plural } from '../../../units';
import type { MeshProblemDetails } from '../checks/mesh-problem';
import { gameplayFaults, ordersOn } from '../checks/gameplay-checks';
import { shapeFaults, structuralFaults } from '../checks/mesh-checks';
import type { GameLayer, Navmesh } from '../level/level';
import { shortName } from '../map/overlays';
import { worked } from '../mesh/mesh-file';

/** By code: what is affected, one and several, and how the repair leaves it. */
const GAMEPLAY_WORDS: Partial<Record<string, [one: string, many: string, state: string]>> = {
  'flag-off-mesh': ['flag', 'flags', 'with no mesh in the capture radius'],
  'spawn-off-mesh': ['spawn for bots', 'spawns for bots', 'off the mesh'],
  'order-off-mesh': ['order position', 'order positions', 'off the mesh'],
  unreachable: ['place', 'places', 'out of reach'],
};

const NAMES_SHOWN = 3;

interface Occurrence {
  readonly fault: MeshProblemDetails;
  readonly place: Vector;
}

const keyOf = (place: Vector): string => place.map((part) => part.toFixed(2)).join();

/** Faces are numbered afresh by a repair, so a warning is known by its code and its place. */
function warningsOf(navmesh: Navmesh, mesh: Mesh, layers: readonly GameLayer[]): Map<string, Occurrence> {
  const subject = { ...navmesh, value: worked(navmesh.value.kind, mesh) };
  const faults: MeshProblemDetails[] = [
    ...structuralFaults(subject.value),
    ...shapeFaults(subject),
    ...layers.flatMap((layer) => gameplayFaults(subject, layer)),
  ];
  return new Map(
    faults
      .filter(({ severity }) => severity === 'warning')
      .flatMap((fault) =>
        (fault.places ?? fault.faces?.map((face) => mesh.centre(face)) ?? []).map(
          (place) => [`${fault.code} ${keyOf(place)}`, { fault, place }] as const,
        ),
      ),
  );
}

function namesAt(found: readonly Occurrence[], navmesh: Navmesh, layers: readonly GameLayer[]): string[] {
  const keys = new Set(found.map(({ place }) => keyOf(place)));
  const things = layers.flatMap((layer) => [...layer.flags, ...layer.spawns, ...ordersOn(layer, navmesh)]);
  return distinct(things.filter(({ position }) => keys.has(keyOf(position))).map(({ name }) => name));
}

/** Those that `mesh` has and the navmesh had not, or not in those places. */
export function newWarnings(navmesh: Navmesh, mesh: Mesh, layers: readonly GameLayer[]): Problem[] {
  const after = warningsOf(navmesh, mesh, layers);
  if (after.size === 0) return [];
  const before = warningsOf(navmesh, navmesh.value.mesh, layers);
  const added = [...after].flatMap(([key, occurrence]) => (before.has(key) ? [] : occurrence));
  return [...Map.groupBy(added, ({ fault }) => fault.code)].map(([code, group]) => {
    const { fault, place } = itemAt(group, 0);
    const warn = (message: string) => warning({ code, file: navmesh.path, remedy: fault.remedy, message });
    const words = GAMEPLAY_WORDS[code];
    if (!words)
      return warn(`New warning at x ${place[0].toFixed(1)}, z ${place[2].toFixed(1)}: ${fault.message}`);
    const [one, many, state] = words;
    const names = namesAt(group, navmesh, layers).slice(0, NAMES_SHOWN);
    const examples = `${group.length > names.length ? ', such as' : ':'} ${names.map(shortName).join(', ')}`;
    return warn(`This leaves ${plural(group.length, one, many)} ${state}${examples}.`);
  });
}
