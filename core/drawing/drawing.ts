// A map as plain shapes, which the viewport draws and which SVG is written from. Places are in the world,
// with Y up; widths and sizes are in pixels, and stay the same at any zoom.
import type { Corners } from '../geometry/surface';
import { add, type Box, clamp, distance, lerp, scaleAndAdd, subtract, type Vector } from '../geometry/vector';
import { itemAt, range } from '../lists';
import { type Colour, mixColours, type Picture } from '../pictures/picture';
import type { Severity } from '../problem';

export interface Face {
  readonly corners: Corners;
  readonly colour: Colour;
}

export type Segment = readonly [from: Vector, to: Vector];

/** One colour, or one for each segment. */
export type LineColours = Colour | readonly Colour[];

export type Shape = { readonly opacity?: number } & (
  | { readonly kind: 'faces'; readonly faces: readonly Face[] }
  | { readonly kind: 'boxes'; readonly boxes: readonly Box[]; readonly colour: Colour }
  | {
      readonly kind: 'lines';
      readonly segments: readonly Segment[];
      readonly paint: LineColours;
      readonly width: number;
    }
  | {
      readonly kind: 'dots';
      readonly places: readonly Vector[];
      readonly colour: Colour;
      readonly radius: number;
      readonly isSquare?: boolean;
    }
  | {
      readonly kind: 'arrow';
      readonly place: Vector;
      readonly heading: number;
      readonly colour: Colour;
      readonly size: number;
    }
  | { readonly kind: 'label'; readonly place: Vector; readonly text: string }
  | {
      readonly kind: 'picture';
      readonly picture: Picture;
      readonly box: Box;
      readonly isNorthUp: boolean;
      readonly isSharp: boolean;
    }
);

/** A layer is redrawn only when it is a different array. */
export type Layer = readonly Shape[];

export const segmentsAlong = (places: readonly Vector[]): Segment[] =>
  places.slice(1).map((to, before) => [itemAt(places, before), to]);

export const polyline = (
  places: readonly Vector[],
  paint: LineColours,
  width: number,
  opacity = 1,
): Shape => ({
  kind: 'lines',
  segments: segmentsAlong(places),
  paint,
  width,
  opacity,
});

/** The most dashes in one segment, however long it is. */
const MAX_DASHES = 200;

export function dashed(segments: readonly Segment[], dash: number): Segment[] {
  return segments.flatMap(([from, to]) => {
    const count = Math.min(MAX_DASHES, Math.max(1, Math.round(distance(from, to) / dash / 2)));
    return range(0, count - 1).map((step): Segment => [
      lerp(from, to, (step + 0.25) / count),
      lerp(from, to, (step + 0.75) / count),
    ]);
  });
}

export const circle = (centre: Vector, radius: number): Vector[] =>
  range(0, 48)
    .map((step) => (step * Math.PI) / 24)
    .map((angle) => scaleAndAdd(centre, [Math.cos(angle), Math.sin(angle), 0], radius));

export function outlineOf({ min, max }: Box, z = 0): Vector[] {
  return [
    [min[0], min[1], z],
    [max[0], min[1], z],
    [max[0], max[1], z],
    [min[0], max[1], z],
    [min[0], min[1], z],
  ];
}

/** Dots with a rim, which makes them visible on any background. */
export function outlinedDots(
  places: readonly Vector[],
  colour: Colour,
  rim: Colour,
  radius: number,
  isSquare = false,
): Shape[] {
  return [
    { kind: 'dots', places, colour: rim, radius: radius + 1.25, isSquare },
    { kind: 'dots', places, colour, radius, isSquare },
  ];
}

/** The corners of an arrow of size 1 that points along +X. */
export const ARROW: readonly Vector[] = [
  [1, 0, 0],
  [-0.8, 0.7, 0],
  [-0.4, 0, 0],
  [-0.8, -0.7, 0],
];

/** A colour ramp from low to high. Its lightness increases, so it can be read without colour vision. */
export const RAMP: readonly Colour[] = [0x5b2bb5, 0xb12a90, 0xe1584e, 0xf89a20, 0xe6d520];

export function rampColour(t: number): Colour {
  const place = clamp(t || 0, 0, 1) * (RAMP.length - 1);
  const step = Math.min(RAMP.length - 2, Math.floor(place));
  return mixColours(itemAt(RAMP, step), itemAt(RAMP, step + 1), place - step);
}

/** Based on the Okabe-Ito palette, whose colours colour-blind users can distinguish. */
export const SERIES: readonly Colour[] = [0xcc79a7, 0xf0641e, 0x3aa7f0, 0x00b382, 0xe6b800, 0x8f7bff];

export const NOTE_COLOUR = 0xffe066;

/** Marks a selection on a textured surface. Few textures have it, where many have the theme's orange. */
export const SELECTION_COLOUR = 0x2ee6ff;

/** The colours of the theme that a drawing is made for. */
export interface MapColours {
  readonly paper: Colour;
  readonly ink: Colour;
  readonly faint: Colour;
  readonly accent: Colour;
  readonly error: Colour;
  readonly warning: Colour;
}

export const DARK: MapColours = {
  paper: 0x1b1c20,
  ink: 0xe6e5e3,
  faint: 0x8d8f97,
  accent: 0xf2934a,
  error: 0xff5a62,
  warning: 0xecc35c,
};
export const LIGHT: MapColours = {
  paper: 0xffffff,
  ink: 0x23211e,
  faint: 0x7c776f,
  accent: 0xb8470f,
  error: 0xc02630,
  warning: 0xb57b00,
};

/** The visible part of the world. */
export interface Frame {
  readonly centre: Vector;
  /** Pixels per world unit. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** Y points down, as in a mirrored race. */
  readonly isMirrored: boolean;
  /** Only shapes between these heights are drawn. */
  readonly heights: Heights;
}

export type Heights = readonly [low: number, high: number];

export const ALL_HEIGHTS: Heights = [-1e9, 1e9];

export function toScreen(frame: Frame, [x, y]: Vector): [number, number] {
  const { centre, scale, width, height, isMirrored } = frame;
  return [width / 2 + (x - centre[0]) * scale, height / 2 + (y - centre[1]) * scale * (isMirrored ? 1 : -1)];
}

export const isInView = ({ heights: [low, high] }: Pick<Frame, 'heights'>, [, , z]: Vector): boolean =>
  z >= low && z <= high;

export function fitToBox({ min, max }: Box, width: number, height: number, margin: number) {
  const scaleFor = (pixels: number, axis: 0 | 1): number =>
    Math.max(1, pixels - 2 * margin) / Math.max(1, max[axis] - min[axis]);
  return { centre: lerp(min, max, 0.5), scale: Math.min(scaleFor(width, 0), scaleFor(height, 1)) };
}

/** The smallest round length, in world units, that covers at least `pixels` on screen. */
export function roundLength(scale: number, pixels: number): number {
  const power = 10 ** Math.floor(Math.log10(pixels / scale));
  return power * ([1, 2, 5].find((times) => times * power * scale >= pixels) ?? 10);
}

/** A measuring grid over the visible area, at height `z`. */
export function gridLayer({ centre, scale, width, height }: Frame, z: number, { faint }: MapColours): Layer {
  const step = roundLength(scale, 40);
  const reach: Vector = [width / scale / 2, height / scale / 2, 0];
  const [[west, south], [east, north]] = [subtract(centre, reach), add(centre, reach)];
  const linesWithin = (from: number, to: number): number[] =>
    range(Math.ceil(from / step), Math.floor(to / step)).map((count) => count * step);
  const segments = [
    ...linesWithin(west, east).flatMap((x) => segmentsAlong([south, north].map((y) => [x, y, z]))),
    ...linesWithin(south, north).flatMap((y) => segmentsAlong([west, east].map((x) => [x, y, z]))),
  ];
  return [{ kind: 'lines', segments, paint: faint, width: 1, opacity: 0.18 }];
}

/** Markers for errors and warnings. Problems of severity `note` get none. */
export function problemMarks(marks: readonly { severity: Severity; at: Vector }[], theme: MapColours): Layer {
  return (['warning', 'error'] as const).flatMap((severity): Shape[] => {
    const places = marks.filter((mark) => mark.severity === severity).map(({ at }) => at);
    return [
      { kind: 'dots', places, colour: theme[severity], radius: 11, opacity: 0.3 },
      ...outlinedDots(places, theme[severity], theme.paper, 3),
    ];
  });
}

/** Notes are squares, so that they differ from problem markers in shape as well as colour. */
export const noteMarks = (places: readonly Vector[], colours: MapColours): Layer =>
  places.length === 0 ? [] : outlinedDots(places, NOTE_COLOUR, colours.ink, 5, true);
