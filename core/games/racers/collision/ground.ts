// A track's collision mesh, sorted into floors and walls. The files do not mark which is which.
import { Surface, type Triangle } from '../../../geometry/surface';
import { scaleAndAdd, UP, type Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import type { EntryFile } from '../tokens/entries';
import type { CollisionFile } from './bvb';

/** A triangle is a floor if its normal's Z is at least this, and a ceiling if it is at most the negative. */
export const FLOOR_SLOPE = 0.5;
/** Walls are tested at this height, since a car rides over anything lower. */
const BODY_HEIGHT = 1.5;
/** No car fits between floors that are closer than this. */
const CAR_HEIGHT = 4;
/** A floor further above a place than this is another deck, such as a bridge. */
export const DECK_SEPARATION = 8;

const TMB = { list: 0x27, notSolid: 0x37, drag: 0x36, friction: 0x33, grip: 0x34 };
const DEFAULT = { friction: 0.25, grip: 3 };

export interface Material {
  readonly name: string;
  readonly isSolid: boolean;
  readonly isSlow: boolean;
  readonly isSlippery: boolean;
}

export interface Floor {
  readonly z: number;
  readonly normal: Vector;
  readonly material: Material;
}

/** A material that the TMB does not list is solid, and has the default values. */
function readMaterial(name: string, surfaces: EntryFile | undefined): Material {
  const entry = surfaces?.top.records(TMB.list).find(({ strings }) => strings[0] === name);
  const friction = entry?.number(TMB.friction) ?? DEFAULT.friction;
  const grip = entry?.number(TMB.grip) ?? DEFAULT.grip;
  return {
    name,
    isSolid: !entry?.child(TMB.notSolid),
    isSlow: (entry?.number(TMB.drag) ?? 0) > 0,
    isSlippery: friction < DEFAULT.friction / 2 || grip < DEFAULT.grip / 2,
  };
}

export class Ground {
  readonly materials: readonly Material[];
  readonly floors: Surface;
  readonly walls: Surface;
  /** The triangles that cars drive through. */
  readonly passable: readonly Triangle[];

  constructor(
    readonly collision: CollisionFile,
    surfaces: EntryFile | undefined,
  ) {
    this.materials = collision.materials.map((name) => readMaterial(name, surfaces));
    const solid = collision.triangles.filter((triangle) => this.materialOf(triangle).isSolid);
    this.floors = new Surface(solid.filter(({ normal }) => normal[2] >= FLOOR_SLOPE));
    this.walls = new Surface(solid.filter(({ normal }) => Math.abs(normal[2]) < FLOOR_SLOPE));
    this.passable = collision.triangles.filter((triangle) => !this.materialOf(triangle).isSolid);
  }

  materialOf({ material }: Triangle): Material {
    return itemAt(this.materials, material);
  }

  /** The highest floor under a place, or at most `above` over it. */
  floorAt(place: Vector, above = DECK_SEPARATION): Floor | undefined {
    return this.floorsAt(place).find(({ z }) => z <= place[2] + above);
  }

  /** The floor that something stands on or floats over, or else one that it has sunk into. */
  floorUnder(place: Vector): Floor | undefined {
    return this.floorAt(place, 0) ?? this.floorAt(place);
  }

  /** All floors at a map position, the highest first. */
  floorsAt([x, y]: Vector): Floor[] {
    return this.floors
      .over(x, y)
      .map(({ z, triangle }) => ({ z, normal: triangle.normal, material: this.materialOf(triangle) }));
  }

  /** The floors that a car fits on. At the foot of a ramp, this leaves out the ground that runs on underneath. */
  decksAt(place: Vector): Floor[] {
    return this.floorsAt(place).filter(
      ({ z }, index, all) => (all[index - 1]?.z ?? Infinity) > z + CAR_HEIGHT,
    );
  }

  /** The fraction of a step at which a car would hit a wall, if it does. */
  wallBetween(from: Vector, to: Vector): number | undefined {
    return this.walls.crossed(scaleAndAdd(from, UP, BODY_HEIGHT), scaleAndAdd(to, UP, BODY_HEIGHT))[0]?.t;
  }
}
