// Turns an imported part's geometry into what a GDB stores.
import { pointAt } from '../../../../geometry/matrix';
import { normalize } from '../../../../geometry/vector';
import { areaNormal, cornersOf, flipIndices, selectVertices } from '../../../../scene/geometry';
import { type Geometry, type Material, whiteColoursFor } from '../../../../scene/scene';
import { slopeShade } from '../../../../scene/shading';
import type { MaterialDefinition } from '../files/mdb';

/** Gives each corner a vertex of its own, with its triangle's normal. */
function withFlatNormals(geometry: Geometry): Geometry {
  const { indices } = geometry;
  const normals = new Float32Array(3 * indices.length);
  for (let corner = 0; corner < indices.length; corner++)
    normals.set(normalize(areaNormal(cornersOf(geometry, Math.floor(corner / 3)))), 3 * corner);
  return {
    ...selectVertices(
      geometry,
      indices,
      indices.map((_, corner) => corner),
    ),
    normals,
  };
}

/** The game lights no model that has vertex colours, so light from above is painted into them. */
export function bakeShading(source: Geometry): Geometry {
  const geometry = source.normals ? source : withFlatNormals(source);
  const { positions, normals = positions, colours = whiteColoursFor(geometry) } = geometry;
  const shade = (vertex: number): number => slopeShade(pointAt(normals, vertex));
  return {
    ...geometry,
    colours: colours.map((byte, at) => (at % 4 === 3 ? byte : Math.round(byte * shade(at >> 2)))),
  };
}

/** The game draws one side of a triangle, so one that shows both is written twice. */
export function sidesOf(
  geometry: Geometry,
  { side }: Material,
  definition: MaterialDefinition | undefined,
): Geometry[] {
  const turned = { ...geometry, indices: flipIndices(geometry.indices) };
  if (side === 'both') return [geometry, { ...turned, normals: geometry.normals?.map((part) => -part) }];
  return [definition?.showsBack ? turned : geometry];
}

/** Leaves out what a material does not show, for telling whether a model has changed. */
export function visiblePartOf(geometry: Geometry, definition: MaterialDefinition | undefined): Geometry {
  const { positions, uvs, colours = whiteColoursFor(geometry) } = geometry;
  const isTextured = definition?.texture !== undefined;
  const showsAlpha =
    definition?.opacity === undefined && (definition?.blend ?? definition?.alphaTest) !== undefined;
  return {
    ...geometry,
    uvs: isTextured || !definition ? (uvs ?? new Float32Array((2 * positions.length) / 3)) : undefined,
    colours:
      isTextured && !definition.usesVertexColours
        ? undefined
        : colours.map((byte, at) => (at % 4 < 3 || showsAlpha ? byte : 255)),
  };
}
