// A 3D scene as plain data, with Z up. The 3D view, the software renderer and the exporters all work from it.
import type { Matrix, Quaternion } from '../geometry/matrix';
import type { Box, Vector } from '../geometry/vector';
import type { Colour, Picture } from '../pictures/picture';

/** Bytes, which are multiplied as they are, with no gamma. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

export const WHITE: Rgba = [255, 255, 255, 255];

export const rgbaOf = ([red = 255, green = 255, blue = 255, alpha = 255]: Iterable<number>): Rgba => [
  red,
  green,
  blue,
  alpha,
];

export const rgbaOfColour = (colour: Colour): Rgba => [
  colour >> 16,
  (colour >> 8) & 0xff,
  colour & 0xff,
  255,
];

export interface Texture {
  readonly name: string;
  readonly picture: Picture;
  /** Its clear pixels are left out, whatever the material says. */
  readonly isCutOut?: boolean;
  /** The path of the picture's file. */
  readonly file?: string;
}

export type BlendFactor =
  | 'zero'
  | 'one'
  | 'source colour'
  | 'target colour'
  | 'inverse source colour'
  | 'inverse target colour'
  | 'source alpha'
  | 'target alpha'
  | 'inverse source alpha'
  | 'inverse target alpha'
  | 'saturated source alpha';

export type Blend = readonly [source: BlendFactor, target: BlendFactor];

export const ORDINARY_BLEND: Blend = ['source alpha', 'inverse source alpha'];

/** A pixel is drawn if its alpha is from `min` to `max`, or else, if the test is inverted, if it is not. */
export interface AlphaTest {
  readonly min: number;
  readonly max: number;
  readonly isInverted?: boolean;
}

export interface Material {
  readonly name: string;
  readonly texture?: Texture;
  /** Multiplies the texture and the vertex colours. */
  readonly colour: Rgba;
  readonly usesVertexColours: boolean;
  /** From 0 to 255. It replaces the vertices' alpha. */
  readonly opacity?: number;
  /** Without this or an alpha test, alpha has no effect. */
  readonly blend?: Blend;
  readonly alphaTest?: AlphaTest;
  readonly side: 'front' | 'back' | 'both';
  /** One corner's colour covers the whole triangle. */
  readonly isFlat?: boolean;
  readonly isNearest?: boolean;
  readonly isClamped?: boolean;
  /** Takes the place of vertex colours on a geometry that has normals. */
  readonly lighting?: { readonly ambient: Rgba; readonly diffuse: Rgba };
  /** Faces are darkened by their slope, so that a shape in one colour can be made out. */
  readonly isShadedBySlope?: boolean;
  /** It stands in for a material that was not found. */
  readonly isMissing?: boolean;
  /** Where the material is defined. */
  readonly origin?: { readonly file: string; readonly token: number };
  /** The game's own definition, which an export carries along for the import. */
  readonly definition?: string;
  /** In an export and an import: the part's `ownMaterial`, if that is not this one. */
  readonly standsFor?: string;
}

export const plainMaterial = (name: string, colour = WHITE): Material => ({
  name,
  colour,
  usesVertexColours: true,
  side: 'front',
});

export const MISSING_GREY: Rgba = [160, 160, 160, 255];

export const missingMaterial = (name: string): Material => ({
  ...plainMaterial(name, MISSING_GREY),
  usesVertexColours: false,
  isShadedBySlope: true,
  isMissing: true,
});

export type AlphaMode = 'opaque' | 'cut-out' | 'blend';

/** The one colour that stands for a material in a 3D program. `isLit` is for vertices with normals. */
export const baseColourOf = ({ colour, lighting, usesVertexColours }: Material, isLit: boolean): Rgba =>
  isLit && usesVertexColours && lighting ? lighting.diffuse : colour;

export function alphaModeOf({ blend, alphaTest, texture }: Material): AlphaMode {
  if (blend) return 'blend';
  return alphaTest || texture?.isCutOut ? 'cut-out' : 'opaque';
}

export const NO_BONE = 0xffff;

/** Triangles, anticlockwise from the front. A UV of (0, 0) is the top left of a picture. */
export interface Geometry {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
  readonly uvs?: Float32Array;
  /** Four bytes a vertex. */
  readonly colours?: Uint8Array;
  readonly normals?: Float32Array;
  /** The one bone that each vertex follows. */
  readonly bones?: Uint16Array;
}

export const whiteColoursFor = ({ positions }: Geometry): Uint8Array =>
  new Uint8Array((4 * positions.length) / 3).fill(255);

/** The last key that has started is shown, and before the first, the last of all. */
export interface MaterialAnimation {
  readonly framesPerSecond: number;
  readonly frameCount: number;
  readonly keys: readonly { readonly frame: number; readonly material: Material }[];
}

export interface Part {
  readonly geometry: Geometry;
  readonly material: Material;
  readonly animation?: MaterialAnimation;
  /** The name that its model's file gives the material, where a scene may show another. */
  readonly ownMaterial?: string;
  /** Vertex colours that fade from each to the next in `ms`, in a loop. */
  readonly fades?: readonly { readonly ms: number; readonly colours: Uint8Array }[];
}

/** Relative to the parent, which comes earlier in the list. */
export interface Bone {
  readonly name: string;
  readonly parent?: number;
  readonly position: Vector;
  readonly rotation: Quaternion;
}

/** Values that are interpolated linearly, part by part. The times are in ms, and rise. */
export interface Keys {
  readonly times: readonly number[];
  readonly values: readonly (readonly number[])[];
}

export interface Clip {
  readonly name: string;
  /** The length of one loop. */
  readonly ms: number;
  /** One for each bone. Without keys, the bone stays at rest. */
  readonly channels: readonly { readonly position?: Keys; readonly rotation?: Keys }[];
}

/** The vertices of an entity with a rig are each in their own bone's space. */
export interface Rig {
  readonly bones: readonly Bone[];
  readonly clips: readonly Clip[];
  /** The clip that loops. Without one, the rest pose shows. */
  readonly clip?: Clip;
}

export interface Entity {
  readonly name: string;
  /** The path of its model's file. */
  readonly file?: string;
  readonly matrix: Matrix;
  /** They are drawn in this order. */
  readonly parts: readonly Part[];
  readonly rig?: Rig;
  /** Added to the UVs each second. */
  readonly scroll?: readonly [u: number, v: number];
  /** Its +X is turned to the camera: freely, or only about the axis. */
  readonly billboard?: { readonly axis?: Vector };
  /** It is placed relative to the camera, and drawn behind everything. */
  readonly isBackdrop?: boolean;
}

export interface Lights {
  readonly ambient: Vector;
  /** A direction is the way that the light shines. */
  readonly directional: readonly { readonly colour: Vector; readonly direction: Vector }[];
}

export interface Viewpoint {
  readonly eye: Vector;
  readonly target: Vector;
  readonly up: Vector;
  /** Vertical, in degrees. An orthographic view is as high as this makes it at the target. */
  readonly fieldOfView: number;
  readonly near: number;
  readonly far: number;
  readonly isOrthographic?: boolean;
}

export interface Scene3d {
  /** They are drawn in this order, and nothing is sorted. */
  readonly entities: readonly Entity[];
  /** Meshes that the game does not draw. */
  readonly collision?: readonly Entity[];
  readonly lights?: Lights;
  readonly cameras?: readonly { readonly name: string; readonly viewpoint: Viewpoint }[];
  /** For a landscape: the part that a first view should show. */
  readonly focus?: Box;
  /** Lines and places that only an export has. */
  readonly paths?: readonly { readonly name: string; readonly points: readonly Vector[] }[];
  readonly objects?: readonly {
    readonly name: string;
    readonly position: Vector;
    readonly heading?: number;
  }[];
}

/** The nodes under which an export puts what is not a model. An import leaves them out. */
export const GROUPS = { collision: 'Collision', paths: 'Paths', objects: 'Objects', backdrop: 'Backdrop' };

/** A scene that has no model is shown by its main collision mesh. */
export const visibleEntitiesOf = ({ entities, collision = [] }: Scene3d): readonly Entity[] =>
  entities.some(({ isBackdrop }) => !isBackdrop) ? entities : [...entities, ...collision.slice(0, 1)];

export const triangleCountOf = (parts: readonly Pick<Part, 'geometry'>[]): number =>
  parts.reduce((count, { geometry }) => count + geometry.indices.length / 3, 0);

/** Every material that a part shows at some time. */
export const materialsOfPart = ({ material, animation }: Part): Material[] =>
  animation?.keys.map((key) => key.material) ?? [material];
