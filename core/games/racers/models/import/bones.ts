// Ties imported vertices to the bones of the skeleton that the model already has.
import { IDENTITY, invert, type Matrix } from '../../../../geometry/matrix';
import { foldCase } from '../../../../paths';
import { moveVertices } from '../../../../scene/geometry';
import {
  type ImportedMesh,
  type ImportedNode,
  lineageOf,
  withoutCopyNumber,
} from '../../../../scene/imported';
import { applyBones, boneMatrices } from '../../../../scene/pose';
import { type Bone, type Geometry, NO_BONE } from '../../../../scene/scene';

export class BoneBinder {
  /** The vertices that had no bone of the skeleton's, and were given that of the nearest old vertex. */
  guessed = 0;
  readonly oldAtRest: readonly Geometry[];
  readonly #fromRest: Matrix[];

  /** Without the skeleton, `bones` is empty, and vertices stay where they are. */
  constructor(
    private readonly bones: readonly Bone[],
    old: readonly Geometry[],
  ) {
    const rest = boneMatrices({ bones });
    this.#fromRest = rest.map(invert);
    this.oldAtRest = old.map((geometry) => applyBones(geometry, rest));
  }

  /** The geometry must be in the rest pose. Its vertices are moved into their bones' spaces. */
  bind({ node, joints }: ImportedMesh, geometry: Geometry): Geometry {
    const [ofJoint, ofMesh] = [
      joints?.map((joint) => this.#boneOf(joint)),
      node.parent && this.#boneOf(node.parent),
    ];
    const bones = new Uint16Array(geometry.positions.length / 3).map(
      (_, vertex) =>
        ofJoint?.[geometry.bones?.[vertex] ?? -1] ?? ofMesh ?? this.#nearestBone(geometry.positions, vertex),
    );
    return moveVertices({ ...geometry, bones }, this.#fromRest, (vertex) => bones[vertex] ?? 0, IDENTITY);
  }

  /** A joint that the skeleton lacks counts as its nearest ancestor that it has. */
  #boneOf(joint: ImportedNode): number | undefined {
    for (const { name } of lineageOf(joint)) {
      const exact = this.bones.findIndex((bone) => bone.name === withoutCopyNumber(name));
      const index =
        exact >= 0
          ? exact
          : this.bones.findIndex((bone) => foldCase(bone.name) === foldCase(withoutCopyNumber(name)));
      if (index >= 0) return index;
    }
    return undefined;
  }

  #nearestBone(points: Float32Array, vertex: number): number {
    const [x = 0, y = 0, z = 0] = points.subarray(3 * vertex, 3 * vertex + 3);
    let [best, nearest] = [0, Infinity];
    for (const { positions, bones } of this.oldAtRest) {
      for (let at = 0; at < positions.length; at += 3) {
        const apart =
          ((positions[at] ?? 0) - x) ** 2 +
          ((positions[at + 1] ?? 0) - y) ** 2 +
          ((positions[at + 2] ?? 0) - z) ** 2;
        const bone = bones?.[at / 3] ?? NO_BONE;
        if (apart < nearest && bone !== NO_BONE) [best, nearest] = [bone, apart];
      }
    }
    this.guessed++;
    return best;
  }
}
