// A scene as glTF. A model is a node named after its file, inside a node that has its entity's name and placement.
import {
  type Accessor,
  type Animation,
  Document,
  type mat4,
  type Mesh,
  type Node,
  type Primitive,
  type TypedArray,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import { quat } from 'gl-matrix';
import { IDENTITY, invert, type Matrix, normalizeQuaternion, poseMatrix } from '../geometry/matrix';
import { mix } from '../geometry/vector';
import { getOrInsert, itemAt, range } from '../lists';
import { extensionOf, nameOf, withoutExtension } from '../paths';
import { flipIndices, separateTwins, transformGeometry } from '../scene/geometry';
import { applyBones, boneMatrices, materialAt, valueAt } from '../scene/pose';
import { type Clip, type Entity, GROUPS, type Keys, type Part, type Rig, type Scene3d } from '../scene/scene';
import { matrixToYUp, TO_Y_UP, valueToYUp } from './axes';
import { createIO } from './gltf-io';
import { MaterialWriter } from './gltf-materials';
import { type ExportedFile, ExportedPictures } from './side-files';
import { toLinear } from './srgb';

const LINE_STRIP = 3;
/** glTF turns at an even speed between keys, and scenes do not. With a key about every 3°, nobody can tell. */
const STEPS_PER_CHORD = 40;

function subdivide({ times, values }: Keys): number[] {
  const between = times.slice(1).flatMap((end, before) => {
    const chord = Math.hypot(
      ...itemAt(values, before).map((part, at) => part - itemAt(itemAt(values, before + 1), at)),
    );
    const steps = Math.ceil(STEPS_PER_CHORD * Math.min(chord, 2)) || 1;
    return range(1, steps).map((step) => mix(itemAt(times, before), end, step / steps));
  });
  return [...times.slice(0, 1), ...between];
}

class GltfWriter {
  readonly document = new Document();
  readonly #scene = this.document.createScene();
  readonly #materials: MaterialWriter;
  readonly #groups = new Map<string, Node>();
  /** Entities that have the same parts share a mesh. */
  readonly #meshes = new Map<readonly Part[], Mesh>();

  constructor(
    private readonly stem: string,
    pictures: ExportedPictures,
  ) {
    this.#materials = new MaterialWriter(this.document, pictures);
    this.document.getRoot().setDefaultScene(this.#scene).getAsset().generator = 'Brickyard';
  }

  addNode(name: string, matrix: Matrix, group?: string): Node {
    const node = this.document.createNode(name);
    // A matrix that flattens its model has no rotation to be found in it.
    if (invert(matrix).some(Boolean)) node.setMatrix([...matrixToYUp(matrix)] as mat4);
    else node.setScale([0, 0, 0]);
    const parent =
      group === undefined
        ? this.#scene
        : getOrInsert(this.#groups, group, () => this.addNode(group, IDENTITY));
    parent.addChild(node);
    return node;
  }

  /** A lone model needs no node to place it, unless that holds its bones. */
  addEntity(entity: Entity, isAlone: boolean, group?: string): void {
    const { name, file, matrix, parts, rig } = entity;
    const label = file === undefined ? name : nameOf(file);
    const isPlaced = file !== undefined && (!isAlone || rig !== undefined);
    const outer = this.addNode(isPlaced ? name : label, matrix, group);
    const node = isPlaced ? this.document.createNode(label) : outer;
    if (isPlaced) outer.addChild(node);
    const create = (): Mesh => {
      const mesh = this.document.createMesh(label);
      for (const part of parts) mesh.addPrimitive(this.#primitiveOf(part, rig));
      return mesh;
    };
    if (parts.length > 0) node.setMesh(rig ? create() : getOrInsert(this.#meshes, parts, create));
    if (rig) this.#addRig(entity, rig, outer, node);
  }

  addPath(name: string, points: readonly (readonly number[])[]): void {
    const positions = this.#accessor('VEC3', Float32Array.from(points.flatMap(valueToYUp)));
    const line = this.document.createPrimitive().setMode(LINE_STRIP).setAttribute('POSITION', positions);
    this.addNode(name, IDENTITY, GROUPS.paths).setMesh(this.document.createMesh(name).addPrimitive(line));
  }

  #accessor(
    type: 'SCALAR' | 'VEC2' | 'VEC3' | 'VEC4' | 'MAT4',
    values: Float32Array | Uint16Array | Uint32Array,
  ): Accessor {
    const { document } = this;
    const buffer =
      document.getRoot().listBuffers()[0] ??
      document.createBuffer().setURI(encodeURIComponent(`${this.stem}.bin`));
    return document
      .createAccessor('', buffer)
      .setType(type)
      .setArray(values as TypedArray);
  }

  /** The vertices of a rig are moved to its rest pose, where an editor shows them as a whole. */
  #primitiveOf(part: Part, rig: Rig | undefined): Primitive {
    const shown = materialAt(part, 0);
    const { ownMaterial = shown.name } = part;
    const material = ownMaterial === shown.name ? shown : { ...shown, standsFor: ownMaterial };
    // Blender drops one of two triangles that have the same vertices.
    const atRest = rig ? applyBones(part.geometry, boneMatrices({ bones: rig.bones })) : part.geometry;
    const { positions, indices, uvs, colours, normals, bones } = transformGeometry(
      separateTwins(atRest),
      TO_Y_UP,
    );
    const primitive = this.document
      .createPrimitive()
      .setMaterial(this.#materials.write(material, normals !== undefined))
      .setIndices(this.#accessor('SCALAR', material.side === 'back' ? flipIndices(indices) : indices))
      .setAttribute('POSITION', this.#accessor('VEC3', positions));
    if (uvs ?? material.texture)
      primitive.setAttribute(
        'TEXCOORD_0',
        this.#accessor('VEC2', uvs ?? new Float32Array((2 * positions.length) / 3)),
      );
    if (normals) primitive.setAttribute('NORMAL', this.#accessor('VEC3', normals));
    // A material that is missing, or is not the one shown, may use them, so they are kept for the import.
    if (colours && (material.usesVertexColours || material.isMissing || material.standsFor)) {
      const linear = new Float32Array(colours.length).fill(1);
      for (let at = 0; at < colours.length; at++)
        if (at % 4 < 3 || material.opacity === undefined) linear[at] = toLinear(colours[at] ?? 0, at % 4);
      primitive.setAttribute('COLOR_0', this.#accessor('VEC4', linear));
    }
    if (rig) {
      const count = (4 * positions.length) / 3;
      const jointOf = (vertex: number): number => Math.min(bones?.[vertex] ?? Infinity, rig.bones.length);
      const joints = new Uint16Array(count).map((_, at) => (at % 4 === 0 ? jointOf(at / 4) : 0));
      const weights = new Float32Array(count).map((_, at) => (at % 4 === 0 ? 1 : 0));
      primitive.setAttribute('JOINTS_0', this.#accessor('VEC4', joints));
      primitive.setAttribute('WEIGHTS_0', this.#accessor('VEC4', weights));
    }
    return primitive;
  }

  #addRig({ name, parts }: Entity, { bones, clips, clip }: Rig, outer: Node, meshNode: Node): void {
    const { document } = this;
    const joints: Node[] = [];
    for (const bone of bones) {
      const joint = document
        .createNode(bone.name)
        .setTranslation(valueToYUp(bone.position) as vec3)
        .setRotation(valueToYUp(bone.rotation) as vec4);
      (bone.parent === undefined ? outer : itemAt(joints, bone.parent)).addChild(joint);
      joints.push(joint);
    }
    // The clip that plays comes first, since that is the one that viewers start.
    for (const each of clips.toSorted((a, b) => Number(b === clip) - Number(a === clip))) {
      const isTaken = document
        .getRoot()
        .listAnimations()
        .some((other) => other.getName() === each.name);
      this.#addClip(
        document.createAnimation(isTaken ? `${name} ${each.name}` : each.name),
        each,
        { bones, clips },
        joints,
      );
    }
    if (parts.length === 0) return;

    // glTF needs a joint for every vertex, so those that follow no bone get one that never moves.
    const inverses = boneMatrices({ bones }).map(invert);
    if (parts.some(({ geometry }) => geometry.bones?.some((bone) => bone >= bones.length) ?? true)) {
      joints.push(document.createNode('no bone'));
      outer.addChild(itemAt(joints, bones.length));
      inverses.push(IDENTITY);
    }
    const matrices = Float32Array.from(
      inverses.flatMap((matrix) => [...matrixToYUp(matrix).subarray(0, 15), 1]),
    );
    const skin = document.createSkin(name).setInverseBindMatrices(this.#accessor('MAT4', matrices));
    for (const joint of joints) skin.addJoint(joint);
    meshNode.setSkin(skin);
  }

  /** Every bone gets keys, so that an editor that changes clips does not keep a pose from the one before. */
  #addClip(animation: Animation, { channels }: Clip, { bones }: Rig, joints: readonly Node[]): void {
    const { document } = this;
    const still = (value: readonly number[]): Keys => ({ times: [0], values: [value] });
    for (const [index, bone] of bones.entries()) {
      const { position = still(bone.position), rotation = still(bone.rotation) } = channels[index] ?? {};
      const turnTimes = subdivide(rotation);
      const turns = turnTimes.map((ms) => normalizeQuaternion(valueAt(rotation, ms)));
      for (const [path, type, times, values] of [
        ['translation', 'VEC3', position.times, position.values],
        ['rotation', 'VEC4', turnTimes, turns],
      ] as const) {
        const sampler = document
          .createAnimationSampler()
          .setInput(
            this.#accessor(
              'SCALAR',
              Float32Array.from(times, (ms) => ms / 1000),
            ),
          )
          .setOutput(this.#accessor(type, Float32Array.from(values.flatMap(valueToYUp))));
        const channel = document
          .createAnimationChannel()
          .setTargetNode(itemAt(joints, index))
          .setTargetPath(path);
        animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
      }
    }
  }
}

/** The first file is the one called `name`. A `.gltf` is followed by its data and pictures. */
export async function writeGltf(name: string, scene: Scene3d): Promise<ExportedFile[]> {
  const stem = withoutExtension(name);
  const writer = new GltfWriter(stem, new ExportedPictures(stem));
  const { entities, collision = [], paths = [], objects = [] } = scene;
  const isAlone =
    entities.length + collision.length === 1 && itemAt([...entities, ...collision], 0).matrix === IDENTITY;
  for (const entity of entities)
    writer.addEntity(entity, isAlone, entity.isBackdrop ? GROUPS.backdrop : undefined);
  for (const entity of collision) writer.addEntity(entity, isAlone, GROUPS.collision);
  for (const path of paths) if (path.points.length > 1) writer.addPath(path.name, path.points);
  for (const { name: title, position, heading = 0 } of objects) {
    const turn = normalizeQuaternion(quat.setAxisAngle([0, 0, 0, 1], [0, 0, 1], heading));
    writer.addNode(title, poseMatrix(position, turn), GROUPS.objects);
  }

  if (extensionOf(name) === 'glb')
    return [{ path: name, bytes: await createIO().writeBinary(writer.document) }];
  const { json, resources } = await createIO().writeJSON(writer.document);
  return [
    { path: name, bytes: new TextEncoder().encode(JSON.stringify(json, null, 2)) },
    ...Object.entries(resources).map(([uri, bytes]) => ({ path: decodeURIComponent(uri), bytes })),
  ];
}
