// The colour of each vertex, by which the texture is then multiplied.
import { pointAt } from '../geometry/matrix';
import { clamp, dot, mix, normalize, type Vector } from '../geometry/vector';
import { itemAt, itemAtWrapped } from '../lists';
import { type Lights, type Material, type Part, whiteColoursFor } from './scene';

type Lighting = NonNullable<Material['lighting']>;

/** A scene without lights shows the material's ambient colour. */
function litColour({ ambient, diffuse }: Lighting, normal: Vector, lights: Lights | undefined): number[] {
  return ambient.map((own, channel) => {
    if (!lights || channel === 3) return own;
    const base = (itemAt(lights.ambient, channel) * own) / 256;
    const lit = lights.directional.reduce(
      (sum, { colour, direction }) =>
        sum - ((itemAt(colour, channel) * itemAt(diffuse, channel)) / 256) * dot(normal, direction),
      base,
    );
    return clamp(lit, base, 255);
  });
}

function fadedColours(fades: NonNullable<Part['fades']>, ms: number): Uint8Array {
  let time = ms % (fades.reduce((total, fade) => total + fade.ms, 0) || 1);
  let index = 0;
  while (index < fades.length - 1 && time >= itemAt(fades, index).ms) time -= itemAt(fades, index++).ms;
  const [from, to] = [itemAt(fades, index), itemAtWrapped(fades, index + 1)];
  return from.colours.map((byte, at) => mix(byte, to.colours[at] ?? 0, time / (from.ms || 1)));
}

function ownColours({ geometry, material, fades }: Part, lights: Lights | undefined, ms: number): Uint8Array {
  const { normals, colours } = geometry;
  const { usesVertexColours, lighting } = material;
  if (fades) return fadedColours(fades, ms);
  if (usesVertexColours && colours) return colours.slice();
  const result = whiteColoursFor(geometry);
  if (usesVertexColours && normals && lighting) {
    for (let vertex = 0; vertex < normals.length / 3; vertex++)
      result.set(litColour(lighting, pointAt(normals, vertex), lights), 4 * vertex);
  }
  return result;
}

/** Four bytes a vertex. The part's normals must be in the space of the lights. */
export function vertexColoursOf(part: Part, lights?: Lights, ms = 0): Uint8Array {
  const { colour, opacity } = part.material;
  const colours = ownColours(part, lights, ms);
  if (colour.some((byte) => byte !== 255))
    colours.forEach((byte, at) => (colours[at] = Math.round((byte * (colour[at % 4] ?? 0)) / 255)));
  if (opacity !== undefined) for (let at = 3; at < colours.length; at += 4) colours[at] = opacity;
  return colours;
}

/** The direction to the light of `slopeShade`. It is off every axis, so that the sides of a box all differ. */
export const SLOPE_LIGHT = normalize([0.45, 0.25, 0.86]);
export const SLOPE_SHADE = { base: 0.7, range: 0.3 };

/** A brightness from 0.4 to 1, for a unit normal. */
export const slopeShade = (normal: Vector): number =>
  SLOPE_SHADE.base + SLOPE_SHADE.range * dot(normal, SLOPE_LIGHT);
