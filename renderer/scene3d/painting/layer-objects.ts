// A map's shapes in the 3D view. As on the map, lines and dots are sized in pixels.
import * as three from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import { ARROW, type Face, type Layer, type Shape } from '../../../core/drawing/drawing';
import { add, rotateZ, scale } from '../../../core/geometry/vector';
import { itemAt } from '../../../core/lists';
import type { Colour } from '../../../core/pictures/picture';
import { rgbaOfColour } from '../../../core/scene/scene';
import { UNITS_PER_PIXEL } from '../../../core/scene/snap';

export type LayerObject = (three.Mesh | three.Points) & { material: three.Material };

const OVER_SURFACES = { transparent: true, depthWrite: false, side: three.DoubleSide, forceSinglePass: true };

const DOT_VERTEX = `
uniform float pixels, units, screenHeight, pixelRatio;
void main() {
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  float scale = 0.5 * screenHeight * projectionMatrix[1][1] / gl_Position.w;
  gl_PointSize = 2.0 * pixelRatio * max(pixels, units * scale);
}`;

const DOT_FRAGMENT = `
uniform vec4 colour;
uniform float units;
void main() {
  if (units == 0.0 && length(gl_PointCoord - 0.5) > 0.5) discard;
  gl_FragColor = colour;
}`;

/** Shared by all dots of a view. */
export interface ScreenUniforms {
  readonly screenHeight: three.IUniform<number>;
  readonly pixelRatio: three.IUniform<number>;
}

const fractionsOf = (colour: Colour): number[] =>
  rgbaOfColour(colour)
    .slice(0, 3)
    .map((byte) => byte / 255);

const geometryOf = (points: readonly (readonly number[])[]): three.BufferGeometry =>
  new three.BufferGeometry().setAttribute('position', new three.Float32BufferAttribute(points.flat(), 3));

function facesObject(faces: readonly Face[], opacity: number): LayerObject {
  const colours = faces.flatMap(({ corners, colour }) => corners.flatMap(() => fractionsOf(colour)));
  const geometry = geometryOf(faces.flatMap(({ corners }) => corners)).setAttribute(
    'color',
    new three.Float32BufferAttribute(colours, 3),
  );
  return new three.Mesh(
    geometry,
    new three.MeshBasicMaterial({ ...OVER_SURFACES, vertexColors: true, opacity }),
  );
}

function facesOfArrow({ place, heading, size, colour }: Extract<Shape, { kind: 'arrow' }>): Face[] {
  const corner = (index: number) =>
    add(place, rotateZ(scale(itemAt(ARROW, index), UNITS_PER_PIXEL * size), heading));
  return [1, 2].map((second) => ({ corners: [corner(0), corner(second), corner(second + 1)], colour }));
}

function linesObject({
  segments,
  paint,
  width,
  opacity = 1,
}: Extract<Shape, { kind: 'lines' }>): LayerObject {
  const positions = new Float32Array(6 * segments.length);
  segments.forEach((ends, index) => ends.forEach((end, side) => positions.set(end, 6 * index + 3 * side)));
  const geometry = new LineSegmentsGeometry().setPositions(positions);
  if (typeof paint !== 'number')
    geometry.setColors(paint.flatMap((colour) => [...fractionsOf(colour), ...fractionsOf(colour)]));
  const colouring = typeof paint === 'number' ? { color: paint } : { vertexColors: true };
  return new LineSegments2(
    geometry,
    new LineMaterial({ ...OVER_SURFACES, ...colouring, linewidth: width, opacity }),
  );
}

function objectOf(shape: Shape, screen: ScreenUniforms): LayerObject | undefined {
  const { opacity = 1 } = shape;
  if (shape.kind === 'faces') return facesObject(shape.faces, opacity);
  if (shape.kind === 'dots' && shape.places.length > 0) {
    const uniforms = {
      ...screen,
      pixels: { value: shape.radius },
      units: { value: shape.isSquare ? UNITS_PER_PIXEL * shape.radius : 0 },
      colour: { value: [...fractionsOf(shape.colour), opacity] },
    };
    return new three.Points(
      geometryOf(shape.places),
      new three.ShaderMaterial({
        ...OVER_SURFACES,
        uniforms,
        vertexShader: DOT_VERTEX,
        fragmentShader: DOT_FRAGMENT,
      }),
    );
  }
  return shape.kind === 'lines' && shape.segments.length > 0 ? linesObject(shape) : undefined;
}

/** Labels are drawn by the page. Pictures and boxes belong to the flat map alone. */
export function objectsOfLayer(layer: Layer, screen: ScreenUniforms): LayerObject[] {
  const arrows = layer.flatMap((shape) => (shape.kind === 'arrow' ? facesOfArrow(shape) : []));
  const objects = [
    ...layer.flatMap((shape) => objectOf(shape, screen) ?? []),
    ...(arrows.length > 0 ? [facesObject(arrows, 1)] : []),
  ];
  return objects.map((object) =>
    Object.assign(object, { matrixAutoUpdate: false, matrixWorldAutoUpdate: false, frustumCulled: false }),
  );
}

export function disposeObject({ geometry, material }: LayerObject): void {
  geometry.dispose();
  material.dispose();
}
