// What the track designer edits. See docs/new-tracks.md for the file that holds it.
import type { Vector } from '../../../geometry/vector';
import type { BrickColour } from '../track/objects';

/** The grip is in percent of the game's default. A name and a grip together must fit a material's 8 characters. */
export const SURFACES = {
  road: { title: 'Road', grip: 100, colour: 0x7c808a },
  wood: { title: 'Planks', grip: 90, colour: 0x9c6f48 },
  dirt: { title: 'Dirt', grip: 70, colour: 0xa87848 },
  sand: { title: 'Sand', grip: 55, colour: 0xd9bd7c },
  ice: { title: 'Ice', grip: 25, colour: 0x8fc6e8 },
};
export type SurfaceName = keyof typeof SURFACES;
export const SURFACE_NAMES = Object.keys(SURFACES) as SurfaceName[];

export const WALLS = ['both', 'left', 'right', 'none'] as const;
export const THEME_NAMES = ['meadow', 'desert', 'snow'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** The road from one point to the next. */
export interface Stretch {
  readonly surface: SurfaceName;
  readonly grip: number;
  readonly walls: (typeof WALLS)[number];
}

export interface DesignPoint extends Stretch {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly width: number;
  /** In degrees. Positive raises the right side. */
  readonly bank: number;
}

/** A position on the loop: a point's number, plus the fraction of the way from it to the next. */
export type LoopPosition = number;

export interface Shortcut {
  readonly from: LoopPosition;
  readonly to: LoopPosition;
  /** Its two ends are on the loop, and are not among these. */
  readonly points: readonly DesignPoint[];
}

export interface BrickRow {
  readonly at: LoopPosition;
  /** From left to right. */
  readonly colours: readonly BrickColour[];
}

export interface Scenery {
  /** The name of one of our models, or a model's file. */
  readonly model: string;
  readonly x: number;
  readonly y: number;
  /** Its height above the ground. */
  readonly lift: number;
  /** In degrees, anticlockwise from +X. */
  readonly heading: number;
  readonly scale: number;
}

export const TEXTURE_ROLES = ['road', 'wall', 'ground'] as const;
export type TextureRole = (typeof TEXTURE_ROLES)[number];

/** A track of the game that lends its sky and textures. A texture that is not named is chosen by where it is used. */
export type BorrowedLook = { readonly track: string } & Partial<Readonly<Record<TextureRole, string>>>;

/** The keys of the race's bricks and the time trial's, in the order of the game's two layouts. */
export const BRICK_LAYOUTS = ['bricks', 'trialBricks'] as const;
export type BrickLayout = (typeof BRICK_LAYOUTS)[number];

/** A layout without rows of its own has them placed automatically. */
export interface Design extends Partial<Readonly<Record<BrickLayout, readonly BrickRow[]>>> {
  readonly name: string;
  readonly points: readonly DesignPoint[];
  readonly start: LoopPosition;
  readonly shortcuts: readonly Shortcut[];
  readonly theme: ThemeName;
  readonly textures?: BorrowedLook;
  /** Whether the theme's trees and rocks are scattered along the road. */
  readonly scatter: boolean;
  readonly scenery: readonly Scenery[];
  /** The folder of the track that lends its music and the names of the game's shared files. */
  readonly like?: string;
}

/** What each number may be. Within these, a design may still get warnings. */
export const RANGES = {
  x: { min: -30_000, max: 30_000 },
  y: { min: -30_000, max: 30_000 },
  z: { min: -5000, max: 5000 },
  width: { min: 12, max: 400 },
  bank: { min: -85, max: 85 },
  grip: { min: 5, max: 300 },
  lift: { min: -5000, max: 5000 },
  heading: { min: -360, max: 360 },
  scale: { min: 0.01, max: 1000 },
};

/** A RAB's title holds 63 characters. Beyond the length, the collision mesh outgrows the game's 16-bit numbers. */
export const DESIGN_LIMITS = {
  name: 63,
  points: 5000,
  shortcuts: 20,
  rows: 500,
  bricksInRow: 12,
  scenery: 2000,
  length: 80_000,
};

export const DEFAULT_POINT: DesignPoint = {
  x: 0,
  y: 0,
  z: 0,
  width: 60,
  bank: 0,
  surface: 'road',
  grip: SURFACES.road.grip,
  walls: 'both',
};

export const newDesign = (name: string, points: readonly DesignPoint[]): Design => ({
  name,
  points,
  start: 0,
  shortcuts: [],
  theme: 'meadow',
  scatter: true,
  scenery: [],
});

export const placeOf = ({ x, y, z }: DesignPoint): Vector => [x, y, z];

/** A point of the loop, or of the shortcut with that number. */
export interface PointId {
  readonly index: number;
  readonly shortcut?: number;
}

export const pointsIn = (design: Design, shortcut: number | undefined): readonly DesignPoint[] =>
  shortcut === undefined ? design.points : (design.shortcuts[shortcut]?.points ?? []);

export const pointTitle = ({ index, shortcut }: PointId): string =>
  shortcut === undefined ? `point ${index}` : `point ${index} of shortcut ${shortcut}`;
