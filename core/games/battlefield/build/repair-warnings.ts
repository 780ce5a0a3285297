// The warnings that a repair causes: one of each kind, however many game modes are affected.
import type { Mesh } from '../../../geometry/mesh';
import type { Vector } from '../../../geometry/vector';
import { distinct, itemAt } from '../../../lists';
import { type Problem, warning } from '../../../problem';
import { plural } from '../../../units';
import type { MeshProblemDetails } from '../checks/mesh-problem';
import { gameplayProblems, ordersOn } from '../checks/gameplay-checks';
import { shapeProblems, structuralProblems } from '../checks/mesh-checks';
import type { GameLayer, Navmesh } from '../level/level';
import { shortName } from '../map/overlays';
import { meshFileOf } from '../mesh/mesh-file';

/** For each problem code: what is affected, in singular and plural, and the state that the repair leaves it in. */
const GAMEPLAY_WORDS: Partial<Record<string, [one: string, many: string, state: string]>> = {
  'flag-off-mesh': ['flag', 'flags', 'with no mesh in the capture radius'],
  'spawn-off-mesh': ['spawn for bots', 'spawns for bots', 'off the mesh'],
  'order-off-mesh': ['order position', 'order positions', 'off the mesh'],
  unreachable: ['place', 'places', 'out of reach'],
};

const NAMES_SHOWN = 3;

interface Occurrence {
  readonly details: MeshProblemDetails;
  readonly place: Vector;
}

const keyOf = (place: Vector): string => place.map((part) => part.toFixed(2)).join();

/** A repair renumbers faces, so a warning is identified by its code and position. */
function warningsOf(navmesh: Navmesh, mesh: Mesh, layers: readonly GameLayer[]): Map<string, Occurrence> {
  const subject = { ...navmesh, value: meshFileOf(navmesh.value.kind, mesh) };
  const problems: MeshProblemDetails[] = [
    ...structuralProblems(subject.value),
    ...shapeProblems(subject),
    ...layers.flatMap((layer) => gameplayProblems(subject, layer)),
  ];
  return new Map(
    problems
      .filter(({ severity }) => severity === 'warning')
      .flatMap((details) =>
        (details.places ?? details.faces?.map((face) => mesh.centre(face)) ?? []).map(
          (place) => [`${details.code} ${keyOf(place)}`, { details, place }] as const,
        ),
      ),
  );
}

function namesAt(found: readonly Occurrence[], navmesh: Navmesh, layers: readonly GameLayer[]): string[] {
  const keys = new Set(found.map(({ place }) => keyOf(place)));
  const things = layers.flatMap((layer) => [...layer.flags, ...layer.spawns, ...ordersOn(layer, navmesh)]);
  return distinct(things.filter(({ position }) => keys.has(keyOf(position))).map(({ name }) => name));
}

/** The warnings that `mesh` has and `navmesh` did not have, or had in other places. */
export function newWarnings(navmesh: Navmesh, mesh: Mesh, layers: readonly GameLayer[]): Problem[] {
  const after = warningsOf(navmesh, mesh, layers);
  if (after.size === 0) return [];
  const before = warningsOf(navmesh, navmesh.value.mesh, layers);
  const added = [...after].flatMap(([key, occurrence]) => (before.has(key) ? [] : occurrence));
  return [...Map.groupBy(added, ({ details }) => details.code)].map(([code, group]) => {
    const { details, place } = itemAt(group, 0);
    const warn = (message: string) => warning({ code, file: navmesh.path, remedy: details.remedy, message });
    const words = GAMEPLAY_WORDS[code];
    if (!words)
      return warn(`New warning at x ${place[0].toFixed(1)}, z ${place[2].toFixed(1)}: ${details.message}`);
    const [one, many, state] = words;
    const names = namesAt(group, navmesh, layers).slice(0, NAMES_SHOWN);
    const examples = `${group.length > names.length ? ', such as' : ':'} ${names.map(shortName).join(', ')}`;
    return warn(`This leaves ${plural(group.length, one, many)} ${state}${examples}.`);
  });
}
