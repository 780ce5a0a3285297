// Models for tests: in memory or on disk, through glTF and back, and checked by code that is not the product's.
import fs from 'node:fs';
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import type { Files } from '../../core/files';
import { importModel } from '../../core/games/racers/models/import/import-model';
import { openModel } from '../../core/games/racers/models/scenes/open';
import { readTokens } from '../../core/games/racers/tokens/read';
import { readModelFile, writeModelFile } from '../../core/model-files/model-files';
import { ancestorsOf } from '../../core/paths';
import { cornersOf } from '../../core/scene/geometry';
import { partsInWorld } from '../../core/scene/pose';
import { filesOf } from '../../core/source/tree-files';
import { tokenFile } from './tokens';
import { SAMPLE_GAME } from './tracks';

export type Contents = Record<string, Uint8Array>;

export const asFiles = (contents: Contents): Files =>
  filesOf(
    new Set(Object.keys(contents).flatMap((path) => [...ancestorsOf(path), path])),
    (path) => contents[path],
  );

export const contentsOf = (folder: string): Contents =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((path) => fs.statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), new Uint8Array(fs.readFileSync(join(folder, path)))]),
  );

export const sampleGame = () => contentsOf(SAMPLE_GAME);

/** Token text in the notation of the format's description: `27` before anything is a keyword if written `#27`. */
export const tokens = (text: string): Uint8Array =>
  tokenFile(
    text
      .replace(/#(\w\w)/g, 'k_$1')
      .replace(/(?<![\w.)"])-?\d+\.\d*/g, (number) => `(float)${Number(number)}`),
  );

export const SQUARE_VERTICES =
  '#2A [4] { 0. 0. 0. 0. 1. 255 0 0 255  8. 0. 0. 1. 1. 255 0 0 255  8. 8. 0. 1. 0. 255 0 0 255  0. 8. 0. 0. 0. 255 0 0 255 }';

export const square = (commands = '[3] { #27 0 #31 0 0 4 #2D 0 2 }', material = 'red') =>
  tokens(`#27 [1] { "${material}" } ${SQUARE_VERTICES} #2D [2] { 0 1 2 0 2 3 } #2E ${commands}`);

export const open = (contents: Contents, path: string, item?: string) =>
  openModel(asFiles(contents), { path, item });

export async function exported(contents: Contents, path: string, name = 'a.glb'): Promise<Contents> {
  const files = await writeModelFile(name, open(contents, path).scene);
  return Object.fromEntries(files.map((file) => [file.path, file.bytes]));
}

/** The first of `source` is imported. Gives the plan, and the game's files after it. */
export async function imported(contents: Contents, source: Contents, path: string, options = {}) {
  const [name] = Object.keys(source);
  const scene = await readModelFile(
    { name, bytes: source[name], site: { files: asFiles(source), path: name } },
    options.up,
  );
  const plan = importModel(asFiles(contents), scene, { path, ...options });
  const after = { ...contents, ...Object.fromEntries(plan.files.map((file) => [file.path, file.bytes])) };
  return {
    ...plan,
    after,
    changed: plan.files.map((file) => file.path).sort(),
    codes: plan.notes.map(({ code }) => code),
  };
}

export const trianglesOf = (entity, ms = 0) =>
  partsInWorld(entity, ms).flatMap(({ geometry, material }) =>
    Array.from({ length: geometry.indices.length / 3 }, (_, triangle) => ({
      material,
      corners: cornersOf(geometry, triangle),
    })),
  );

/** One line for each triangle, whichever corner it starts at, in a fixed order. */
export function sortedTriangles(entities, ms = 0, digits = 2): string[] {
  const lineOf = ({ material, corners }) => {
    const points = corners.map((corner) =>
      corner.map((part) => Number((part + 1e-4).toFixed(digits)) + 0).join(),
    );
    return `${material.name} ${[0, 1, 2].map((first) => [...points.slice(first), ...points.slice(0, first)].join(' ')).sort()[0]}`;
  };
  return entities.flatMap((entity) => trianglesOf(entity, ms).map(lineOf)).sort();
}

export async function validatorErrors(files: Contents): Promise<string[]> {
  const { issues } = await validateBytes(new Uint8Array(Object.values(files)[0]), {
    externalResourceFunction: async (uri) => new Uint8Array(files[decodeURIComponent(uri)]),
  });
  return issues.messages
    .filter(({ severity }) => severity === 0)
    .map(({ code, pointer }) => `${code} at ${pointer}`);
}

/** The writer's rules, checked on the tokens alone. Returns those that are broken. */
export function brokenRules(bytes: Uint8Array): string[] {
  const all = readTokens('', bytes).tokens;
  const sections = new Map<number, { count: number; at: number }>();
  for (let at = 0; at < all.length; at = all.closerOf(at + 4) + 1) {
    if (all.keyword(at) === 0x33) at += 2;
    sections.set(all.keyword(at), { count: all.number(at + 2), at: at + 5 });
  }
  const vertexCount = [0x2a, 0x29, 0x28].map((key) => sections.get(key)).find(Boolean).count;
  const [triangles, commands] = [sections.get(0x2d), sections.get(0x2e)];
  const broken = vertexCount > 65_535 ? ['too many vertices'] : [];
  let loaded: Set<number>;
  for (
    let at = commands.at;
    all.keyword(at) !== undefined;
    at += { 0x27: 2, 0x32: 2, 0x31: 4, 0x2d: 3 }[all.keyword(at)]
  ) {
    const [a, b, c] = [1, 2, 3].map((offset) => all.number(at + offset));
    if (all.keyword(at) === 0x27) loaded = new Set();
    if (all.keyword(at) === 0x31) {
      if (c < 1 || a + c > 64 || b + c > vertexCount) broken.push(`load ${a} ${b} ${c}`);
      for (let slot = a; slot < a + c; slot++) loaded.add(slot);
    }
    if (all.keyword(at) === 0x2d) {
      if (b < 1 || b > 127 || a > 65_535 || a + b > triangles.count) broken.push(`draw ${a} ${b}`);
      for (let corner = 3 * a; corner < 3 * (a + b); corner++)
        if (!loaded.has(all.number(triangles.at + corner))) broken.push(`corner ${corner} is not loaded`);
    }
  }
  return broken;
}

/** Builds a glTF as another program would. `build` gets helpers, and adds nodes to the scene. */
export async function gltfOf(build: (helpers) => void, name = 'in.glb'): Promise<Contents> {
  const document = new Document();
  const [buffer, scene] = [document.createBuffer().setURI('data.bin'), document.createScene()];
  const accessor = (type, values) => document.createAccessor('', buffer).setType(type).setArray(values);
  function primitive({
    positions = [0, 0, 0, 1, 0, 0, 0, 0, -1],
    indices = undefined,
    uvs = undefined,
    material = null,
  } = {}) {
    const made = document
      .createPrimitive()
      .setMaterial(material)
      .setAttribute('POSITION', accessor('VEC3', Float32Array.from(positions)));
    if (indices) made.setIndices(accessor('SCALAR', Uint16Array.from(indices)));
    return uvs ? made.setAttribute('TEXCOORD_0', accessor('VEC2', Float32Array.from(uvs))) : made;
  }
  function node(label: string, ...primitives) {
    const mesh = primitives.reduce((all, each) => all.addPrimitive(each), document.createMesh());
    const made = document.createNode(label).setMesh(primitives.length > 0 ? mesh : null);
    scene.addChild(made);
    return made;
  }
  const textured = (label: string, image: Uint8Array, file = `${label}.png`) =>
    document.createMaterial(label).setBaseColorTexture(
      document
        .createTexture(label)
        .setImage(image)
        .setURI(file)
        .setMimeType(file.endsWith('.png') ? 'image/png' : 'image/jpeg'),
    );
  build({ document, accessor, primitive, node, textured });
  const io = new NodeIO().registerExtensions(
    document
      .getRoot()
      .listExtensionsUsed()
      .map((each) => each.constructor),
  );
  if (name.endsWith('.glb')) return { [name]: await io.writeBinary(document) };
  const { json, resources } = await io.writeJSON(document);
  return { [name]: new TextEncoder().encode(JSON.stringify(json)), ...resources };
}

/** The game's own walk of a BVB's tree, from section "How the game walks the tree". Returns the triangle that is hit. */
export function castInTree({ top, triangles }, from: number[], to: number[]) {
  const nodes = top.child(0x8e).numbersInside;
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const minus = (a, b) => a.map((part, axis) => part - b[axis]);
  const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  function search(node: number) {
    if (node < 0) return undefined;
    const [front, back, x, y, z, first, count] = nodes.slice(7 * node, 7 * node + 7);
    const [a, b] = [from, to].map(
      (point) => dot(minus(point, triangles[first].corners[0]), [x, y, z]) / 2 ** 30,
    );
    const near = search(a > 0 ? front : back);
    if (near || a > 0 === b > 0) return near;
    const point = from.map((part, axis) => part + ((to[axis] - part) * a) / (a - b));
    const triangle = triangles
      .slice(first, first + count)
      .find(({ corners, normal }) =>
        corners.every(
          (corner, at) =>
            dot(cross(minus(corners[(at + 1) % 3], corner), minus(point, corner)), normal) >= -1e-4,
        ),
      );
    return triangle ? { point, material: triangle.material } : search(a > 0 ? back : front);
  }
  return search(0);
}
