// A track from a 3D program: its road and whatever else it has, with the rest made to fit.
import { Surface, triangleOf } from '../../../../geometry/surface';
import { range } from '../../../../lists';
import { refuse, uniqueProblems } from '../../../../problem';
import { cornersOf, transformGeometry } from '../../../../scene/geometry';
import type { ImportedMesh, ImportedScene } from '../../../../scene/imported';
import { FLOOR_SLOPE } from '../../collision/ground';
import { flipTriangle } from '../../track/checkpoints';
import { SURFACE_NAMES, SURFACES, type ThemeName } from '../design';
import { Land } from '../look/land';
import { lookOf, partsOf } from '../look/look';
import { roadStructures, surfaceAlong } from '../look/road-model';
import { joinProps, scatter } from '../look/scenery';
import { THEMES } from '../look/themes';
import { layoutOfRoads } from '../road/layout';
import { sectionOf } from '../road/road';
import { formatPlace } from '../checks/problems';
import { RoadChecker } from '../checks/road-checker';
import { requireSound, type TrackPlan } from './build';
import { CENTRE_LINE, centreLineOf, isUnder, plainName, roadAlong } from './centre-line';
import { CollisionMesh } from './collision';
import { inGameForm, isBare } from './imported-scenery';

const NAMES = { road: /^road$/, walls: /^walls?$/, ground: /^ground$/ };

function trianglesIn(meshes: readonly ImportedMesh[]) {
  return meshes.flatMap(({ parts, matrix }) =>
    parts.flatMap(({ geometry, material }) => {
      const placed = transformGeometry(geometry, matrix);
      const surface = SURFACE_NAMES.find((name) => plainName(material) === name) ?? 'road';
      return range(0, placed.indices.length / 3 - 1).map((index) => ({
        ...triangleOf(cornersOf(placed, index), 0),
        surface,
      }));
    }),
  );
}

function assertFacesUp(file: string, triangles: ReturnType<typeof trianglesIn>): void {
  const facing = (sign: number): number =>
    triangles.filter(({ normal }) => sign * normal[2] >= FLOOR_SLOPE).length;
  if (triangles.length === 0)
    refuse({
      code: 'no-road',
      file,
      message: 'It has no mesh called "Road".',
      remedy: 'Give that name to the object that cars drive on.',
    });
  if (facing(1) < facing(-1) / 2)
    refuse({
      code: 'no-road',
      file,
      message: 'The faces of its "Road" point down, so the game would not draw them.',
      remedy: 'In Blender, use Mesh > Normals > Flip.',
    });
}

export function planModel(imported: ImportedScene, name: string, theme: ThemeName): TrackPlan {
  const { name: file } = imported;
  const meshes = imported.meshes.filter(({ node }) => !isUnder(node, CENTRE_LINE));
  const named = (pattern: RegExp): ImportedMesh[] => meshes.filter(({ node }) => isUnder(node, pattern));
  const [road, walls] = [named(NAMES.road), named(NAMES.walls)];
  const others = meshes.filter((mesh) => !road.includes(mesh));
  const floors = trianglesIn(road);
  assertFacesUp(file, floors);

  const driven = new Surface(floors.filter(({ normal }) => normal[2] >= FLOOR_SLOPE));
  const loop = roadAlong(file, driven, centreLineOf(imported), walls.length > 0 ? 'none' : 'both');
  const layout = { ...layoutOfRoads(loop, []), driven };
  const checker = new RoadChecker(layout, ({ index }) => ({
    where: formatPlace(sectionOf(loop, index).centre),
  }));
  const problems = requireSound(file, [
    ...checker.checkRoads(),
    ...checker.crossings.map((each) => checker.checkCrossing(each)),
  ]);

  const collision = new CollisionMesh().addWallsOf(layout);
  for (const { corners, surface } of floors)
    collision.addFloor(corners, { surface, grip: SURFACES[surface].grip });
  // Which side of a modelled wall faces the road cannot be relied on, so both stop a car.
  for (const wall of trianglesIn(walls))
    for (const side of [wall, flipTriangle(wall)]) collision.addWall(side.corners);

  const look = lookOf(THEMES[theme]);
  const land = new Land(layout, look);
  const isPainted = road.some(({ parts }) => !parts.every(isBare));
  const roadModel = isPainted
    ? inGameForm(imported, road)
    : { parts: partsOf(surfaceAlong(layout, floors), look), notes: [] };
  const models = others.map((mesh) => inGameForm(imported, [mesh]));
  const model = {
    look,
    road: roadModel.parts,
    surroundings: [
      ...(walls.length > 0 ? [] : partsOf(roadStructures(layout, land, look.theme), look)),
      ...(named(NAMES.ground).length > 0
        ? []
        : [{ material: look.material('ground'), geometry: land.geometry }]),
      ...models.flatMap(({ parts }) => parts),
    ],
    // Our props could stand in the middle of the user's own.
    scattered: others.length > walls.length ? [] : joinProps(scatter(layout, look, []), look, land),
    placed: [],
  };
  const notes = [roadModel, ...models].flatMap((each) => each.notes);
  const ofFile = imported.notes.filter(({ code }) => code !== 'not-triangles');
  return {
    race: { name, source: file, layout, model, collision },
    problems: uniqueProblems([...problems, ...ofFile, ...notes]),
  };
}
