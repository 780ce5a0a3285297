// A track's collision mesh, sorted into what a car drives on and what it hits. The files say neither.
import { Surface, type Triangle } from '../../../geometry/surface';
import { scaleAndAdd, UP, type Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import type { EntryFile } from '../tokens/entries';
import type { CollisionFile } from './bvb';

/** A normal at least this upright is a floor's, and one as far the other way a ceiling's. */
export const FLOOR_SLOPE = 0.5;
/** A car hits with its body, and rides over anything lower. */
const BODY_HEIGHT = 1.5;
/** No car fits between floors that are closer than this. */
const CAR_HEIGHT = 4;
/** A floor further above a place than this is another deck, such as a bridge. */
export const LEDGE = 8;

const TMB = { list: 0x27, notSolid: 0x37, drag: 0x36, friction: 0x33, grip: 0x34 };
const USUAL = { friction: 0.25, grip: 3 };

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

/** A material that the TMB does not name is solid, and has the usual values. */
function materialNamed(name: string, surfaces: EntryFile | undefined): Material {
  const entry = surfaces?.top.records(TMB.list).find(({ strings }) => strings[0] === name);
  const [friction, grip] = [
    entry?.number(TMB.friction) ?? USUAL.friction,
    entry?.number(TMB.grip) ?? USUAL.grip,
  ];
  return {
    name,
    isSolid: !entry?.child(TMB.notSolid),
    isSlow: (entry?.number(TMB.drag) ?? 0) > 0,
    isSlippery: friction < USUAL.friction / 2 || grip < USUAL.grip / 2,
  };
}

export class Ground {
  readonly materials: readonly Material[];
  readonly floors: Surface;
  readonly walls: Surface;
  /** What cars drive through. */
  readonly veils: readonly Triangle[];

  constructor(
    readonly collision: CollisionFile,
    surfaces: EntryFile | undefined,
  ) {
    this.materials = collision.materials.map((name) => materialNamed(name, surfaces));
    const solid = collision.triangles.filter((triangle) => this.materialOf(triangle).isSolid);
    this.floors = new Surface(solid.filter(({ normal }) => normal[2] >= FLOOR_SLOPE));
    this.walls = new Surface(solid.filter(({ normal }) => Math.abs(normal[2]) < FLOOR_SLOPE));
    this.veils = collision.triangles.filter((triangle) => !this.materialOf(triangle).isSolid);
  }

  materialOf({ material }: Triangle): Material {
    return itemAt(this.materials, material);
  }

  /** The highest floor under a place, or at most `above` over it. */
  floorAt(place: Vector, above = LEDGE): Floor | undefined {
    return this.floorsAt(place).find(({ z }) => z <= place[2] + above);
  }

  /** The floor that something stands on or floats over, or else one that it has sunk into. */
  floorUnder(place: Vector): Floor | undefined {
    return this.floorAt(place, 0) ?? this.floorAt(place);
  }

  /** At any height, the highest first. */
  floorsAt([x, y]: Vector): Floor[] {
    return this.floors
      .over(x, y)
      .map(({ z, triangle }) => ({ z, normal: triangle.normal, material: this.materialOf(triangle) }));
  }

  /** Those that a car fits on: at the foot of a ramp, it cannot stay on the ground that runs on underneath. */
  decksAt(place: Vector): Floor[] {
    return this.floorsAt(place).filter(
      ({ z }, index, all) => (all[index - 1]?.z ?? Infinity) > z + CAR_HEIGHT,
    );
  }

  /** How far along a step on the floor a car would hit a wall. */
  wallBetween(from: Vector, to: Vector): number | undefined {
    return this.walls.crossed(scaleAndAdd(from, UP, BODY_HEIGHT), scaleAndAdd(to, UP, BODY_HEIGHT))[0]?.share;
  }
}
