import { KHRTextureTransform } from '@gltf-transform/extensions';
import * as fc from 'fast-check';
import { encode as encodeJpeg } from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { readBvb } from '../../../../../core/games/racers/collision/bvb';
import { VERTICES } from '../../../../../core/games/racers/models/files/gdb';
import { writeGdb } from '../../../../../core/games/racers/models/files/gdb-write';
import { readModelFile } from '../../../../../core/model-files/model-files';
import { areaNormal } from '../../../../../core/scene/geometry';
import { mutate } from '../../../../fuzz/mutate';
import { bytesOf } from '../../../../support/archives';
import {
  brokenRules,
  type Contents,
  exported,
  gltfOf,
  imported,
  open,
  tokens,
  validatorErrors,
} from '../../../../support/models';
import { COMMON, KILN, newModel, picture, png, RED, refusalOf, SAMPLE, UVS } from './samples';

describe('any mesh survives GDB → glTF → GDB', () => {
  const meshes = fc.record({
    // Few vertices with many triangles meet the limit of 127, and the reverse that of 64.
    vertexCount: fc.oneof(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 60, max: 400 })),
    triangleCounts: fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 3 }),
    noise: fc.array(fc.nat(9999), { minLength: 53, maxLength: 53 }),
    scale: fc.constantFrom(1, 1 / 64, 2),
    isJointed: fc.boolean(),
  });

  test("with its UVs, colours and bones, and within the game's rules", () =>
    fc.assert(
      fc.asyncProperty(meshes, async ({ vertexCount, triangleCounts, noise, scale, isJointed }) => {
        let drawn = 0;
        const draw = (below: number) => (noise[drawn % 53] + 31 * (drawn++) ** 2) % below;
        const list = (Kind, length: number, next: () => number) => Kind.from({ length }, next);
        const vertices = {
          positions: list(Float32Array, 3 * vertexCount, () => draw(2000) / 8 - 125),
          uvs: list(Float32Array, 2 * vertexCount, () => draw(64) / 16 - 2),
          colours: list(Uint8Array, 4 * vertexCount, () => draw(256)),
          bones: isJointed ? list(Uint16Array, vertexCount, () => draw(2)) : undefined,
        };
        const parts = triangleCounts.map((count, index) => ({
          material: `m${index}`,
          geometry: { ...vertices, indices: list(Uint32Array, 3 * count, () => draw(vertexCount)) },
        }));
        const before = {
          'A.GDB': writeGdb('', {
            materials: ['m0', 'm1', 'm2'],
            scale,
            vertexKind: VERTICES.coloured,
            parts,
          }),
          'A.MDB': tokens('#27 [3] { #27 "m0" { } #27 "m1" { #38 #3F #41 } #27 "m2" { #47 } }'),
          'A.SDB': tokens(
            '#27 [2] { #27 "a" { #28 0. 0. 8. } #27 "b" { #2A "a" #28 16. 0. 0. #29 0. 0. 1. 1. } }',
          ),
        };
        const glb = await exported(before, 'A.GDB');
        const { after } = await imported(before, glb, 'new/B.GDB', { like: 'A.GDB' });
        const cornersOf = (all) =>
          all.flatMap(({ material, geometry: { indices, positions, uvs, colours, bones } }) =>
            Array.from(indices, (vertex) =>
              [
                material,
                ...[...positions.subarray(3 * vertex, 3 * vertex + 3)].map(
                  (part) => Math.round(64 * part) + 0,
                ),
                ...uvs.subarray(2 * vertex, 2 * vertex + 2),
                ...colours.subarray(4 * vertex, 4 * vertex + 4),
                bones?.[vertex],
              ].join(),
            ),
          );
        const result = open(after, 'new/B.GDB').scene.entities[0].parts.map(({ material, geometry }) => ({
          material: material.name,
          geometry,
        }));
        expect([
          brokenRules(before['A.GDB']),
          brokenRules(after['new/B.GDB']),
          await validatorErrors(glb),
        ]).toEqual([[], [], []]);
        expect(cornersOf(result.toSorted((a, b) => a.material.localeCompare(b.material)))).toEqual(
          cornersOf(parts),
        );
      }),
      { numRuns: 40 },
    ));
});

describe('glTF as other programs write it', () => {
  test('nested transforms apply, Y becomes Z, and a negative scale keeps faces outward', async () => {
    const { corners } = await newModel(
      gltfOf(({ node, primitive }) =>
        node('outer')
          .setTranslation([10, 20, 30])
          .addChild(node('inner', primitive()).setScale([-2, 1, 1])),
      ),
    );
    expect(corners).toEqual([
      [
        [10, -30, 20],
        [10, -29, 20],
        [8, -30, 20],
      ],
    ]);
  });

  test('several primitives, strips, fans and instances all come in, and lines are named', async () => {
    const positions = [0, 0, 0, 1, 0, 0, 0, 0, -1, 1, 0, -1];
    const { corners, notes } = await newModel(
      gltfOf(({ node, primitive }) => {
        const first = node(
          'a',
          primitive({ positions }).setMode(5),
          primitive({ positions, indices: [0, 1, 3, 2] }).setMode(6),
          primitive().setMode(1),
        );
        node('b').setMesh(first.getMesh());
      }),
    );
    expect(corners).toHaveLength(8);
    expect(corners.map(([a, b, c]) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]))).toEqual(
      Array(8).fill(1),
    );
    expect(notes[0].message).toBe('"a" has points or lines, which were left out.');
  });

  test('a base colour goes into the vertices as sRGB, and a double-sided face is written twice', async () => {
    const { parts, corners } = await newModel(
      gltfOf(({ document, node, primitive }) => {
        const material = document
          .createMaterial('Rouge foncé.001')
          .setBaseColorFactor([0.5, 0, 1, 1])
          .setDoubleSided(true);
        node(
          'a',
          primitive({ material }).setAttribute(
            'COLOR_0',
            document
              .createAccessor()
              .setType('VEC3')
              .setNormalized(true)
              .setArray(new Uint16Array(9).fill(32768)),
          ),
        );
      }),
    );
    expect([parts[0].material.name, ...parts[0].geometry.colours.subarray(0, 4)]).toEqual([
      'Rouge_fo', // Both colours are rounded to bytes before they are multiplied.
      expect.closeTo(137, -0.5),
      0,
      188,
      255,
    ]);
    expect(corners[1]).toEqual([corners[0][0], corners[0][2], corners[0][1]]);
  });

  test('long names that start alike stay apart', async () => {
    const { parts } = await newModel(
      gltfOf(({ node, primitive, textured }) =>
        node(
          'a',
          ...[1, 2].map((index) =>
            primitive({
              uvs: UVS,
              material: textured(
                `Material_${index}`,
                png(8, 8, () => [index, 0, 0, 255]),
              ),
            }),
          ),
        ),
      ),
    );
    expect(
      parts.map(({ material }) => [material.name, material.texture.file, material.texture.picture.rgba[0]]),
    ).toEqual([
      ['Material', 'MATERIAL.BMP', 1],
      ['Materia2', 'MATERIA2.BMP', 2],
    ]);
  });

  test.each(['in.glb', 'in.gltf'])(
    'a JPEG in %s is resized to a power of two, and that is said',
    async (name) => {
      const { data } = encodeJpeg(
        {
          width: 600,
          height: 100,
          data: picture(600, 100, (x) => (x < 300 ? [200, 40, 40, 255] : [40, 40, 200, 255])).rgba,
        },
        95,
      );
      const source = await gltfOf(
        ({ node, primitive, textured }) =>
          node('a', primitive({ uvs: UVS, material: textured('wood', data, 'maps/old%20wood.jpg') })),
        name,
      );
      if (name === 'in.gltf') source['maps/old wood.jpg'] = source['maps/old%20wood.jpg'];
      const { parts, notes } = await newModel(source);
      const { width, height, rgba } = parts[0].material.texture.picture;
      expect([width, height, ...rgba.subarray(0, 3)]).toEqual([
        256,
        128,
        ...[200, 40, 40].map((level) => expect.closeTo(level, -1)),
      ]);
      expect(notes).toMatchObject([
        { file: 'WOOD.BMP', message: expect.stringContaining('from 600 × 100 to 256 × 128') },
      ]);
      expect((await newModel(source, { keepsAll: true })).parts[0].material.texture.picture.width).toBe(600);
    },
  );

  test.each([
    ['OPAQUE', 100, { file: 'LEAF.BMP', isCutOut: false }, undefined, [255, 255]],
    ['MASK', 100, { file: 'LEAF.BMP', isCutOut: true }, undefined, [0, 255]],
    ['BLEND', 0, { file: 'LEAF.BMP', isCutOut: true }, undefined, [0, 255]],
    [
      'BLEND',
      100,
      { file: 'LEAF.TGA', isCutOut: false },
      ['source alpha', 'inverse source alpha'],
      [100, 255],
    ],
  ])('%s with an alpha of %d on top', async (mode, alpha, texture, blend, alphas) => {
    const image = png(8, 8, (_, y) => [255, 0, 255, y < 4 ? alpha : 255]);
    const { parts } = await newModel(
      gltfOf(({ node, primitive, textured }) =>
        node('a', primitive({ uvs: UVS, material: textured('leaf', image).setAlphaMode(mode) })),
      ),
    );
    const { rgba } = parts[0].material.texture.picture;
    expect(parts[0].material).toMatchObject({ texture, blend });
    // Magenta, the usual key, is in use, and must stay solid.
    expect([rgba[3], ...rgba.subarray(-4)]).toEqual([alphas[0], 255, 0, 255, alphas[1]]);
  });

  test('a texture transform moves the UVs, and missing UVs are reported', async () => {
    const { parts, codes } = await newModel(
      gltfOf(({ document, node, primitive, textured }) => {
        const material = textured('a', RED);
        material
          .getBaseColorTextureInfo()
          .setExtension(
            'KHR_texture_transform',
            document
              .createExtension(KHRTextureTransform)
              .createTransform()
              .setScale([2, 3])
              .setOffset([1, 0]),
          );
        node('a', primitive({ uvs: UVS, material }), primitive({ material: textured('b', RED) }));
      }),
    );
    expect([...parts[0].geometry.uvs]).toEqual([1, 0, 3, 0, 1, 3]);
    expect(codes).toEqual(['no-uvs']);
  });

  test('shading is painted in only when asked for', async () => {
    const source = gltfOf(({ node, primitive }) =>
      node('a', primitive(), primitive({ positions: [0, 0, 0, 0, 0, -1, 1, 0, 0] })),
    );
    const levels = async (options) =>
      [...new Set((await newModel(source, options)).parts[0].geometry.colours)].sort((a, b) => a - b);
    expect([await levels({}), await levels({ bakesShading: true })]).toEqual([[255], [113, 244, 255]]);
  });

  async function withJson(change: (json) => unknown): Promise<Contents> {
    const source = await gltfOf(
      ({ node, primitive, textured }) =>
        node('a', primitive({ uvs: UVS, indices: [0, 1, 2], material: textured('a', RED) })),
      'in.gltf',
    );
    const json = JSON.parse(new TextDecoder().decode(source['in.gltf']));
    change(json, source);
    return { ...source, 'in.gltf': bytesOf(`\xEF\xBB\xBF${JSON.stringify(json)}`) };
  }

  test('data may be embedded, and names may differ in letter case', async () => {
    const source = withJson((json, files) => {
      json.buffers[0].uri = `data:application/octet-stream;base64,${Buffer.from(files['data.bin']).toString('base64')}`;
      json.images[0].uri = 'A.PNG';
      json.extensionsUsed = ['KHR_materials_specular'];
    });
    expect((await newModel(source)).changed).toEqual(['A.BMP', 'NEW.GDB', 'NEW.MDB', 'NEW.TDB']);
  });

  test.each([
    [
      'gltf-extension',
      'KHR_draco_mesh_compression',
      (json) => (json.extensionsRequired = ['KHR_draco_mesh_compression']),
    ],
    ['outside-file', '../a.png, which is outside', (json) => (json.images[0].uri = '../a.png')],
    ['outside-file', 'x/../../a.png', (json) => (json.images[0].uri = 'x/%2E%2E/%2e%2e/a.png')],
    ['outside-file', '..\\data.bin', (json) => (json.buffers[0].uri = '..\\data.bin')],
    ['outside-file', 'C:/a.png', (json) => (json.images[0].uri = 'C:/a.png')],
    ['outside-file', '/a.png', (json) => (json.images[0].uri = '/a.png')],
    [
      'outside-file',
      'https://example.invalid/a.png, which is a web address',
      (json) => (json.images[0].uri = 'https://example.invalid/a.png'),
    ],
    ['missing-file', 'gone.png', (json) => (json.images[0].uri = 'gone.png')],
    ['bad-gltf', 'not a glTF 2.0', (json) => (json.asset.version = '1.0')],
    ['bad-gltf', 'cut short', (json) => (json.bufferViews[0].byteLength = 9999)],
    [
      'bad-gltf',
      'uses a vertex beyond the 2',
      (json) => json.accessors.forEach((each) => (each.count = each.type === 'SCALAR' ? 3 : 2)),
    ],
    ['bad-gltf', 'damaged', (json) => (json.meshes = 5)],
    [
      'too-large',
      '20,000,000',
      (json) => json.accessors.push({ count: 1e9, type: 'VEC3', componentType: 5126 }),
    ],
    ['no-triangles', 'no triangles', (json) => delete json.nodes[0].mesh],
  ])('%s is refused by name: %s', async (code, text, change) => {
    expect(await refusalOf(imported({}, await withJson(change), 'NEW.GDB'))).toMatchObject({
      code,
      file: 'in.gltf',
      message: expect.stringContaining(text),
    });
  });

  test('a model that the game cannot number is refused, and one that fits only when sorted is not', async () => {
    const grid = (side: number, order: (cell: number) => number) =>
      gltfOf(({ node, primitive }) => {
        const cells = Array.from({ length: side * side }, (_, cell) => order(cell)).map(
          (cell) => cell + Math.floor(cell / side),
        );
        const positions = Array.from({ length: (side + 1) ** 2 }, (_, at) => [
          at % (side + 1),
          0,
          Math.floor(at / (side + 1)),
        ]).flat();
        node(
          'a',
          primitive({
            positions,
            indices: cells.flatMap((at) => [at, at + side + 1, at + 1, at + 1, at + side + 1, at + side + 2]),
          }),
        );
      });
    expect(await refusalOf(imported({}, await grid(182, (cell) => cell), 'NEW.GDB'))).toMatchObject({
      code: 'too-many-triangles',
    });
    expect((await newModel(grid(130, (cell) => (cell * 7919) % 130 ** 2))).corners).toHaveLength(33_800);
  });

  test('a damaged file is imported or refused, and nothing else', async () => {
    for (const name of ['a.glb', 'a.gltf', 'a.obj']) {
      const source = await exported(SAMPLE, `${COMMON}/WHEELS.GDB`, name);
      const outcomes = new Set();
      for (let seed = 0; seed < 60; seed++) {
        const damaged = Object.keys(source)[seed % 3 === 0 ? 1 : 0] ?? name;
        outcomes.add(
          Boolean(
            await refusalOf(
              imported(
                SAMPLE,
                { ...source, [damaged]: mutate(source[damaged], seed) },
                `${COMMON}/WHEELS.GDB`,
              ),
            ),
          ),
        );
      }
      expect(outcomes.size, name).toBe(2);
    }
  });
});

test('both sides of a gate have vertices of their own in an export, and share a node after the import', async () => {
  const glb = await exported(SAMPLE, `${KILN}/GATES.BVB`);
  const { meshes } = await readModelFile({ name: 'a.glb', bytes: glb['a.glb'] });
  for (const { geometry } of meshes[0].parts) {
    const sets = Array.from({ length: geometry.indices.length / 3 }, (_, at) =>
      geometry.indices
        .slice(3 * at, 3 * at + 3)
        .sort()
        .join(),
    );
    expect(new Set(sets).size).toBe(sets.length);
  }
  const { top, triangles } = readBvb('.bvb', (await imported({}, glb, 'NEW.BVB')).after['NEW.BVB']);
  const nodes = top.child(0x8e).numbersInside;
  for (let at = 0; at < nodes.length; at += 7) {
    const own = triangles.slice(nodes[at + 5], nodes[at + 5] + nodes[at + 6]);
    expect(
      Math.hypot(
        ...[0, 1, 2].map((axis) => own.reduce((sum, { corners }) => sum + areaNormal(corners)[axis], 0)),
      ),
    ).toBeLessThan(1);
  }
});

test('the colour key of a cut-out is not left beside its solid pixels, where filtering would show it', () => {
  const tree = open(SAMPLE, `${KILN}/KILN.RAB`).scene.entities.find(
    ({ parts }) => parts[0].material.texture?.isCutOut,
  );
  const { rgba } = tree.parts[0].material.texture.picture;
  const pixels = Array.from({ length: rgba.length / 4 }, (_, at) => rgba.subarray(4 * at, 4 * at + 4).join());
  const edge = pixels.filter((pixel, at) => pixel.endsWith(',0') && pixels[at + 1]?.endsWith(',255'));
  expect([pixels.includes('255,0,255,0'), edge.length > 0, edge.includes('255,0,255,0')]).toEqual([
    true,
    true,
    false,
  ]);
});
