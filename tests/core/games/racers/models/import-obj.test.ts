import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBvb } from '../../../../../core/games/racers/collision/bvb';
import { Surface } from '../../../../../core/geometry/surface';
import { bytesOf } from '../../../../support/archives';
import { castInTree, imported } from '../../../../support/models';
import { newModel, RED, refusalOf } from './samples';

describe('OBJ', () => {
  const L_SHAPE = 'v 0 0 0\nv 2 0 0\nv 2 0 -1\nv 1 0 -1\nv 1 0 -2\nv 0 0 -2\n';

  test('a concave face keeps its outline, and Y is up unless it says otherwise', async () => {
    const source = { 'a.obj': bytesOf(`${L_SHAPE}f 3 4 5 6 1 2\n`) };
    const areas = (await newModel(source)).corners.map(
      ([a, b, c]) => ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2,
    );
    expect([Math.min(...areas) > 0, areas.reduce((a, b) => a + b)]).toEqual([true, 3]);
    expect((await newModel(source, { up: 'z' })).corners.flat()).toContainEqual([1, 0, -2]);
  });

  test("an MTL gives colours and pictures, even by a path on its author's machine", async () => {
    const { parts } = await newModel({
      'a.obj': bytesOf(
        `MTLLIB my mats.mtl\r\n${L_SHAPE}vt 0 0,25\r\nusemtl glass\r\nf 1 2 3\r\nusemtl Material #25\r\nf 1/1 2/-1 3/1\r\n`,
      ),
      'My Mats.MTL': bytesOf(
        'newmtl glass\nKd 0 1 0.5\nd 0.5\nnewmtl Material #25\nKd 0.8 0.8 0.8\nmap_Kd -s 1 1 1 C:\\Users\\x\\red brick.png\nnewmtl unused\nmap_Kd gone.png',
      ),
      'red brick.png': RED,
    });
    expect(
      parts.map(({ material, geometry }) => [
        material.texture?.file,
        material.blend?.[0],
        geometry.uvs[1],
        ...geometry.colours.subarray(0, 4),
      ]),
    ).toEqual([
      ['RED_BRIC.BMP', undefined, 0.75, 255, 255, 255, 255],
      [undefined, 'source alpha', 0, 0, 255, 128, 128],
    ]);
  });

  test.each([
    ['lacks it', { 'a.mtl': bytesOf('newmtl other\n') }, 'unknown-material'],
    ['is empty', { 'a.mtl': bytesOf('') }, 'unknown-material'],
    ['is not there', {}, 'missing-file'],
  ])('a material is reported once if its MTL %s', async (_, library, code) => {
    const obj = bytesOf(`mtllib a.mtl\n${L_SHAPE}usemtl glass\nf 1 2 3\ng more\nf 1 2 6`);
    const { codes } = await imported({}, { 'a.obj': obj, ...library }, 'NEW.GDB');
    expect(codes.filter((each) => /^(unknown|missing)-/.test(each))).toEqual([code]);
  });

  test("a texture is not named like one of Windows' devices", async () => {
    const { parts } = await newModel({
      'a.obj': bytesOf(`mtllib a.mtl\n${L_SHAPE}vt 0 0\nusemtl red\nf 1/1 2/1 3/1`),
      'a.mtl': bytesOf('newmtl red\nmap_Kd aux.png'),
      'aux.png': RED,
    });
    expect(parts[0].material.texture.file).toBe('AUX_.BMP');
  });

  test('a face with a UV that is not there is refused by its line', async () => {
    expect(
      await refusalOf(imported({}, { 'a.obj': bytesOf(`${L_SHAPE}f 1/1 2/1 3/1`) }, 'NEW.GDB')),
    ).toMatchObject({ code: 'bad-obj', line: 7 });
  });

  test.each([
    ['Y', `${L_SHAPE}f 1 2 6`, ['up-axis']],
    ['Z', 'v 0 0 0\nv 2 0 0\nv 0 2 0\nf 1 2 3', []],
  ])('a collision mesh with %s up gets its floor facing up', async (_, text, notes) => {
    const { after, codes } = await imported({}, { 'a.obj': bytesOf(text) }, 'NEW.BVB');
    expect([readBvb('NEW.BVB', after['NEW.BVB']).triangles[0].normal, codes]).toEqual([[0, 0, 1], notes]);
  });

  test("the game's walk of an imported collision tree hits just what is there", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.integer({ min: -40, max: 40 }), { minLength: 180, maxLength: 180 }),
        async (numbers) => {
          const points = Array.from({ length: 60 }, (_, at) =>
            numbers.slice(3 * at, 3 * at + 3).map((part, axis) => part + Math.sin(7 * at + axis)),
          );
          const faces = Array.from({ length: 12 }, (_, at) => `f ${3 * at + 1} ${3 * at + 2} ${3 * at + 3}`);
          const { after } = await imported(
            {},
            { 'a.obj': bytesOf([...points.map((point) => `v ${point.join(' ')}`), ...faces].join('\n')) },
            'NEW.BVB',
            { up: 'z' },
          );
          const mesh = readBvb('NEW.BVB', after['NEW.BVB']);
          for (let at = 36; at < 59; at++)
            expect(castInTree(mesh, points[at], points[at + 1]) !== undefined).toBe(
              new Surface(mesh.triangles).crossed(points[at], points[at + 1]).length > 0,
            );
        },
      ),
      { numRuns: 25 },
    ));
});
