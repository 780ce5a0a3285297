// Checks of the mesh itself, with the severities of section 10 of docs/formats/bf2-navmesh.md.
import type { Mesh } from '../../../geometry/mesh';
import { toRadians } from '../../../geometry/vector';
import { plural } from '../../../units';
import type { Navmesh } from '../level/level';
import { mirrorAxisOf, type Terrain } from '../level/terrain';
import { findCrossings } from '../mesh/crossings';
import { MAX_BELOW } from '../mesh/face-lookup';
import { isDegenerate, type MeshFile, normalYOf } from '../mesh/mesh-file';
import { cornerCount, DEEP_WATER, isUnknownMaterial, planArea } from '../mesh/navmesh';
import { MAX_ENTRIES } from '../mesh/quadtree';
import { costOn } from '../mesh/routes';
import { islandsOf, looseVertices, oneWaySides, pinches, repeatsVertex, topologyOf } from '../mesh/topology';
import type { MeshProblemDetails } from './mesh-problem';

const REPAIR = { remedy: 'Repair fixes it.', fix: ['Repair', 'repair'] } as const;

/** Keeps only the problems that occur, which are those with faces or places. */
const occurring = (problems: readonly MeshProblemDetails[]): MeshProblemDetails[] =>
  problems.filter(({ faces = [], places = [] }) => faces.length + places.length > 0);

const count = (items: readonly unknown[], one: string, many?: string): string =>
  plural(items.length, one, many);

/** Problems that would stop the game or its tools. */
export function structuralProblems(file: MeshFile): MeshProblemDetails[] {
  const { mesh, neighbours, kind } = file;
  const { nonManifold, sameDirection } = topologyOf(mesh);
  const facesOf = (sides: readonly number[]): number[] => sides.map((side) => mesh.faceOf(side));
  // A stock level has a few of these problems and still works, so in a .qtr they are only warnings.
  const severity = kind === 'qtr' ? 'warning' : 'error';
  const [, ...islands] = islandsOf(mesh, neighbours).all;
  const oneWay = oneWaySides(mesh, neighbours);
  const repeating = mesh.facesWhere((face) => repeatsVertex(mesh, face));
  const loose = kind === 'obj' ? looseVertices(mesh) : [];
  return occurring([
    {
      severity: 'error',
      code: 'islands',
      message: `${count(islands, 'island is', 'islands are')} cut off from the rest, which stops the game.`,
      remedy: 'Bridge each to the rest, or remove it.',
      faces: islands.flat(),
      places: islands.map(([face = 0]) => mesh.centre(face)),
      fix: ['Remove islands', 'removeIslands'],
    },
    {
      severity: 'error',
      code: 'one-way',
      message: `${count(oneWay, 'edge links', 'edges link')} to a neighbour that does not link back.`,
      faces: facesOf(oneWay),
      ...REPAIR,
    },
    {
      severity,
      code: 'non-manifold',
      message: `${count(nonManifold, 'edge is', 'edges are')} in more than two faces.`,
      faces: facesOf(nonManifold.flat()),
      ...REPAIR,
    },
    {
      severity,
      code: 'winding',
      message: `On ${count(sameDirection, 'edge')}, one face is the other way up from its neighbour.`,
      faces: sameDirection.flatMap((side) => [mesh.faceOf(side), topologyOf(mesh).neighbours[side] ?? 0]),
      ...REPAIR,
    },
    {
      severity,
      code: 'repeated-vertex',
      message: `${count(repeating, 'face uses', 'faces use')} a vertex twice.`,
      faces: repeating,
      ...REPAIR,
    },
    {
      severity: 'error',
      code: 'loose-vertex',
      message: `${count(loose, 'vertex is', 'vertices are')} in no face, the first being number ${(loose[0] ?? 0) + 1}.`,
      remedy: REPAIR.remedy,
      places: loose.map((vertex) => mesh.point(vertex)),
      fix: ['Remove them', { kind: 'removeLooseVertices' }],
    },
    {
      severity: 'error',
      code: 'upside-down',
      message: 'The mesh as a whole faces down, so no bot is ever on it.',
      places: planArea(mesh) < 0 ? [mesh.centre(0)] : [],
      ...REPAIR,
    },
  ]);
}

export function shapeProblems({ value: file, settings }: Navmesh): MeshProblemDetails[] {
  const { mesh, tree, kind } = file;
  const pinched = pinches(mesh);
  const { faces: crossing, stoppedAt } = findCrossings(mesh);
  const overflowed = tree?.leaves().filter(({ entries }) => entries.length > MAX_ENTRIES) ?? [];
  const nonTriangles = kind === 'obj' ? mesh.facesWhere((face) => cornerCount(mesh, face) > 3) : [];
  const degenerate = mesh.facesWhere((face) => isDegenerate(file, face));
  const flipped = mesh.facesWhere((face) => normalYOf(file, face) <= 0 && !isDegenerate(file, face));
  const minUp = Math.cos(toRadians(settings.maxSlope));
  const steep = mesh.facesWhere((face) => normalYOf(file, face) > 0 && normalYOf(file, face) < minUp);
  const unknown = mesh.facesWhere((face) => isUnknownMaterial(mesh.material(face)));
  const commonRemedy = 'Shipped levels have some too.';
  return occurring([
    {
      severity: 'error',
      code: 'not-a-triangle',
      message: `${count(nonTriangles, 'face has', 'faces have')} more than three corners, which navmesh.exe does not accept.`,
      remedy: 'Building or converting it here cuts them into triangles.',
      faces: nonTriangles,
      fix: ['Cut into triangles', { kind: 'triangulate' }],
    },
    {
      severity: 'warning',
      code: 'pinch',
      message: `At ${count(pinched, 'vertex', 'vertices')}, faces are joined only by a corner.`,
      remedy: 'Bridge the gap beside it, or delete one side.',
      faces: pinched.map(({ side }) => mesh.faceOf(side)),
      places: pinched.map(({ vertex }) => mesh.point(vertex)),
    },
    {
      severity: 'warning',
      code: 'self-intersection',
      message: `${count(crossing, 'face')} cut through one another.`,
      remedy: 'Move their vertices apart.',
      faces: crossing,
    },
    {
      severity: 'warning',
      code: 'too-tangled',
      message:
        'So many faces are tangled together that the search for those that cut through one another was stopped.',
      remedy: 'Delete the faces that are piled up here, and check again.',
      faces: stoppedAt === undefined ? [] : [stoppedAt],
    },
    ...overflowed.map(({ node, entries, storedCount }): MeshProblemDetails => ({
      severity: 'warning',
      code: 'leaf-overflow',
      message: `Leaf ${node} of the quadtree has ${entries.length} entries, and the game sees only ${storedCount}, so bots fall off the rest.`,
      remedy: 'Rebuilding splits it.',
      faces: [...entries.subarray(storedCount)],
      fix: ['Rebuild', { kind: 'rebuild' }],
    })),
    {
      severity: 'note',
      code: 'flipped',
      message: `${count(flipped, 'face is', 'faces are')} vertical or upside down, so bots cannot stand there.`,
      remedy: commonRemedy,
      faces: flipped,
    },
    {
      severity: 'note',
      code: 'degenerate',
      message: `${count(degenerate, 'face has', 'faces have')} almost no area.`,
      remedy: commonRemedy,
      faces: degenerate,
    },
    {
      severity: 'note',
      code: 'steep',
      message: `${count(steep, 'face is', 'faces are')} steeper than the ${settings.maxSlope}° that the level allows.`,
      remedy: commonRemedy,
      faces: steep,
    },
    {
      severity: 'note',
      code: 'no-material',
      message: `${count(unknown, 'face has', 'faces have')} a material that no unit can pass.`,
      remedy: 'Paint them.',
      faces: unknown,
    },
  ]);
}

export function impassableProblems({ value: { mesh, neighbours }, settings }: Navmesh): MeshProblemDetails[] {
  const islandCount = islandsOf(mesh, neighbours).all.length;
  return settings.units.flatMap((unit): MeshProblemDetails[] => {
    const { all } = islandsOf(mesh, neighbours, (face) => costOn(unit, mesh.material(face)) >= 0);
    if (all.length <= islandCount) return [];
    const message = `For ${unit.title}, impassable materials cut the mesh into ${all.length} parts.`;
    const remedy = 'Make sure that this unit does not need to cross them.';
    const places = all.slice(1).map(([face = 0]) => mesh.centre(face));
    return [{ severity: 'note', code: 'cut-by-water', message, remedy, places }];
  });
}

function facesOffTerrain(mesh: Mesh, terrain: Terrain, maxAbove: number): number[] {
  return mesh.facesWhere((face) => {
    const [x, y, z] = mesh.centre(face);
    const terrainAboveFace = terrain.heightAt(x, z) - y;
    return (
      mesh.material(face) !== DEEP_WATER && (terrainAboveFace < -MAX_BELOW || terrainAboveFace > maxAbove)
    );
  });
}

/** Warns if over 90% of the faces are off the terrain, since no level is nearly all floors and bridges. */
export function misfitProblems(mesh: Mesh, terrain: Terrain): MeshProblemDetails[] {
  if (facesOffTerrain(mesh, terrain, MAX_BELOW).length <= 0.9 * mesh.faceCount) return [];
  const message = "Hardly any of the mesh is on the level's terrain.";
  const remedy = 'Export it in metres, at scale 1, with Y up and no rotation.';
  return [{ severity: 'warning', code: 'misfit', message, remedy }];
}

export function terrainProblems({ value, settings }: Navmesh, terrain: Terrain): MeshProblemDetails[] {
  const axis = mirrorAxisOf(value.mesh, terrain);
  if (axis) {
    const message = `The mesh looks mirrored along ${axis.toUpperCase()}: its mirror image fits the terrain.`;
    const remedy = `Mirror it along ${axis.toUpperCase()}.`;
    const fix = ['Mirror it', { kind: 'mirror', axis }] as const;
    return [{ severity: 'warning', code: 'mirrored', message, remedy, fix }];
  }
  const misfit = misfitProblems(value.mesh, terrain);
  if (misfit.length > 0) return misfit;
  const faces = facesOffTerrain(value.mesh, terrain, settings.allowedHeightDiff);
  const message = `${count(faces, 'face is', 'faces are')} far above or below the terrain.`;
  const remedy = 'This is normal for floors and bridges. Anywhere else, bots die on these faces.';
  return occurring([{ severity: 'note', code: 'off-ground', message, remedy, faces }]);
}
