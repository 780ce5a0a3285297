// One entity on the graphics card. A frame changes only what moves.
// Its parts share one set of buffers, since three.js checks and binds every set again in each frame.
import * as three from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { type Matrix, multiply } from '../../../core/geometry/matrix';
import { type Vector, vectorOf } from '../../../core/geometry/vector';
import { joinGeometries, transformGeometry } from '../../../core/scene/geometry';
import { itemAt } from '../../../core/lists';
import { applyBones, boneMatrices, materialAt, matrixOf } from '../../../core/scene/pose';
import {
  type Entity,
  type Geometry,
  type Lights,
  type Material,
  type Part,
  type Viewpoint,
} from '../../../core/scene/scene';
import { vertexColoursOf } from '../../../core/scene/shading';
import { asDrawn, SIDES, type SurfaceMaterials, type SurfaceOptions } from './surface-material';

export interface EntityFrame {
  readonly ms: number;
  readonly viewpoint: Viewpoint;
  readonly lights?: Lights;
  readonly isWireframe: boolean;
  readonly showsBackFaces: boolean;
}

/** three.js would otherwise work out every matrix again in each frame. */
const PLACED_BY_HAND = { matrixAutoUpdate: false, matrixWorldAutoUpdate: false };

export interface Hit {
  readonly entity: Entity;
  readonly part: Part;
  /** Among the part's. */
  readonly triangle: number;
  readonly place: Vector;
  readonly distance: number;
}

const UNDRAWN = new three.MeshBasicMaterial({ visible: false });

/** Where a part is in the buffers, and what they now hold of it. */
interface Slot {
  readonly part: Part;
  readonly firstVertex: number;
  readonly firstCorner: number;
  posed: Geometry;
  shown?: Material;
}

function slotsOf(parts: readonly Part[]): Slot[] {
  let [firstVertex, firstCorner] = [0, 0];
  return parts.map((part) => {
    const slot = { part, firstVertex, firstCorner, posed: part.geometry };
    firstVertex += part.geometry.positions.length / 3;
    firstCorner += part.geometry.indices.length;
    return slot;
  });
}

export class EntityMesh {
  /** It has a group and a material for each part. */
  readonly mesh: three.Mesh<three.BufferGeometry, three.ShaderMaterial[]>;
  readonly #slots: readonly Slot[];
  readonly #options: SurfaceOptions;
  readonly #positions: three.BufferAttribute;
  readonly #tints: three.BufferAttribute;
  #posedAt: number | undefined;
  #tree: MeshBVH | undefined;
  #edges: three.Mesh | undefined;

  constructor(
    readonly entity: Entity,
    private readonly materials: SurfaceMaterials,
    readonly isOverlay: boolean,
  ) {
    const { parts, rig, scroll = [0, 0], isBackdrop = false } = entity;
    const { positions, uvs, colours, indices } = joinGeometries(parts.map(({ geometry }) => geometry));
    this.#slots = slotsOf(parts);
    this.#options = { scroll, isBackdrop, isOverlay };
    this.#positions = new three.BufferAttribute(positions, 3);
    this.#tints = new three.BufferAttribute(colours, 4, true);
    const geometry = new three.BufferGeometry()
      .setIndex(new three.BufferAttribute(indices, 1))
      .setAttribute('position', this.#positions)
      .setAttribute('uv', new three.BufferAttribute(uvs, 2))
      .setAttribute('tint', this.#tints);
    for (const [index, { part, firstCorner }] of this.#slots.entries())
      geometry.addGroup(firstCorner, part.geometry.indices.length, index);
    // The bounds of posed vertices are not kept up to date, and a backdrop is drawn however far away it is.
    const frustumCulled = !rig && !isBackdrop;
    this.mesh = Object.assign(new three.Mesh(geometry, []), PLACED_BY_HAND, { frustumCulled });
  }

  /** `placement` moves the whole entity, as a race does a car. */
  update(frame: EntityFrame, placement?: Matrix): void {
    const own = matrixOf(this.entity, frame.viewpoint);
    const matrix = placement ? multiply(placement, own) : own;
    this.mesh.matrixWorld.fromArray(matrix);
    const hasMoved = this.#pose(frame.ms);
    this.#slots.forEach((slot, index) => this.#shade(slot, index, frame, matrix, hasMoved));
  }

  /** Draws the triangles as lines, for each part that is given a material. */
  edgesIn(materialOf: (part: Part) => three.Material | undefined): three.Mesh {
    const { geometry, matrixWorld, frustumCulled } = this.mesh;
    this.#edges ??= Object.assign(new three.Mesh(geometry), PLACED_BY_HAND, { matrixWorld, frustumCulled });
    this.#edges.material = this.entity.parts.map((part) => materialOf(part) ?? UNDRAWN);
    return this.#edges;
  }

  /** The tree is built at the first ray, and leaves the order of the triangles alone. */
  cast(ray: three.Ray): Hit | undefined {
    const { geometry, matrixWorld, material } = this.mesh;
    if (!geometry.index?.count) return undefined;
    this.#tree ??= new MeshBVH(geometry, { indirect: true, setBoundingBox: false });
    const hit = this.#tree.raycastFirst(ray.clone().applyMatrix4(matrixWorld.clone().invert()), material);
    if (!hit?.face) return undefined;
    const { part, firstCorner } = itemAt(this.#slots, hit.face.materialIndex);
    const point = hit.point.applyMatrix4(matrixWorld);
    return {
      entity: this.entity,
      part,
      triangle: (hit.faceIndex ?? 0) - firstCorner / 3,
      place: vectorOf(point),
      // An overlay that lies on a surface is drawn over it.
      distance: point.distanceTo(ray.origin) * (this.isOverlay ? 0.999 : 1),
    };
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }

  /** Returns whether the bones have moved. */
  #pose(ms: number): boolean {
    const { rig } = this.entity;
    const time = rig?.clip ? ms : 0;
    if (!rig || time === this.#posedAt) return false;
    const bones = boneMatrices(rig, time);
    for (const slot of this.#slots) {
      slot.posed = applyBones(slot.part.geometry, bones);
      this.#positions.set(slot.posed.positions, 3 * slot.firstVertex).needsUpdate = true;
    }
    [this.#posedAt, this.#tree] = [time, undefined];
    return true;
  }

  #shade(slot: Slot, index: number, frame: EntityFrame, matrix: Matrix, hasMoved: boolean): void {
    const { ms, lights, isWireframe, showsBackFaces } = frame;
    const { part, posed, firstVertex } = slot;
    const material = materialAt(part, ms);
    const isLit = lights !== undefined && part.geometry.normals !== undefined;
    if (material !== slot.shown || (part.fades?.length ?? 0) > 1 || (hasMoved && isLit)) {
      const geometry = isLit ? transformGeometry(posed, matrix) : posed;
      const tints = vertexColoursOf(
        { ...part, geometry, material: asDrawn(material, this.#options) },
        lights,
        ms,
      );
      this.#tints.set(tints, 4 * firstVertex).needsUpdate = true;
      this.mesh.material[index] = this.materials.get((slot.shown = material), this.#options);
    }
    const drawn = itemAt(this.mesh.material, index);
    drawn.side = SIDES[showsBackFaces || this.isOverlay ? 'both' : material.side];
    drawn.wireframe = isWireframe && !this.#options.isBackdrop;
  }
}
