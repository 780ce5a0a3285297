// A map's shapes in the 3D view.
import * as three from 'three';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import { ARROW, type Face, type Layer, type Shape } from '../../../core/drawing/drawing';
import { add, rotateZ, scale, type Vector } from '../../../core/geometry/vector';
import { itemAt } from '../../../core/lists';
import { UNITS_PER_PIXEL } from '../../../core/scene/snap';
import { fractionsOf, type LayerMaterials } from './layer-materials';

export type LayerObject = three.Mesh | three.Points;

function packed(triples: readonly (readonly number[])[]): Float32Array {
  const values = new Float32Array(3 * triples.length);
  triples.forEach((triple, index) => values.set(triple, 3 * index));
  return values;
}

const geometryOf = (points: readonly Vector[]): three.BufferGeometry =>
  new three.BufferGeometry().setAttribute('position', new three.BufferAttribute(packed(points), 3));

function facesObject(faces: readonly Face[], material: three.Material): LayerObject {
  const colours = faces.flatMap(({ corners, colour }) => corners.map(() => fractionsOf(colour)));
  const geometry = geometryOf(faces.flatMap(({ corners }) => corners));
  return new three.Mesh(
    geometry.setAttribute('color', new three.BufferAttribute(packed(colours), 3)),
    material,
  );
}

function facesOfArrow({ place, heading, size, colour }: Extract<Shape, { kind: 'arrow' }>): Face[] {
  const corner = (index: number) =>
    add(place, rotateZ(scale(itemAt(ARROW, index), UNITS_PER_PIXEL * size), heading));
  return [1, 2].map((second) => ({ corners: [corner(0), corner(second), corner(second + 1)], colour }));
}

function linesGeometry({ segments, paint }: Extract<Shape, { kind: 'lines' }>): LineSegmentsGeometry {
  const positions = new Float32Array(6 * segments.length);
  segments.forEach((ends, index) => ends.forEach((end, side) => positions.set(end, 6 * index + 3 * side)));
  const geometry = new LineSegmentsGeometry().setPositions(positions);
  if (typeof paint === 'number') return geometry;
  return geometry.setColors(paint.flatMap((colour) => [...fractionsOf(colour), ...fractionsOf(colour)]));
}

function objectOf(shape: Shape, materials: LayerMaterials): LayerObject | undefined {
  if (shape.kind === 'faces' && shape.faces.length > 0)
    return facesObject(shape.faces, materials.forFaces(shape.opacity));
  if (shape.kind === 'dots' && shape.places.length > 0)
    return new three.Points(geometryOf(shape.places), materials.forDots(shape));
  if (shape.kind === 'lines' && shape.segments.length > 0)
    return new LineSegments2(linesGeometry(shape), materials.forLines(shape));
  return undefined;
}

/** Labels are drawn by the page. Pictures and boxes belong to the flat map alone. */
export function objectsOfLayer(layer: Layer, materials: LayerMaterials): LayerObject[] {
  const arrows = layer.flatMap((shape) => (shape.kind === 'arrow' ? facesOfArrow(shape) : []));
  const objects = [
    ...layer.flatMap((shape) => objectOf(shape, materials) ?? []),
    ...(arrows.length > 0 ? [facesObject(arrows, materials.forFaces())] : []),
  ];
  return objects.map((object) =>
    Object.assign(object, { matrixAutoUpdate: false, matrixWorldAutoUpdate: false, frustumCulled: false }),
  );
}

export function disposeObjects(objects: readonly LayerObject[]): void {
  for (const { geometry } of objects) geometry.dispose();
}
