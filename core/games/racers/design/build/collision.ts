// What cars drive on and run into. See section 5 of docs/formats/racers-new-track.md.
import { type Corners, quad, type Triangle, triangleOf } from '../../../../geometry/surface';
import { scaleAndAdd, UP } from '../../../../geometry/vector';
import { getOrInsert } from '../../../../lists';
import { formatFloats } from '../../tokens/entries';
import { type Stretch, SURFACES } from '../design';
import { clearancesOf, type Layout, stretchOf } from '../road/layout';

const WALL = { below: 2, above: 12 };
/** The game's defaults, which a grip of 100 stands for. */
const DEFAULT = { friction: 0.25, sidewaysGrip: 3 };

type Surfacing = Pick<Stretch, 'surface' | 'grip'>;

export class CollisionMesh {
  readonly triangles: Triangle[] = [];
  /** The keys of each material's entry in the TMB, by its name. */
  readonly surfaces = new Map<string, string>();

  #numberOf(name: string, keys: () => string): number {
    getOrInsert(this.surfaces, name, keys);
    return [...this.surfaces.keys()].indexOf(name);
  }

  addFloor(corners: Corners, { surface, grip }: Surfacing): void {
    const share = grip / 100;
    const keys = (): string =>
      share === 1
        ? ''
        : `k_33 ${formatFloats([share * DEFAULT.friction])} k_34 ${formatFloats([share * DEFAULT.sidewaysGrip])}`;
    this.triangles.push(
      triangleOf(
        corners,
        this.#numberOf(grip === SURFACES[surface].grip ? surface : `${surface}${grip}`, keys),
      ),
    );
  }

  /** A wall stops a car only from its front. */
  addWall(corners: Corners): void {
    this.triangles.push(
      triangleOf(
        corners,
        this.#numberOf('wall', () => ''),
      ),
    );
  }

  addFloorsOf({ surface }: Layout): this {
    for (const { corners, span } of surface.triangles) this.addFloor(corners, stretchOf(span));
    return this;
  }

  /** A wall under a bridge ends below the deck, where it would stop the cars above. */
  addWallsOf(layout: Layout): this {
    const headroomAt = clearancesOf(layout, 1);
    for (const edge of layout.edges.filter(({ hasWall }) => hasWall)) {
      const [{ from, to }, height] = [edge, Math.min(WALL.above, headroomAt(edge) - 1)];
      const corners = quad(
        scaleAndAdd(from, UP, -WALL.below),
        scaleAndAdd(to, UP, -WALL.below),
        scaleAndAdd(to, UP, height),
        scaleAndAdd(from, UP, height),
        0,
      );
      for (const triangle of corners) this.addWall(triangle.corners);
    }
    return this;
  }
}
