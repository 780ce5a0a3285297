// Turns a template, with its children, into the triangles that bots cannot pass.
import { IDENTITY, isMirroring, type Matrix, multiply, transformPoints } from '../../../geometry/matrix';
import { LIMITS } from '../../../limits';
import { note, type Problem, refuse } from '../../../problem';
import { flipIndices } from '../../../scene/geometry';
import { formatNumber } from '../../../units';
import {
  type CollisionMesh,
  type CollisionShape,
  readCollisionMesh,
  SHAPE_TYPES,
} from '../files/collision-mesh';
import type { Level } from '../level/level';
import type { Statement } from '../level/scripts';
import type { MapName } from '../level/settings';
import { poseOf } from './placements';
import type { Template, Templates } from './templates';

/** Triangles in the game's axes, which face out of the solid. */
export interface Solid {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

export type Solids = Readonly<Record<MapName, Solid>>;

const { navmesh, soldiers, vehicles } = SHAPE_TYPES;
/** The first of these that a part has is its shape. */
const PREFERRED_TYPES = { Infantry: [navmesh, soldiers, vehicles], Vehicle: [navmesh, vehicles, soldiers] };

/** The game's effects, such as smoke, are named so. They have no shape, and their archive is often not mounted. */
const EFFECT = /^e_/i;

export const moveSolid = ({ positions, indices }: Solid, matrix: Matrix): Solid => ({
  positions: transformPoints(positions, () => matrix),
  indices: isMirroring(matrix) ? flipIndices(indices) : indices,
});

export function joinSolids(solids: readonly Solid[]): Solid {
  const total = (part: keyof Solid): number => solids.reduce((sum, solid) => sum + solid[part].length, 0);
  const joined = {
    positions: new Float32Array(total('positions')),
    indices: new Uint32Array(total('indices')),
  };
  let [vertex, corner] = [0, 0];
  for (const { positions, indices } of solids) {
    joined.positions.set(positions, 3 * vertex);
    for (const index of indices) joined.indices[corner++] = vertex + index;
    vertex += positions.length / 3;
  }
  return joined;
}

function readMeshOf(level: Level, templates: Templates, naming: Statement): CollisionMesh {
  const path = templates.meshFile(naming);
  const bytes = path === undefined ? undefined : level.files.read(path);
  if (path !== undefined && bytes) return readCollisionMesh(path, bytes);
  const { file, line, words } = naming;
  const message = `The file Meshes/${words[0] ?? ''}.collisionmesh cannot be found.`;
  refuse({ code: 'missing-collision-mesh', file, line, message, remedy: 'Copy it from the mod again.' });
}

/** Refuses a template that cannot be made whole. A child that is not found is usually a light or a sound, and is only noted. */
export function solidsOf(
  level: Level,
  templates: Templates,
  root: Template,
): { solids: Solids; notes: Problem[] } {
  const pieces: { shapes: readonly CollisionShape[]; matrix: Matrix }[] = [];
  const notes: Problem[] = [];
  let count = 0;

  function add(
    template: Template,
    matrix: Matrix,
    parents: readonly Template[],
    inherited?: CollisionMesh,
  ): void {
    const { file, line, words } = template.origin;
    const name = words[1] ?? '';
    if (parents.includes(template)) {
      const message = `The template ${name} has itself among its children.`;
      refuse({ code: 'template-loop', file, line, message, remedy: 'Delete that addTemplate line.' });
    }
    if (++count > LIMITS.templateChildren || parents.length > LIMITS.depth) {
      const message = `The template has over ${formatNumber(LIMITS.templateChildren)} children, or they are over ${LIMITS.depth} deep.`;
      refuse({
        code: 'too-many-children',
        file,
        line,
        message,
        remedy: 'Place the parts as separate objects.',
      });
    }
    const own = template.mesh && readMeshOf(level, templates, template.mesh);
    const part = inherited && template.part !== undefined ? inherited.parts[template.part] : own?.parts[0];
    pieces.push({ shapes: part?.[0] ?? [], matrix });
    for (const { template: childName, position, rotation } of template.children) {
      const child = templates.template(childName);
      const message = `${childName}, a child of ${name}, cannot be found. It is left out.`;
      const remedy = 'If it is solid, draw a no-go outline round it.';
      if (child)
        add(child, multiply(matrix, poseOf(position, rotation)), [...parents, template], own ?? inherited);
      else if (!EFFECT.test(childName))
        notes.push(note({ code: 'missing-child', file, line, message, remedy }));
    }
  }
  add(root, IDENTITY, []);

  const solidFor = (map: MapName): Solid =>
    joinSolids(
      pieces.flatMap(({ shapes, matrix }) => {
        const [shape] = PREFERRED_TYPES[map].flatMap((type) =>
          shapes.filter((each) => each.type === type && each.corners.length > 0),
        );
        return shape ? moveSolid({ positions: shape.vertices, indices: shape.corners }, matrix) : [];
      }),
    );
  return { solids: { Infantry: solidFor('Infantry'), Vehicle: solidFor('Vehicle') }, notes };
}
