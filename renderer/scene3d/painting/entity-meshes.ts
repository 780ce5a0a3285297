// One entity on the graphics card. A frame changes only what moves.
import * as three from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { type Matrix, multiply } from '../../../core/geometry/matrix';
import { getOrInsert } from '../../../core/lists';
import { transformGeometry } from '../../../core/scene/geometry';
import { applyBones, boneMatrices, materialAt, matrixOf } from '../../../core/scene/pose';
import {
  type Entity,
  type Geometry,
  type Lights,
  type Material,
  ORDINARY_BLEND,
  type Part,
  type Viewpoint,
} from '../../../core/scene/scene';
import { vertexColoursOf } from '../../../core/scene/shading';
import { SIDES, surfaceMaterial, type SurfaceOptions, type Textures } from './surface-material';

const OVERLAY_OPACITY = 130;

export interface EntityFrame {
  readonly ms: number;
  readonly viewpoint: Viewpoint;
  readonly lights?: Lights;
  readonly isWireframe: boolean;
  readonly showsBackFaces: boolean;
}

function place(object: three.Object3D, matrix: Matrix): void {
  object.matrixWorld.fromArray(matrix);
}

/** three.js would otherwise work out every matrix and bounding sphere again in each frame. */
function asStatic<Mesh extends three.Mesh>(mesh: Mesh): Mesh {
  return Object.assign(mesh, { matrixAutoUpdate: false, matrixWorldAutoUpdate: false, frustumCulled: false });
}

class PartMesh {
  readonly mesh: three.Mesh<three.BufferGeometry, three.ShaderMaterial>;
  /** Draws the same triangles as lines. */
  readonly edges: three.Mesh;
  readonly #materials = new Map<Material, three.ShaderMaterial>();
  readonly #positions: three.BufferAttribute;
  readonly #tints: three.BufferAttribute;
  #posed: Geometry;
  #shown: Material | undefined;
  #tree: MeshBVH | undefined;

  constructor(
    readonly part: Part,
    private readonly textures: Textures,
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
    this.mesh = asStatic(new three.Mesh(geometry, this.#materialFor(part.material)));
    this.edges = asStatic(new three.Mesh(geometry));
  }

  #asDrawn(material: Material): Material {
    return this.options.isOverlay
      ? { ...material, opacity: OVERLAY_OPACITY, blend: ORDINARY_BLEND }
      : material;
  }

  #materialFor(material: Material): three.ShaderMaterial {
    return getOrInsert(this.#materials, material, () =>
      surfaceMaterial(this.#asDrawn(material), this.textures, this.options),
    );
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
        vertexColoursOf({ ...part, geometry, material: this.#asDrawn(material) }, lights, ms),
      ).needsUpdate = true;
      mesh.material = this.#materialFor((this.#shown = material));
    }
    mesh.material.side = SIDES[showsBackFaces || this.options.isOverlay ? 'both' : material.side];
    mesh.material.wireframe = isWireframe && !this.options.isBackdrop;
    place(mesh, matrix);
    place(this.edges, matrix);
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
    for (const material of this.#materials.values()) material.dispose();
  }
}

export class EntityMeshes {
  readonly parts: readonly PartMesh[];
  readonly #scroll = new three.Vector2();
  #posedAt: number | undefined;

  constructor(
    readonly entity: Entity,
    textures: Textures,
    readonly isOverlay: boolean,
  ) {
    const options = { scroll: this.#scroll, isBackdrop: entity.isBackdrop === true, isOverlay };
    this.parts = entity.parts.map((part) => new PartMesh(part, textures, options));
  }

  /** `placement` moves the whole entity, as a race does a car. */
  update(frame: EntityFrame, placement?: Matrix): void {
    const { rig, scroll: [u, v] = [0, 0] } = this.entity;
    const time = rig?.clip ? frame.ms : 0;
    const bones = rig && time !== this.#posedAt ? boneMatrices(rig, time) : undefined;
    const own = matrixOf(this.entity, frame.viewpoint);
    this.#posedAt = time;
    this.#scroll.set((u * frame.ms) / 1000, (v * frame.ms) / 1000);
    for (const part of this.parts) part.update(frame, placement ? multiply(placement, own) : own, bones);
  }

  dispose(): void {
    for (const part of this.parts) part.dispose();
  }
}
