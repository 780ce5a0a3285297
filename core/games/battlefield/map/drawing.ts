// A navmesh as layers of shapes.
import {
  type Face,
  type Layer,
  type MapColours,
  rampColour,
  outlineOf,
  type Segment,
  segmentsAlong,
  SERIES,
} from '../../../drawing/drawing';
import type { Mesh } from '../../../geometry/mesh';
import { lerp, ORIGIN, type Vector } from '../../../geometry/vector';
import { itemAtWrapped, itemAt, range } from '../../../lists';
import { memoize } from '../../../memoize';
import { type Colour, mixColours } from '../../../pictures/picture';
import { type ClusterGraph, UNPLACED } from '../files/clb';
import type { ClusterList } from '../files/intermediates';
import { type MeshFile, slopeOf } from '../mesh/mesh-file';
import { extentOf, faceSides, onMap } from '../mesh/navmesh';
import type { Quadtree } from '../mesh/quadtree';
import { BORDER, islandsOf } from '../mesh/topology';

export const COLOURINGS = ['material', 'cluster', 'island', 'slope', 'height'] as const;
export type Colouring = (typeof COLOURINGS)[number];

/** Indexed by material byte. */
export const MATERIAL_COLOURS: readonly Colour[] = [0xd0409a, 0x46a85a, 0xa9a49a, 0xe2cf4a, 0x3560d8];
export const materialColour = (material: number): Colour =>
  MATERIAL_COLOURS[material] ?? itemAt(MATERIAL_COLOURS, 0);

/** The slope at the top of the colour ramp, in degrees. */
export const STEEPEST = 60;
const EDGE_COLOUR = 0x10240f;
const CELL_COLOUR = 0x35d0ff;
const GRAPH_COLOUR = 0xff5fd2;

const placesOf = memoize((mesh: Mesh): Vector[] => mesh.points().map(onMap));

export const segmentOf = (mesh: Mesh, side: number): Segment => [
  itemAt(placesOf(mesh), mesh.from(side)),
  itemAt(placesOf(mesh), mesh.to(side)),
];

export function facesOf(mesh: Mesh, faces: Iterable<number>, colourOf: (face: number) => Colour): Face[] {
  const [places, triangles] = [placesOf(mesh), [] as Face[]];
  for (const face of faces) {
    const [first, colour] = [mesh.first(face), colourOf(face)];
    const corner = (side: number): Vector => itemAt(places, mesh.from(side));
    for (let side = first + 1; side + 1 < mesh.end(face); side++)
      triangles.push({ corners: [corner(first), corner(side), corner(side + 1)], colour });
  }
  return triangles;
}

export const sidesOf = (mesh: Mesh, faces: readonly number[]): Segment[] =>
  faces.flatMap((face) => faceSides(mesh, face).map((side) => segmentOf(mesh, side)));

/** Consecutive indices get colours that differ in hue and in lightness. */
const clusterColour = (index: number): Colour =>
  mixColours(itemAtWrapped(SERIES, index), index % 2 ? 0xffffff : 0, ((index * 7) % 5) / 11);

export const clustersOfFaces = memoize((file: MeshFile, list: ClusterList | undefined) => {
  if (file.clusterOf) return file.clusterOf;
  if (!list) return undefined;
  const clusterOf = new Uint32Array(file.mesh.faceCount);
  list.clusters.forEach(({ members }, cluster) => members.forEach((face) => (clusterOf[face] = cluster)));
  return clusterOf;
});

export const islandsIn = memoize(({ mesh, neighbours }: MeshFile) => islandsOf(mesh, neighbours));

export function faceLayer(file: MeshFile, colouring: Colouring, clusterOf?: ArrayLike<number>): Layer {
  const { mesh } = file;
  const [low, high] = extentOf(mesh, 'y');
  const colourings: Record<Colouring, (face: number) => Colour> = {
    material: (face) => materialColour(mesh.material(face)),
    cluster: (face) => clusterColour(clusterOf?.[face] ?? 0),
    island: (face) =>
      islandsIn(file).of[face] === 0 ? 0x8d9a90 : itemAtWrapped(SERIES, islandsIn(file).of[face] ?? 0),
    slope: (face) => rampColour(slopeOf(file, face) / STEEPEST),
    height: (face) => rampColour((mesh.centre(face)[1] - low) / (high - low)),
  };
  return [{ kind: 'faces', faces: facesOf(mesh, facesByHeight(mesh), colourings[colouring]), opacity: 0.82 }];
}

/** The faces sorted by height, so that higher faces are drawn over lower ones. */
const facesByHeight = memoize((mesh: Mesh): number[] => {
  const heights = range(0, mesh.faceCount - 1).map((face) => mesh.centre(face)[1]);
  return [...heights.keys()].sort((a, b) => itemAt(heights, a) - itemAt(heights, b));
});

function edgeLayer(
  { mesh, neighbours }: MeshFile,
  isWanted: (side: number, other: number) => boolean,
  width: number,
  opacity: number,
): Layer {
  const segments: Segment[] = [];
  neighbours.forEach((other, side) => isWanted(side, other) && segments.push(segmentOf(mesh, side)));
  return [{ kind: 'lines', segments, paint: EDGE_COLOUR, width, opacity }];
}

export const borderLayer = memoize((file: MeshFile) =>
  edgeLayer(file, (_side, other) => other === BORDER, 1, 0.8),
);

export const innerEdgeLayer = memoize((file: MeshFile) =>
  edgeLayer(file, (side, other) => other > file.mesh.faceOf(side), 0.6, 0.45),
);

/** Draws the quadtree's cells at height `z`, so that the height filter does not hide them. */
export function cellLayer(tree: Quadtree, z: number): Layer {
  const segments = tree.leaves().flatMap(({ x, z: south, size }) => {
    const outline = outlineOf({ min: [x, south, z], max: [x + size, south + size, z] }, z);
    return segmentsAlong(outline);
  });
  return [{ kind: 'lines', segments, paint: CELL_COLOUR, width: 0.7, opacity: 0.6 }];
}

/** Each cluster is drawn at the mean of its portals, so a graph can be drawn without its mesh. */
export const graphLayer = memoize(({ clusters }: ClusterGraph, colours: MapColours): Layer => {
  const stars = clusters.map(({ portals, open }) => {
    const places = (portals[0] ?? [])
      .filter(({ neighbour }) => neighbour !== UNPLACED)
      .map(({ position }) => onMap(position));
    const middle = places.reduce((mean, place, at) => lerp(mean, place, 1 / (at + 1)), places[0] ?? ORIGIN);
    return { places, open, middle };
  });
  const segments = stars.flatMap(({ places, middle }) => places.map((place): Segment => [middle, place]));
  const centres = stars.filter(({ places }) => places.length > 0).map(({ middle }) => middle);
  const closed = stars.filter(({ open }) => open === 0).map(({ middle }) => middle);
  return [
    { kind: 'lines', segments, paint: GRAPH_COLOUR, width: 1 },
    { kind: 'dots', places: stars.flatMap(({ places }) => places), colour: 0xffffff, radius: 1.6 },
    { kind: 'dots', places: centres, colour: GRAPH_COLOUR, radius: 2.4 },
    { kind: 'dots', places: closed, colour: colours.error, radius: 4, isSquare: true },
  ];
});
