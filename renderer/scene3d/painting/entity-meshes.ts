// One entity on the graphics card. A frame changes only what moves.
import * as three from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { type Matrix, multiply } from '../../../core/geometry/matrix';
import { transformGeometry } from '../../../core/scene/geometry';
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

class PartMesh {
  readonly mesh: three.Mesh<three.BufferGeometry, three.ShaderMaterial>;
  /** Draws the same triangles as lines, with the same matrix. */
  readonly edges: three.Mesh;
  readonly #positions: three.BufferAttribute;
  readonly #tints: three.BufferAttribute;
  #posed: Geometry;
  #shown: Material | undefined;
  #tree: MeshBVH | undefined;

  constructor(
    readonly part: Part,
    private readonly materials: SurfaceMaterials,
    private readonly options: SurfaceOptions,
  ) {
    const { positions, indices, uvs, bones } = (this.#posed = part.geometry);
    const count = positions.length / 3;
    this.#positions = new three.BufferAttribute(bones ? positions.slice() : positions, 3);
    this.#tints = new three.BufferAttribute(new Uint8Array(4 * count), 4, true);
    const geometry = new three.BufferGeometry()
      .setIndex(new three.BufferAttribute(indices, 1))
      .setAttribute('position', this.#positions)
      .setAttribute('uv', new three.BufferAttribute(uvs ?? new Float32Array(2 * count), 2))
      .setAttribute('tint', this.#tints);
    // The bounds of posed vertices are not kept up to date, and a backdrop is drawn however far away it is.
    const placed = {
      ...PLACED_BY_HAND,
      matrixWorld: new three.Matrix4(),
      frustumCulled: !bones && !options.isBackdrop,
    };
    this.mesh = Object.assign(new three.Mesh(geometry, materials.get(part.material, options)), placed);
    this.edges = Object.assign(new three.Mesh(geometry), placed);
  }

  /** `bones` are given only when they have moved. */
  update(
    { ms, lights, isWireframe, showsBackFaces }: EntityFrame,
    matrix: Matrix,
    bones: readonly Matrix[] | undefined,
  ): void {
    const { part, mesh } = this;
    const material = materialAt(part, ms);
    if (bones) {
      this.#posed = applyBones(part.geometry, bones);
      this.#positions.set(this.#posed.positions).needsUpdate = true;
      this.#tree = undefined;
    }
    const isLit = lights !== undefined && part.geometry.normals !== undefined;
    if (material !== this.#shown || (part.fades?.length ?? 0) > 1 || (bones && isLit)) {
      const geometry = isLit ? transformGeometry(this.#posed, matrix) : this.#posed;
      this.#tints.set(
        vertexColoursOf({ ...part, geometry, material: asDrawn(material, this.options) }, lights, ms),
      ).needsUpdate = true;
      mesh.material = this.materials.get((this.#shown = material), this.options);
    }
    mesh.material.side = SIDES[showsBackFaces || this.options.isOverlay ? 'both' : material.side];
    mesh.material.wireframe = isWireframe && !this.options.isBackdrop;
    mesh.matrixWorld.fromArray(matrix);
  }

  /** The tree is built at the first ray, and leaves the order of the triangles alone. */
  cast(ray: three.Ray): three.Intersection | undefined {
    const { geometry, matrixWorld, material } = this.mesh;
    this.#tree ??= new MeshBVH(geometry, { indirect: true, setBoundingBox: false });
    const hit = this.#tree.raycastFirst(
      ray.clone().applyMatrix4(matrixWorld.clone().invert()),
      material.side,
    );
    const point = hit?.point.applyMatrix4(matrixWorld);
    return hit && point ? { ...hit, point, distance: point.distanceTo(ray.origin) } : undefined;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }
}

export class EntityMeshes {
  readonly parts: readonly PartMesh[];
  #posedAt: number | undefined;

  constructor(
    readonly entity: Entity,
    materials: SurfaceMaterials,
    readonly isOverlay: boolean,
  ) {
    const options = {
      scroll: entity.scroll ?? ([0, 0] as const),
      isBackdrop: entity.isBackdrop === true,
      isOverlay,
    };
    this.parts = entity.parts.map((part) => new PartMesh(part, materials, options));
  }

  /** `placement` moves the whole entity, as a race does a car. */
  update(frame: EntityFrame, placement?: Matrix): void {
    const { rig } = this.entity;
    const time = rig?.clip ? frame.ms : 0;
    const bones = rig && time !== this.#posedAt ? boneMatrices(rig, time) : undefined;
    const own = matrixOf(this.entity, frame.viewpoint);
    this.#posedAt = time;
    for (const part of this.parts) part.update(frame, placement ? multiply(placement, own) : own, bones);
  }

  dispose(): void {
    for (const part of this.parts) part.dispose();
  }
}
