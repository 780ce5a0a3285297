import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromBytes } from '../../../../core/binary/byte-source';
import { buildIntermediates, buildShipped } from '../../../../core/games/battlefield/build/build';
import { importMesh } from '../../../../core/games/battlefield/build/import';
import { repairMesh } from '../../../../core/games/battlefield/checks/repair';
import { readClb } from '../../../../core/games/battlefield/files/clb';
import { readQti, writeQti, writeVbf } from '../../../../core/games/battlefield/files/intermediates';
import { readNavmeshObj, writeNavmeshObj } from '../../../../core/games/battlefield/files/obj';
import { readQtr } from '../../../../core/games/battlefield/files/qtr';
import { readClusters, readMesh, readMinimap } from '../../../../core/games/battlefield/level/level';
import { settingsOf } from '../../../../core/games/battlefield/level/settings';
import { withoutLooseVertices } from '../../../../core/games/battlefield/mesh/edits';
import { locate } from '../../../../core/games/battlefield/mesh/face-lookup';
import { planArea } from '../../../../core/games/battlefield/mesh/navmesh';
import { Mesh } from '../../../../core/geometry/mesh';
import { range } from '../../../../core/lists';
import { NO_PROGRESS } from '../../../../core/progress';
import { patched, u32 } from '../../../support/archives';
import { damaged } from '../../../support/damage';
import { checkFile } from '../../../support/formats';
import { CLUSTER_DUMP, graphProblems, gridMesh, MESH_DUMP, trianglesIn } from '../../../support/navmeshes';

const { units } = settingsOf('Vehicle', []);
const text = (...lines: string[]) => Buffer.from(lines.join('\n'));
const small = gridMesh(3, 3, (column) => [1, 3, 4][column]);
const FILES = {
  ...buildShipped('', small, units),
  ...buildIntermediates('', small),
  vbf: writeVbf(small),
  obj: writeNavmeshObj(small),
};

test('any mesh that is repaired builds into the same triangles, each found under its centre, with a valid graph', async () => {
  const cells = fc.array(fc.constantFrom(0, 1, 1, 1, 1, 1, 3, 4), { minLength: 40, maxLength: 40 });
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 24 }),
      fc.integer({ min: 1, max: 24 }),
      cells,
      (columns, rows, materials) => {
        const grid = gridMesh(
          columns,
          rows,
          (column, row) => (column + row === 0 ? 1 : materials[(column * 7 + row * row) % 40]),
          (x, z) => Math.fround(Math.sin(x + z)),
        );
        const { mesh } = repairMesh(grid);
        const { qtr, clb } = buildShipped('', readNavmeshObj('', writeNavmeshObj(mesh)).mesh, units);
        const built = readQtr('', qtr);
        expect(trianglesIn(built.mesh)).toBe(trianglesIn(mesh));
        expect(built.mesh.facesWhere((face) => locate(built, built.mesh.centre(face), 5) !== face)).toEqual(
          [],
        );
        expect(graphProblems(built, readClb('', clb), 2)).toEqual([]);
      },
    ),
    { numRuns: 60 },
  );
});

test('a leaf that would overflow is split past depth 8', () => {
  const crowded = gridMesh(20, 20);
  const mesh = Mesh.of(
    [...crowded.vertices, 9000, 0, 20],
    [...crowded.faces(), { corners: [440, 441, 419], material: 1 }],
  );
  const built = readQtr('', buildShipped('', mesh, units).qtr);
  expect(Math.max(...built.tree.leaves().map(({ entries }) => entries.length))).toBeLessThan(256);
  expect(mesh.facesWhere((face) => locate(built, mesh.centre(face), 5) !== face)).toEqual([]);
});

test('more costs than 16 bits can number are refused', () => {
  expect(() => buildShipped('a.obj', gridMesh(60, 60), Array(60).fill(units[0]))).toThrow(
    /numbers them in 16 bits/,
  );
});

test('the OBJ has the exact form of the original tool, and keeps every float32 value', () => {
  const mesh = Mesh.of([0, 25.2, 0, 1e-7, 0, 1, 0.123_456_79, 0, -26.198_456].map(Math.fround), [
    { corners: [0, 1, 2], material: 3 },
  ]);
  const written = Buffer.from(writeNavmeshObj(mesh)).toString();
  expect(written.replace(/v .*\r\n/g, '')).toBe(
    'mtllib materials.mtl|g ground|usemtl ground|g ladder|usemtl ladder|g water|usemtl water|f 1 2 3|g deepwater|usemtl deepwater|'.replaceAll(
      '|',
      '\r\n',
    ),
  );
  expect(written).toMatch(/v 0.000000 25.200001 0.000000\r\nv 0.0000001\d* /);
  expect(readNavmeshObj('', writeNavmeshObj(mesh)).mesh.vertices).toEqual(mesh.vertices);
});

describe('an OBJ as 3D programs write it', () => {
  test('has slashes, numbered materials, negative indices, and faces that are not convex', () => {
    const { file, notes } = importMesh(
      'a.obj',
      text(
        '\uFEFF# Blender',
        'o Plane',
        ...['0 0 0', '0 0 2', '1 0 2', '1 0 1', '2 0 1', '2 0 2', '3 0 2', '3 0 0'].map(
          (place) => `v  ${place}`,
        ),
        'vn 0 1 0',
        'vt 0 0',
        'usemtl Deep_Water.001',
        's off',
        `f ${range(1, 8)
          .map((corner) => `${corner}/1/1`)
          .join(' ')} `,
        'g water',
        'usemtl wire_204',
        'f -6//1 -3//1 \\',
        ' -4//1 # one more',
      ),
    );
    expect([[...file.mesh.materials], planArea(file.mesh), notes[0].message]).toEqual([
      [4, 4, 4, 4, 4, 4, 3],
      5.5,
      'Cut 1 face into triangles.',
    ]);
    expect(file.mesh.facesWhere((face) => file.mesh.area(face) <= 0)).toEqual([]);
  });

  test('is welded where it was split by material', () => {
    const { file } = importMesh(
      'a.obj',
      text('v 0 0 0', 'v 0 0 1', 'v 1 0 1', 'f 1 2 3', 'v 0 0 0', 'v 1 0 1', 'v 1 0 0', 'f 4 5 6'),
    );
    expect(repairMesh(file.mesh).report).toEqual(['Welded 2 vertices where islands touched.']);
  });

  test.each([
    [['v 0 0', 'f 1 1 1'], /a.obj:1:1: .*three coordinates/],
    [['v 0 0 nan'], /"nan"/],
    [['v 0 0 0', '', 'f 1 2 3'], /a.obj:3:1: .*beyond the 1/],
    [['v 0 0 0', 'f 0 1 1'], /numbered from 1/],
    [['v 0 0 0'], /no faces/],
  ])('%j is refused with its line', (lines, message) => {
    expect(() => readNavmeshObj('a.obj', text(...lines))).toThrow(message);
  });
});

test('a .qti of float32 values is detected by its size, and written back as it is', () => {
  const { stored, ...file } = readQti('', FILES.qti);
  const singles = writeQti({
    ...file,
    stored: { bounds: new Float32Array(stored.bounds), crosses: new Float32Array(stored.crosses) },
  });
  expect([singles.length, trianglesIn(readQti('', singles).mesh)]).toEqual([
    28 + 12 * 16 + 37 * 18,
    trianglesIn(small),
  ]);
  expect(writeQti(readQti('', singles))).toEqual(singles);
});

test('the text dumps are read under any name, past lines that are not known', () => {
  expect(readMesh('a.qtr', text(...MESH_DUMP))).toMatchObject({
    kind: 'dump',
    mesh: { materials: Uint16Array.of(1, 4) },
    neighbours: Int32Array.of(-1, -1, 1, 0, -1, -1),
  });
  expect(() => readMesh('a.txt', text(...MESH_DUMP.slice(0, -1)))).toThrow(/1 of 2 neighbours/);
  const clusters = text(...CLUSTER_DUMP);
  expect(readClusters('a.cls', clusters).clusters).toEqual([{ members: Uint32Array.of(1, 0) }]);
});

test.each([
  ['qtr', 0, 2, /0x0: .*tree count is 2/],
  ['qtr', 4, 2, /0x4: .*version is 2/],
  ['qtr', 28, 2 ** 31, /0x1C: .*node count/],
  ['qtr', 32, 9999, /0x20: .*node 0 has the child 9999/],
  ['qtr', FILES.qtr.length - 4, 18, /neighbour 53 names number 18/],
  ['clb', 0, 4, /ignores it/],
  ['clb', 12, 9999, /cluster 0 runs past/],
  ['cls', 8, 18, /member 0 names number 18/],
])('a %s with a bad value at %i says where', (extension, offset, value, message) => {
  const read = extension.startsWith('c') ? readClusters : readMesh;
  expect(() => read(`a.${extension}`, patched(FILES[extension], offset, u32(value)))).toThrow(message);
});

test.each(Object.entries(FILES))(
  'damage to a %s gives problems, and never a crash',
  async (extension, bytes) => {
    expect(
      checkFile(`a.${extension}`, fromBytes(bytes), NO_PROGRESS).filter(
        ({ severity }) => severity === 'error',
      ),
    ).toEqual([]);
    expect(checkFile(`a.${extension}`, fromBytes(bytes.subarray(0, 30)), NO_PROGRESS)).toContainEqual(
      expect.objectContaining({ severity: 'error' }),
    );
    await fc.assert(
      fc.property(damaged(fc.constant(bytes)), (broken) => {
        const problems = checkFile(`a.${extension}`, fromBytes(broken), NO_PROGRESS);
        expect(problems.filter(({ file, message }) => file !== `a.${extension}` || !message)).toEqual([]);
      }),
    );
  },
);

test('loose vertices are removed without changing any face', () => {
  const holed = gridMesh(3, 3, (column, row) => (column + row === 0 ? 0 : 1));
  expect([withoutLooseVertices(holed).vertexCount, trianglesIn(withoutLooseVertices(holed))]).toEqual([
    15,
    trianglesIn(holed),
  ]);
});

test.each([
  [
    'RGB565',
    u32(0x40, 0, 16, 0xf800, 0x7e0, 0x1f),
    Uint8Array.of(0, 0xf8, 0x1f, 0),
    [255, 0, 0, 255, 0, 0, 255, 255],
  ],
  [
    'DXT5',
    Buffer.concat([u32(4), Buffer.from('DXT5')]),
    Uint8Array.of(...Array(8).fill(0), 0, 0, 0xff, 0xff, 0b1110, 0, 0, 0),
    [85, 85, 85, 255, 170, 170, 170, 255],
  ],
])('a minimap in %s is decoded', (_name, format, pixels, rgba) => {
  const header = patched(patched(patched(new Uint8Array(128), 0, 'DDS '), 12, u32(1, 2)), 80, format);
  expect([...readMinimap('a.dds', Buffer.concat([header, pixels])).rgba]).toEqual(rgba);
});
