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
const GAMEPLAY_WORDS: Readonly<
  Record<string, readonly [one: string, many: string, how: string] | undefined>
> = {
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

function namesAt(places: readonly Vector[], navmesh: Navmesh, layers: readonly GameLayer[]): string[] {
  const keys = new Set(places.map(keyOf));
  const things = layers.flatMap((layer) => [...layer.flags, ...layer.spawns, ...ordersOn(layer, navmesh)]);
  return distinct(things.filter(({ position }) => keys.has(keyOf(position))).map(({ name }) => name));
}

/** Those that `mesh` has and the navmesh had not, or not in those places. */
export function newWarnings(navmesh: Navmesh, mesh: Mesh, layers: readonly GameLayer[]): Problem[] {
  const after = warningsOf(navmesh, mesh, layers);
  if (after.size === 0) return [];
  const before = warningsOf(navmesh, navmesh.value.mesh, layers);
  const added = [...after].flatMap(([key, occurrence]) => (before.has(key) ? [] : occurrence));
  return Array.from(
    Map.groupBy(added, ({ fault }) => fault.code),
    ([code, alike]) => {
      const { fault, place } = itemAt(alike, 0);
      const words = GAMEPLAY_WORDS[code];
      const common = { code, file: navmesh.path, remedy: fault.remedy };
      if (!words)
        return warning({
          ...common,
          message: `New warning at x ${place[0].toFixed(1)}, z ${place[2].toFixed(1)}: ${fault.message}`,
        });
      const [one, many, how] = words;
      const names = namesAt(
        alike.map((each) => each.place),
        navmesh,
        layers,
      ).slice(0, NAMES_SHOWN);
      const which = `${alike.length > names.length ? ', such as' : ':'} ${names.map(shortName).join(', ')}`;
      return warning({
        ...common,
        message: `This leaves ${plural(alike.length, one, many)} ${how}${which}.`,
      });
    },
  );
}
