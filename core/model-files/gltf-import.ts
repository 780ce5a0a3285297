// The meshes of a glTF's scene, with their materials and joints.
import type { Accessor, Document, Node, Primitive, Skin } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import { segmentsAlong } from '../drawing/drawing';
import { IDENTITY, type Matrix, multiply, pointAt, transformPoints } from '../geometry/matrix';
import type { Vector } from '../geometry/vector';
import { LIMITS } from '../limits';
import { getOrInsert, range } from '../lists';
import { note, type Problem, refuse, warning } from '../problem';
import { moveVertices, renumber, selectVertices } from '../scene/geometry';
import { type ImportedMesh, type ImportedNode, type ImportedScene, lineageOf } from '../scene/imported';
import { type Geometry, GROUPS, type Part } from '../scene/scene';
import { formatNumber } from '../units';
import { TO_Y_UP, TO_Z_UP } from './axes';
import { refuseGltf } from './gltf-container';
import { readDocument } from './gltf-io';
import { MaterialReader } from './gltf-materials';
import type { ModelSource } from './side-files';
import { toByte } from './srgb';

const MODE = { lines: 1, lineLoop: 2, lineStrip: 3, triangles: 4, strip: 5, fan: 6 };

/** Integers that stand for fractions are scaled. */
function floatsOf(accessor: Accessor): Float32Array {
  const floats = new Float32Array(accessor.getArray() ?? []);
  if (!accessor.getNormalized()) return floats;
  const isSigned = [5120, 5122].includes(accessor.getComponentType());
  const highest = 2 ** (8 * accessor.getComponentSize() - Number(isSigned)) - 1;
  return floats.map((value) => Math.max(-1, value / highest));
}

function trianglesOf(mode: number, vertices: Uint32Array): Uint32Array {
  if (mode === MODE.triangles) return vertices.subarray(0, vertices.length - (vertices.length % 3));
  return new Uint32Array(3 * Math.max(0, vertices.length - 2)).map((_, at) => {
    const [triangle, corner] = [Math.floor(at / 3), at % 3];
    if (corner === 0) return vertices[mode === MODE.fan ? 0 : triangle] ?? 0;
    const isTurnedOver = mode === MODE.strip && triangle % 2 === 1;
    return vertices[triangle + (isTurnedOver ? 3 - corner : corner)] ?? 0;
  });
}

function edgesOf(primitive: Primitive, matrix: Matrix): (readonly [Vector, Vector])[] {
  const [mode, accessor] = [primitive.getMode(), primitive.getAttribute('POSITION')];
  if (!accessor || mode < MODE.lines || mode > MODE.lineStrip) return [];
  const positions = transformPoints(floatsOf(accessor), () => matrix);
  const order = Array.from(primitive.getIndices()?.getArray() ?? range(0, accessor.getCount() - 1));
  const points = [...order, ...(mode === MODE.lineLoop ? order.slice(0, 1) : [])].map((vertex) =>
    pointAt(positions, vertex),
  );
  return segmentsAlong(points).filter((_, index) => mode !== MODE.lines || index % 2 === 0);
}

function coloursOf(accessor: Accessor): Uint8Array {
  const [values, size] = [floatsOf(accessor), accessor.getElementSize()];
  return new Uint8Array(4 * accessor.getCount()).map((_, at) =>
    at % 4 < size ? toByte(values[size * (at >> 2) + (at % 4)] ?? 1, at % 4) : 255,
  );
}

function transformUvs(uvs: Float32Array, transform: Transform): Float32Array {
  const [[scaleU, scaleV], [shiftU, shiftV]] = [transform.getScale(), transform.getOffset()];
  const [cos, sin] = [Math.cos(transform.getRotation()), Math.sin(transform.getRotation())];
  return uvs.map((_, at) => {
    const [u, v] = [scaleU * (uvs[at & ~1] ?? 0), scaleV * (uvs[at | 1] ?? 0)];
    return at % 2 === 0 ? shiftU + cos * u + sin * v : shiftV - sin * u + cos * v;
  });
}

/** A scene's vertex follows one bone, so the heaviest is taken. */
function heaviestJoints(primitive: Primitive, count: number): Uint16Array | undefined {
  const [best, bones] = [new Float32Array(count), new Uint16Array(count)];
  for (let set = 0; ; set++) {
    const [joints, weights] = [`JOINTS_${set}`, `WEIGHTS_${set}`].map((name) => primitive.getAttribute(name));
    if (!joints || !weights) return set > 0 ? bones : undefined;
    const numbers = joints.getArray() ?? [];
    floatsOf(weights).forEach((weight, at) => {
      if (weight > (best[at >> 2] ?? 0)) [best[at >> 2], bones[at >> 2]] = [weight, numbers[at] ?? 0];
    });
  }
}

class GltfReader {
  readonly meshes: ImportedMesh[] = [];
  readonly lines: NonNullable<ImportedScene['lines']>[number][] = [];
  readonly notes: Problem[] = [];
  readonly #nodes = new Map<Node, ImportedNode>();
  readonly #parts = new Map<Primitive, Part>();
  readonly #materials: MaterialReader;
  #cornerCount = 0;

  constructor(private readonly file: string) {
    this.#materials = new MaterialReader(file);
  }

  get nodes(): ImportedNode[] {
    return [...this.#nodes.values()];
  }

  read(document: Document): void {
    const root = document.getRoot();
    const scene = root.getDefaultScene() ?? root.listScenes()[0];
    const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
    for (const node of tops) this.#place(node, undefined, 0);
    for (const [node, placed] of this.#nodes) this.#addMesh(node, placed);
    const hasColours = [...this.#parts.values()].some(({ geometry }) => geometry.colours);
    if (hasColours && root.getAsset().generator?.includes('Blender I/O v3.4.')) {
      const message =
        'It is from Blender 3.4, whose exporter mixes up vertex colours that are stored by face corner.';
      const remedy =
        'If they look wrong, use a later Blender, or convert the colour attribute to the Vertex domain.';
      this.notes.push(warning({ code: 'blender-colours', file: this.file, message, remedy }));
    }
  }

  #place(node: Node, parent: ImportedNode | undefined, depth: number): void {
    if (depth > LIMITS.nodeDepth || this.#nodes.has(node))
      refuseGltf(
        this.file,
        `The node "${node.getName()}" is inside itself, or over ${LIMITS.nodeDepth} deep.`,
      );
    const matrix = multiply(
      parent?.matrix ?? IDENTITY,
      TO_Z_UP,
      Float64Array.from(node.getMatrix()),
      TO_Y_UP,
    );
    const placed = { name: node.getName(), parent, matrix };
    this.#nodes.set(node, placed);
    for (const child of node.listChildren()) this.#place(child, placed, depth + 1);
  }

  #addMesh(source: Node, node: ImportedNode): void {
    const primitives = source.getMesh()?.listPrimitives() ?? [];
    const solid = primitives.filter((primitive) => primitive.getMode() >= MODE.triangles);
    const edges = primitives.flatMap((primitive) => edgesOf(primitive, multiply(node.matrix, TO_Z_UP)));
    if (edges.length > 0) this.lines.push({ node, edges });
    if (solid.length < primitives.length && !lineageOf(node).some(({ name }) => name === GROUPS.paths)) {
      const message = `"${node.name}" has points or lines, which were left out.`;
      this.notes.push(note({ code: 'not-triangles', file: this.file, message, remedy: '' }));
    }
    const parts = solid
      .map((primitive) => getOrInsert(this.#parts, primitive, () => this.#readPart(primitive, node.name)))
      .filter(({ geometry }) => geometry.indices.length > 0);
    for (const { geometry } of parts) this.#cornerCount += geometry.indices.length;
    if (this.#cornerCount > LIMITS.meshItems) {
      const message = `Its faces have over ${formatNumber(LIMITS.meshItems)} corners.`;
      refuse({ code: 'too-large', file: this.file, message, remedy: 'Export less of it.' });
    }
    const skin = source.getSkin();
    if (parts.length === 0) return;
    this.meshes.push(
      skin
        ? this.#skinned(node, parts, skin)
        : { node, parts, matrix: multiply(node.matrix, TO_Z_UP), axes: TO_Z_UP },
    );
  }

  /** glTF places a skinned mesh by its joints alone. */
  #skinned(node: ImportedNode, parts: readonly Part[], skin: Skin): ImportedMesh {
    const joints = skin
      .listJoints()
      .map((joint) => this.#nodes.get(joint) ?? { name: joint.getName(), matrix: IDENTITY });
    const inverses = skin.getInverseBindMatrices();
    const matrices = joints.map(({ matrix }, index): Matrix => {
      const inverse = inverses ? Float64Array.from(inverses.getElement<number[]>(index, [])) : IDENTITY;
      return multiply(matrix, TO_Z_UP, inverse);
    });
    const pose = (geometry: Geometry): Geometry =>
      moveVertices(
        geometry,
        matrices,
        (vertex) => geometry.bones?.[vertex] ?? -1,
        multiply(node.matrix, TO_Z_UP),
      );
    return {
      node,
      joints,
      matrix: IDENTITY,
      axes: IDENTITY,
      parts: parts.map((part) => ({ ...part, geometry: pose(part.geometry) })),
    };
  }

  #readPart(primitive: Primitive, owner: string): Part {
    const { material, uvSet, uvTransform } = this.#materials.read(primitive.getMaterial());
    const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
    const fail = (what: string): never => refuseGltf(this.file, `The mesh of "${owner}" ${what}.`);
    const attribute = (name: string, size: number): Float32Array | undefined => {
      const accessor = primitive.getAttribute(name);
      const values = accessor ? floatsOf(accessor) : undefined;
      if (values && values.length !== size * count) fail(`has the wrong number of values in ${name}`);
      if (values?.some((value) => !Number.isFinite(value)))
        fail(`has a value in ${name} that is not a number`);
      return values;
    };
    const listed = primitive.getIndices()?.getArray();
    const corners = trianglesOf(
      primitive.getMode(),
      listed ? new Uint32Array(listed) : new Uint32Array(count).map((_, at) => at),
    );
    if (corners.some((vertex) => vertex >= count))
      fail(`uses a vertex beyond the ${formatNumber(count)} that it has`);
    const [uvs, colours] = [attribute(`TEXCOORD_${uvSet}`, 2), primitive.getAttribute('COLOR_0')];
    const vertices = {
      positions: attribute('POSITION', 3) ?? new Float32Array(),
      uvs: uvs && uvTransform ? transformUvs(uvs, uvTransform) : uvs,
      colours: colours ? coloursOf(colours) : undefined,
      normals: attribute('NORMAL', 3),
      bones: heaviestJoints(primitive, count),
    };
    // Primitives may share one long list of vertices, of which each uses a few.
    const { distinct, indices } = renumber(corners);
    return { material, geometry: selectVertices(vertices, distinct, indices) };
  }
}

export const readGltf = (source: ModelSource): Promise<ImportedScene> =>
  readDocument(source, (document) => {
    const reader = new GltfReader(source.name);
    reader.read(document);
    const { meshes, nodes, lines, notes } = reader;
    return { name: source.name, meshes, nodes, lines, notes };
  });
