// The materials of a map's shapes in the 3D view. As on the map, lines and dots are sized in pixels.
import * as three from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import type { Shape } from '../../../core/drawing/drawing';
import { getOrInsert } from '../../../core/lists';
import type { Colour } from '../../../core/pictures/picture';
import { rgbaOfColour } from '../../../core/scene/scene';
import { UNITS_PER_PIXEL } from '../../../core/scene/snap';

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

export const fractionsOf = (colour: Colour): number[] =>
  rgbaOfColour(colour)
    .slice(0, 3)
    .map((byte) => byte / 255);

/** A drag makes new shapes in every frame, in the same few styles. three.js is slow to set up a material, so each is kept. */
export class LayerMaterials {
  readonly screen = { screenHeight: { value: 1 }, pixelRatio: { value: 1 } };
  readonly #faces = new Map<number, three.MeshBasicMaterial>();
  readonly #lines = new Map<string, LineMaterial>();
  readonly #dots = new Map<string, three.ShaderMaterial>();

  forFaces(opacity = 1): three.MeshBasicMaterial {
    return getOrInsert(
      this.#faces,
      opacity,
      () => new three.MeshBasicMaterial({ ...OVER_SURFACES, vertexColors: true, opacity }),
    );
  }

  forLines({ paint, width, opacity = 1 }: Extract<Shape, { kind: 'lines' }>): LineMaterial {
    const colouring = typeof paint === 'number' ? { color: paint } : { vertexColors: true };
    return getOrInsert(
      this.#lines,
      [colouring.color, width, opacity].join(),
      () => new LineMaterial({ ...OVER_SURFACES, ...colouring, linewidth: width, opacity }),
    );
  }

  forDots({ colour, radius, isSquare, opacity = 1 }: Extract<Shape, { kind: 'dots' }>): three.ShaderMaterial {
    return getOrInsert(this.#dots, [colour, radius, isSquare, opacity].join(), () => {
      const uniforms = {
        ...this.screen,
        pixels: { value: radius },
        units: { value: isSquare ? UNITS_PER_PIXEL * radius : 0 },
        colour: { value: [...fractionsOf(colour), opacity] },
      };
      const shaders = { vertexShader: DOT_VERTEX, fragmentShader: DOT_FRAGMENT };
      return new three.ShaderMaterial({ ...OVER_SURFACES, ...shaders, uniforms });
    });
  }

  dispose(): void {
    for (const made of [this.#faces, this.#lines, this.#dots])
      for (const each of made.values()) each.dispose();
  }
}
